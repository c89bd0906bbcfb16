//! Tests of the panel and of a doubtful file's preview, which find each control by its label.

use crate::window::games::mouse_maze::source::FileReading;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    panel::context::{MazePanel, PanelState, Tab},
    source::preview::Preview,
    *,
};
use crate::formats::mazes::{self, MazeFile};
use crate::saves::Preferences;
use crate::window::input::Action;
use crate::window::ui::{theme, widgets::Controls};

/// The width of the side panel, less its margins.
const INNER_WIDTH: f32 = 272.0;

/// Shows `show` from the second frame on, when the theme's fonts are in place.
fn themed<State>(
    state: State,
    mut show: impl FnMut(&mut egui::Ui, &mut Controls, &mut State) + 'static,
) -> Harness<'static, State> {
    let mut is_themed = false;
    let frame = move |ui: &mut egui::Ui, state: &mut State| {
        if !std::mem::replace(&mut is_themed, true) {
            return theme::apply(ui.ctx(), false);
        }
        show(ui, &mut Controls::new(&Preferences::default()), state);
    };
    let mut harness = Harness::new_ui_state(frame, state);
    harness.run();
    harness
}

/// A panel to test, which is the short one unless a tab is given.
/// Its state is the session, and the actions that the panel has asked for.
fn panel_of(session: Session, tab: Option<Tab>) -> Harness<'static, (Session, Vec<Action>)> {
    panel_with_run(session, tab, None)
}

fn panel_with_run(
    session: Session,
    tab: Option<Tab>,
    run: Option<RaceRun>,
) -> Harness<'static, (Session, Vec<Action>)> {
    themed((session, Vec::new()), move |ui, controls, (session, chosen)| {
        ui.set_max_width(INNER_WIDTH);
        let mut panel = MazePanel {
            session,
            playback: &default(),
            run: run.as_ref(),
            searches: None,
            snapshot: &default(),
            follows_mouse: false,
            state: &mut PanelState {
                tab: tab.unwrap_or_default(),
                is_whole: tab.is_some(),
                ..default()
            },
            opener: &mut default(),
            printing: &mut default(),
            commands: Vec::new(),
        };
        panel.show(ui, controls);
        for command in panel.commands {
            let MazeCommand::Session(command) = command else { panic!("{command:?}") };
            session.apply(command, &[]);
        }
        chosen.append(&mut controls.chosen);
    })
}

#[test]
fn the_panel_shows_only_what_applies_to_the_mode() {
    let mice = panel_of(session(150, []), Some(Tab::Code));
    let searches = panel_of(session(150, [Command::ToggleMode]), Some(Tab::Race));
    for (label, is_in_each) in [
        ("Race it yourself", [true, false]),
        ("Race", [true, false]),
        ("Run", [true, false]),
        ("Reset", [false, false]),
        ("Compare four", [false, true]),
        ("Run again", [true, true]),
    ] {
        let is_found = [&mice, &searches].map(|panel| panel.query_by_label(label).is_some());
        assert_eq!(is_found, is_in_each, "{label}");
    }
}

#[test]
fn the_short_panel_has_twelve_controls_with_the_three_at_its_foot() {
    let panel = panel_of(session(150, []), None);
    let roles = [
        Role::Button,
        Role::Slider,
        Role::SpinButton,
        Role::ComboBox,
        Role::CheckBox,
        Role::TextInput,
    ];
    assert_eq!(roles.map(|role| panel.query_all_by_role(role).count()), [4, 2, 2, 1, 0, 0]);
}

#[test]
fn the_standings_of_a_long_race_fit_the_panel() {
    let (size, density) = (MazeSize::new(1201, 1201).unwrap(), Density::clamped(50));
    let large = Command::Generate(Recipe { size, density, ..Recipe::new(Seed(2)) });
    let racing = session(150, [large, Command::ToggleRacer(Racer::Mouse(BrainKind::Backtrack))]);
    for tab in [None, Some(Tab::Race)] {
        let mut app = headless(racing.clone());
        while app.world().get_resource().and_then(RaceRun::steps_to_cheese).is_none() {
            app.update();
        }
        let mut run = app.world_mut().remove_resource::<RaceRun>().unwrap();
        (0..100_000).for_each(|_| run.timeline.advance(&run.maze));
        let panel = panel_with_run(racing.clone(), tab, Some(run));
        let right_edge = panel.get_by_label("Race it yourself").rect().right();
        let distances: Vec<_> = panel.get_all_by_label_contains("to go").collect();
        assert_eq!(distances.len(), 2);
        assert!(distances.iter().all(|label| label.rect().right() <= right_edge), "{tab:?}");
    }
}

#[test]
fn the_panel_takes_typed_numbers_and_clicks() {
    let mut harness = panel_of(session(150, []), Some(Tab::Maze));
    harness.run();
    harness.get_by_label("Run again").click();
    harness.run();
    let (density_box, delay_box) = (0, 1);
    for (index, typed) in [(density_box, "23%"), (delay_box, "0.5s"), (density_box, "101")] {
        harness.get_all_by_role(Role::SpinButton).nth(index).unwrap().focus();
        harness.run();
        harness.event(egui::Event::Text(typed.to_owned()));
        harness.run();
        harness.key_press(egui::Key::Enter);
        harness.run();
    }
    harness.get_by_label("Density takes a whole number from 0 to 100%.");
    let (session, chosen) = harness.state();
    assert_eq!(session.source.recipe().density, Density::clamped(23));
    assert_eq!(session.delay, Delay::clamped(500));
    assert_eq!(chosen, &[RunAgain.into()]);
}

#[test]
fn a_doubtful_file_opens_once_its_signs_are_chosen_in_the_preview() {
    let parsed = mazes::read(&b"#####\n#S~ #\n#~~E#\n#####"[..], &default()).unwrap();
    let file = MazeFile { name: "lake.txt".to_owned(), parsed: parsed.into(), ends: default() };
    let Ok(FileReading::Doubtful(file)) = FileReading::of(file, None) else {
        panic!("'~' is unclear")
    };
    let mut harness = themed((Preview::new(file), None), |ui, controls, (preview, opened)| {
        preview.take_result(&mut default());
        *opened = preview.show(ui, controls, 400.0).or(opened.take());
    });
    let mut click = |label| {
        harness.run();
        harness.get_by_label(label).click();
        harness.run();
        harness.state().1.clone()
    };
    // Each click on the sign gives it the next meaning: wall, floor, and then mud.
    assert_eq!(click("Open"), None);
    click("~");
    assert_eq!(click("Open").unwrap().shortest_way(), None);
    click("~");
    assert_eq!(click("Open").unwrap().shortest_way().map(|way| way.len()), Some(3));
    click("~");
    assert_eq!(click("Open").unwrap().cost(Cell::new(2, 1)), Some(5));
}
