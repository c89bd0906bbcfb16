//! The maze's systems under a clock that is wound by hand, and its panel by its labels.

#[cfg(unix)]
mod programs;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    panel::context::{MazePanel, PanelState, Tab},
    playback::Playback,
    race::{RaceRun, mice::Mouse, view::TrailMarker},
    searches::Searches,
    source::{PrintChoices, preview::Preview},
    state::MazeSession,
    *,
};
use crate::{
    rules::{
        grid::{Cell, Direction},
        maze::{Density, Edit, MazeSize, Recipe},
        mouse::{BrainKind, Delay, Racer, Run},
        mouse_maze::{Command, Session, Setup},
        seed::Seed,
    },
    saves::Preferences,
    window::{
        board::{Character, Decal, View},
        games::headless::{Headless, headless_app},
        input::{Action, MazeAction, StepKeysWin},
        platform::sound::Cue,
        screen::Screen,
        ui::{theme, widgets::Controls},
    },
};

/// A `random` mouse, as it has far to go, after `commands`.
fn session(delay_millis: i64, commands: impl IntoIterator<Item = Command>) -> Session {
    let mut session = Session::new(Setup::new(Recipe::new(Seed(1))), Vec::new());
    let first =
        [Command::SetDelay(Delay::clamped(delay_millis)), Command::SetBrain(BrainKind::Random)];
    for command in first.into_iter().chain(commands) {
        session.apply(command, &[]);
    }
    session
}

fn empty_room(size: MazeSize) -> Command {
    Command::Generate(Recipe { size, density: Density::clamped(0), ..Recipe::new(Seed(1)) })
}

fn headless(session: Session) -> App {
    let mut app = headless_app(headless_plugin, |world| {
        world.insert_resource(View::of_whole(session.source.size()));
        world.insert_resource(MazeSession(session));
        Screen::Maze
    });
    app.update();
    app
}

fn send(app: &mut App, command: Command) {
    app.world_mut().write_message(MazeCommand::Session(command));
    app.update();
}

/// With a second frame, in which the mode's state follows.
fn act(app: &mut App, actions: &[MazeAction]) {
    for &action in actions {
        app.act(action);
        app.update();
    }
}

fn steps(app: &App) -> u64 {
    app.world().resource::<RaceRun>().race().tick()
}

fn assert_entities_match_the_run(app: &mut App) {
    let world = app.world_mut();
    let mut markers: Vec<_> = world
        .query_filtered::<&Decal, With<TrailMarker>>()
        .iter(world)
        .map(|decal| decal.cell)
        .collect();
    let mice: Vec<_> = world
        .query_filtered::<&Character, With<Mouse>>()
        .iter(world)
        .map(|character| character.cell)
        .collect();
    let run = world.resource::<RaceRun>();
    let walker = run.race().mice()[0].walker();
    let mut marked: Vec<_> =
        run.maze.size().cells().filter(|&cell| walker.mark(cell).is_some()).collect();
    markers.sort();
    marked.sort();
    assert_eq!(markers, marked);
    assert_eq!(mice, [walker.at()]);
}

#[test]
fn steps_are_elapsed_time_over_delay_at_any_frame_rate() {
    for frames_per_second in [5, 25, 50, 125, 250] {
        let mut app = headless(session(125, []));
        app.run_for(3, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);

        send(&mut app, Command::SetDelay(Delay::clamped(10)));
        app.run_for(2, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125 + 2000 / 10, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn a_shorter_delay_ends_a_long_pause_at_once_and_without_a_burst() {
    let mut app = headless(session(5000, []));
    app.run_for(4, 50);
    assert_eq!(steps(&app), 0);
    send(&mut app, Command::SetDelay(Delay::clamped(100)));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(20)));
    app.update();
    assert_eq!(steps(&app), 1);
}

#[test]
fn nothing_of_an_old_run_survives() {
    for action in [
        MazeAction::RunAgain,
        MazeAction::NewMaze,
        MazeAction::RaiseDensity,
        MazeAction::NextLayout,
        MazeAction::NextBrain,
    ] {
        let mut app = headless(session(10, []));
        app.run_for(1, 50);
        app.act(action);
        assert_eq!(steps(&app), 0, "{action:?}");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn single_steps_pause_the_run_and_go_both_ways() {
    let mut app = headless(session(100, []));
    [
        MazeAction::StepForward,
        MazeAction::StepForward,
        MazeAction::StepForward,
        MazeAction::StepBack,
    ]
    .into_iter()
    .for_each(|action| app.act(action));
    app.run_for(1, 50);
    assert_eq!(steps(&app), 2);
    assert_entities_match_the_run(&mut app);
}

#[test]
fn each_step_is_heard_and_so_is_the_cheese() {
    let mut app = headless(session(100, []));
    app.act(MazeAction::StepForward);
    app.act(MazeAction::StepBack);
    assert_eq!(app.cues(), [Cue::Patter, Cue::Patter]);
    send(&mut app, Command::SetBrain(BrainKind::Shortest));
    app.act(MazeAction::SkipToEnd);
    assert_eq!(app.cues()[2..], [Cue::Squeak]);
}

#[test]
fn a_drawn_wall_can_be_undone_and_redone_past_a_new_maze() {
    let mut app = headless(session(100, []));
    let is_open = |app: &App| app.world().resource::<RaceRun>().maze.is_open(Cell::new(2, 1));
    assert!(is_open(&app));
    for action in [MazeAction::Edit, MazeAction::Arrow(Direction::East), MazeAction::Paint] {
        app.act(action);
    }
    let drawn = app.world().resource::<RaceRun>().maze.clone();
    assert!(!is_open(&app));
    app.act(MazeAction::Undo);
    assert!(is_open(&app));
    for action in [MazeAction::Redo, MazeAction::NewMaze, MazeAction::Undo] {
        app.act(action);
    }
    assert_eq!(app.world().resource::<RaceRun>().maze, drawn);
}

fn edit(app: &mut App, edit: Edit) {
    send(app, Command::Edit(edit));
}

#[test]
fn an_edit_before_the_start_or_after_the_end_begins_a_clean_run() {
    let commands =
        [empty_room(default()), Command::SetBrain(BrainKind::LeftHand), Command::ToggleDrawing];
    let mut app = headless(session(100, commands));
    let start = app.world().resource::<RaceRun>().maze.start();
    // The first seals the mouse in, and the others come after an ending.
    for cell in [start.step(Direction::East), start.step(Direction::East), Cell::new(5, 1)] {
        edit(&mut app, Edit::Press(cell));
        edit(&mut app, Edit::Release);
        assert_eq!(steps(&app), 0);
        app.act(MazeAction::SkipToEnd);
        let maze = &app.world().resource::<RaceRun>().maze;
        let mut clean = Run::new(maze, BrainKind::LeftHand, Seed(1));
        clean.finish(maze);
        assert_eq!(steps(&app), clean.steps());
    }
}

#[test]
fn an_end_can_be_dragged_while_a_large_maze_is_rebuilt() {
    let mut app = headless(session(
        100,
        [empty_room(MazeSize::new(301, 201).unwrap()), Command::ToggleDrawing],
    ));
    while !app.world().contains_resource::<RaceRun>() {
        app.update();
    }
    let start = app.world().resource::<RaceRun>().maze.start();
    edit(&mut app, Edit::Press(start));
    (1..=5).for_each(|x| edit(&mut app, Edit::DragTo(Cell::new(x, 7))));
    assert_eq!(app.world().resource::<RaceRun>().maze.start(), Cell::new(5, 7));
}

#[test]
fn an_unfinished_race_outlasts_the_mice_and_claims_the_step_keys() {
    use MazeAction::*;
    let mut app = headless(session(100, [Command::SetBrain(BrainKind::Shortest)]));
    let are_steps_claimed = |app: &App| app.world().resource::<StepKeysWin>().0;
    assert!(!are_steps_claimed(&app));
    let way = app.world().resource::<RaceRun>().maze.shortest_way().unwrap();
    act(&mut app, &[JoinRace, Arrow(way[0]), SkipToEnd, PlayPause]);
    let race = app.world().resource::<RaceRun>().race();
    let player = race.entrants().find(|entrant| entrant.racer == Racer::Player).unwrap();
    assert!(race.mice_have_stopped() && player.walker.steps() == 1 && are_steps_claimed(&app));
    way[1..].iter().for_each(|&step| app.act(Arrow(step)));
    assert!(!are_steps_claimed(&app));
    app.act(PlayPause);
    assert_eq!(steps(&app), 0);
}

#[test]
fn no_race_runs_under_the_searches_and_a_new_maze_is_searched_from_its_start() {
    use MazeAction::*;
    let mut app = headless(session(100, []));
    act(&mut app, &[Search, Edit, SkipToEnd]);
    assert!(app.world().resource::<Searches>().is_over());
    assert!(!app.world().contains_resource::<RaceRun>());
    assert_eq!(app.world_mut().query::<&Mouse>().iter(app.world()).count(), 0);
    act(&mut app, &[NewMaze]);
    assert_eq!(app.world().resource::<Searches>().tick, 0);
    act(&mut app, &[Search]);
    assert!(!app.world().contains_resource::<Searches>() && steps(&app) == 0);
}

/// The session, and the actions that the panel has asked for.
fn panel_of(session: Session, tab: Tab) -> Harness<'static, (Session, Vec<Action>)> {
    let (prefs, mut is_themed) = (Preferences::default(), false);
    let show = move |ui: &mut bevy_egui::egui::Ui,
                     (session, chosen): &mut (Session, Vec<Action>)| {
        if !std::mem::replace(&mut is_themed, true) {
            return theme::apply(ui.ctx(), false);
        }
        let mut controls = Controls::new(&prefs);
        let mut panel = MazePanel {
            session,
            playback: &Playback::default(),
            run: None,
            searches: None,
            snapshot: &default(),
            follows_mouse: false,
            state: &mut PanelState { tab, ..default() },
            opener: &mut default(),
            printing: &mut PrintChoices::default(),
            commands: Vec::new(),
        };
        panel.show(ui, &mut controls);
        for command in panel.commands {
            let MazeCommand::Session(command) = command else { panic!("{command:?}") };
            session.apply(command, &[]);
        }
        chosen.append(&mut controls.chosen);
    };
    let mut harness = Harness::new_ui_state(show, (session, Vec::new()));
    harness.run();
    harness
}

#[test]
fn the_panel_shows_only_what_applies_to_the_mode() {
    let mice = panel_of(session(150, []), Tab::Code);
    let searches = panel_of(session(150, [Command::ToggleMode]), Tab::Race);
    for (label, is_in_each) in [
        ("Race it yourself", [true, false]),
        ("Race", [true, false]),
        ("Run", [true, false]),
        ("Reset", [false, false]),
        ("Compare four", [false, true]),
        ("Run again", [true, true]),
    ] {
        assert_eq!(
            [&mice, &searches].map(|panel| panel.query_by_label(label).is_some()),
            is_in_each,
            "{label}"
        );
    }
}

#[test]
fn the_panel_takes_typed_numbers_and_clicks() {
    let mut harness = panel_of(session(150, []), Tab::Maze);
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
    let (session, chosen) = harness.state();
    assert_eq!(
        (session.source.recipe().density, session.delay),
        (Density::clamped(23), Delay::clamped(500))
    );
    assert_eq!(chosen, &[MazeAction::RunAgain.into()]);
}

#[test]
fn searches_keep_to_the_delay_rewind_and_answer_an_edit_at_once() {
    let mut app = headless(session(100, []));
    act(&mut app, &[MazeAction::NextLesson, MazeAction::PlayPause]);
    app.run_for(2, 30);
    let searches = |app: &App| -> (usize, bool, usize) {
        let shown = app.world().resource::<Searches>();
        (shown.tick, shown.is_over(), shown.runs[0].way.len() - 1)
    };
    assert!((19..=20).contains(&searches(&app).0));
    app.act(MazeAction::SkipToEnd);
    let (last, ..) = searches(&app);
    app.act(MazeAction::StepBack);
    assert_eq!(searches(&app), (last - 1, false, 12));

    app.act(MazeAction::Edit);
    let drag = [Edit::Press(Cell::new(12, 5)), Edit::DragTo(Cell::new(12, 1)), Edit::Release];
    app.world_mut().write_message_batch(drag.map(|edit| MazeCommand::Session(Command::Edit(edit))));
    app.update();
    assert!(matches!(searches(&app), (_, true, 12)) && searches(&app).0 != last);
}

#[test]
fn a_doubtful_file_opens_once_its_signs_are_chosen_in_the_preview() {
    use crate::formats::mazes::{self, MazeFile};
    let parsed = mazes::read(&b"#####\n#S~ #\n#~~E#\n#####"[..], &default()).unwrap();
    let file = MazeFile { name: "lake.txt".to_owned(), parsed: parsed.into(), ends: default() };
    let Ok(FileReading::Doubtful(file)) = FileReading::of(file, None) else {
        panic!("'~' is unclear")
    };
    let prefs = Preferences::default();
    let show = |ui: &mut bevy_egui::egui::Ui,
                (preview, opened, is_themed): &mut (Preview, Option<_>, bool)| {
        if !std::mem::replace(is_themed, true) {
            return theme::apply(ui.ctx(), false);
        }
        preview.take_result(&mut default());
        *opened = preview.show(ui, &mut Controls::new(&prefs), 400.0).or(opened.take());
    };
    let mut harness = Harness::new_ui_state(show, (Preview::new(file), None, false));
    let mut click = |label| {
        harness.run();
        harness.get_by_label(label).click();
        harness.run();
        harness.state().1.clone()
    };
    assert_eq!(click("Open"), None);
    click("~");
    assert_eq!(click("Open").unwrap().shortest_way(), None);
    click("~");
    assert_eq!(click("Open").unwrap().shortest_way().map(|way| way.len()), Some(3));
    click("~");
    assert_eq!(click("Open").unwrap().cost(Cell::new(2, 1)), Some(5));
}

#[test]
fn a_lesson_opens_paused_and_a_clicker_steps_through_it() {
    let mut app = headless(session(10, []));
    act(&mut app, &[MazeAction::NextLesson]);
    app.run_for(1, 30);
    let mut tick_after = |actions: &[MazeAction]| {
        act(&mut app, actions);
        assert!(app.world().resource::<MazeSession>().lesson().is_some());
        app.world().resource::<Searches>().tick
    };
    assert_eq!(tick_after(&[]), 0);
    assert_eq!(tick_after(&[MazeAction::Smaller; 3]), 3);
    assert_eq!(tick_after(&[MazeAction::Larger]), 2);
}

#[test]
fn coming_back_in_the_other_mode_leaves_nothing_of_the_mice() {
    let mut app = headless(session(0, []));
    app.run_for(1, 30);
    let go_to =
        |app: &mut App, screen| app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    go_to(&mut app, Screen::Classroom);
    app.update();
    go_to(&mut app, Screen::Maze);
    send(&mut app, Command::Practise);
    app.run_for(1, 30);
    let world = app.world_mut();
    assert_eq!(world.query::<&TrailMarker>().iter(world).count(), 0);
}
