//! The maze's systems under a clock that is wound by hand, and its panel by its labels.

use std::time::Duration;

use bevy::{prelude::*, state::app::StatesPlugin, time::TimeUpdateStrategy};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    mice::{Mouse, TrailMarker},
    *,
};
use crate::{
    rules::{
        maze::{Density, Recipe},
        mouse::{BrainKind, Delay},
        seed::Seed,
    },
    store::saves::Preferences,
    window::{
        board::{Decal, Effect, Figure, Terrain, View},
        keys::{Act, Action},
        screen,
        ui::{theme, widgets::Controls},
        wake::Wake,
    },
};

/// A `random` mouse, as it has far to go.
fn lab(delay_millis: i64) -> Lab {
    let (delay, brains) = (Delay::clamped(delay_millis), vec![BrainKind::Random]);
    Lab::new(MazeSettings { delay, brains, ..MazeSettings::new(Recipe::new(Seed(1))) })
}

fn headless(lab: Lab) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, StatesPlugin))
        .insert_state(Screen::Maze)
        .insert_resource(View::of_whole(lab.recipe.size.get()))
        .insert_resource(lab)
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
        .init_resource::<Terrain>()
        .init_resource::<Wake>()
        .add_message::<Act>()
        .add_message::<Effect>()
        .add_message::<crate::window::sound::Cue>()
        .add_plugins((screen::plugin, play));
    app.update();
    app
}

fn run_for(app: &mut App, seconds: u32, frames_per_second: u32) {
    let frame = Duration::from_secs(1) / frames_per_second;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    (0..seconds * frames_per_second).for_each(|_| app.update());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
}

fn act(app: &mut App, action: Action) {
    app.world_mut().write_message(Act::from(action));
    app.update();
}

fn steps(app: &App) -> u64 {
    app.world().resource::<Stage>().race().tick()
}

fn assert_entities_match_the_run(app: &mut App) {
    let world = app.world_mut();
    let mut markers: Vec<_> = world
        .query_filtered::<&Decal, With<TrailMarker>>()
        .iter(world)
        .map(|decal| decal.cell)
        .collect();
    let mice: Vec<_> = world
        .query_filtered::<&Figure, With<Mouse>>()
        .iter(world)
        .map(|figure| figure.cell)
        .collect();
    let stage = world.resource::<Stage>();
    let walker = stage.race().mice()[0].walker();
    let mut marked: Vec<_> =
        stage.maze.size().cells().filter(|&cell| walker.mark(cell).is_some()).collect();
    markers.sort();
    marked.sort();
    assert_eq!(markers, marked);
    assert_eq!(mice, [walker.at()]);
}

#[test]
fn steps_are_elapsed_time_over_delay_at_any_frame_rate() {
    for frames_per_second in [5, 25, 50, 125, 250] {
        let mut app = headless(lab(125));
        run_for(&mut app, 3, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);

        app.world_mut().resource_mut::<Lab>().delay = Delay::clamped(10);
        run_for(&mut app, 2, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125 + 2000 / 10, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn a_shorter_delay_ends_a_long_pause_at_once_and_without_a_burst() {
    let mut app = headless(lab(5000));
    run_for(&mut app, 4, 50);
    assert_eq!(steps(&app), 0);
    app.world_mut().resource_mut::<Lab>().delay = Delay::clamped(100);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
    app.update();
    assert_eq!(steps(&app), 1);
}

#[test]
fn nothing_of_an_old_run_survives() {
    for action in
        [Action::RunAgain, Action::NewMaze, Action::Denser, Action::NextLayout, Action::NextBrain]
    {
        let mut app = headless(lab(10));
        run_for(&mut app, 1, 50);
        act(&mut app, action);
        assert_eq!(steps(&app), 0, "{action:?}");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn single_steps_pause_the_run_and_go_both_ways() {
    let mut app = headless(lab(100));
    [Action::StepOn, Action::StepOn, Action::StepOn, Action::StepBack]
        .into_iter()
        .for_each(|action| act(&mut app, action));
    run_for(&mut app, 1, 50);
    assert_eq!(steps(&app), 2);
    assert_entities_match_the_run(&mut app);
}

#[test]
fn the_panel_takes_typed_numbers_and_clicks() {
    let prefs = Preferences::default();
    let show = |ui: &mut bevy_egui::egui::Ui,
                (lab, chosen, is_dressed): &mut (Lab, Vec<Action>, bool)| {
        if !std::mem::replace(is_dressed, true) {
            return theme::apply(ui.ctx(), false);
        }
        let mut controls = Controls::new(&prefs);
        panel::contents(ui, &mut controls, lab, None, &mut default());
        chosen.append(&mut controls.chosen);
    };
    let mut harness = Harness::new_ui_state(show, (lab(150), Vec::new(), false));
    harness.run();
    harness.get_by_label("Run again").click();
    harness.run();
    for (index, typed) in [(0, "23%"), (1, "0.5s"), (0, "101")] {
        harness
            .get_all_by_role(bevy_egui::egui::accesskit::Role::SpinButton)
            .nth(index)
            .unwrap()
            .focus();
        harness.run();
        harness.event(bevy_egui::egui::Event::Text(typed.to_owned()));
        harness.run();
        harness.key_press(bevy_egui::egui::Key::Enter);
        harness.run();
    }
    harness.get_by_label("Density takes a whole number from 0 to 100%.");
    let (lab, chosen, _) = harness.state();
    assert_eq!((lab.recipe.density, lab.delay), (Density::clamped(23), Delay::clamped(500)));
    assert_eq!(chosen, &[Action::RunAgain]);
}
