//! The maze's systems under a clock that is wound by hand, and its panel by its labels.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use egui_kittest::{Harness, kittest::Queryable};

use super::{
    editor::EditCommand, mice::Mouse, simulation::Simulation, state::MazeConfig, view::TrailMarker,
    *,
};
use crate::{
    rules::{
        grid::{Cell, Direction},
        maze::{Density, Edit, MazeSize, Recipe},
        mouse::{BrainKind, Delay, Run},
        seed::Seed,
    },
    store::saves::{MazeSettings, Preferences},
    window::{
        board::{Character, Decal, View},
        games::headless::{Headless, headless_app},
        input::{Action, MazeAction},
        platform::sound::Cue,
        ui::{theme, widgets::Controls},
    },
};

/// A `random` mouse, as it has far to go.
fn config(delay_millis: i64) -> MazeConfig {
    let mut config = MazeConfig::new(MazeSettings::new(Recipe::new(Seed(1))));
    config.delay = Delay::clamped(delay_millis);
    config.brains = vec![BrainKind::Random];
    config
}

fn headless(config: MazeConfig) -> App {
    headless_app(headless_plugin, |world| {
        world.insert_resource(View::of_whole(config.recipe.size.get()));
        world.insert_resource(config);
        Screen::Maze
    })
}

fn steps(app: &App) -> u64 {
    app.world().resource::<Simulation>().race().tick()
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
    let simulation = world.resource::<Simulation>();
    let walker = simulation.race().mice()[0].walker();
    let mut marked: Vec<_> =
        simulation.maze.size().cells().filter(|&cell| walker.mark(cell).is_some()).collect();
    markers.sort();
    marked.sort();
    assert_eq!(markers, marked);
    assert_eq!(mice, [walker.at()]);
}

#[test]
fn steps_are_elapsed_time_over_delay_at_any_frame_rate() {
    for frames_per_second in [5, 25, 50, 125, 250] {
        let mut app = headless(config(125));
        app.run_for(3, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);

        app.world_mut().resource_mut::<MazeConfig>().delay = Delay::clamped(10);
        app.run_for(2, frames_per_second);
        assert_eq!(steps(&app), 3000 / 125 + 2000 / 10, "at {frames_per_second} frames a second");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn a_shorter_delay_ends_a_long_pause_at_once_and_without_a_burst() {
    let mut app = headless(config(5000));
    app.run_for(4, 50);
    assert_eq!(steps(&app), 0);
    app.world_mut().resource_mut::<MazeConfig>().delay = Delay::clamped(100);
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
        let mut app = headless(config(10));
        app.run_for(1, 50);
        app.act(action);
        assert_eq!(steps(&app), 0, "{action:?}");
        assert_entities_match_the_run(&mut app);
    }
}

#[test]
fn single_steps_pause_the_run_and_go_both_ways() {
    let mut app = headless(config(100));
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
    let mut app = headless(config(100));
    app.act(MazeAction::StepForward);
    app.act(MazeAction::StepBack);
    assert_eq!(app.cues(), [Cue::Patter, Cue::Patter]);
    app.world_mut().write_message(ConfigCommand::SetBrain(BrainKind::Shortest));
    app.act(MazeAction::SkipToEnd);
    assert_eq!(app.cues()[2..], [Cue::Squeak]);
}

#[test]
fn a_drawn_wall_can_be_undone_and_redone_past_a_new_maze() {
    let mut app = headless(config(100));
    let is_open = |app: &App| app.world().resource::<Simulation>().maze.is_open(Cell::new(2, 1));
    assert!(is_open(&app));
    for action in [MazeAction::Edit, MazeAction::Arrow(Direction::East), MazeAction::ToggleWall] {
        app.act(action);
    }
    let drawn = app.world().resource::<Simulation>().maze.clone();
    assert!(!is_open(&app));
    app.act(MazeAction::Undo);
    assert!(is_open(&app));
    for action in [MazeAction::Redo, MazeAction::NewMaze, MazeAction::Undo] {
        app.act(action);
    }
    assert_eq!(app.world().resource::<Simulation>().maze, drawn);
}

fn edit(app: &mut App, edit: Edit) {
    app.world_mut().write_message(EditCommand::Apply(edit));
    app.update();
}

#[test]
fn an_edit_before_the_start_or_after_the_end_begins_a_clean_run() {
    let mut config = config(100);
    config.recipe.density = Density::clamped(0);
    config.brains = vec![BrainKind::LeftHand];
    config.is_editing = true;
    let mut app = headless(config);
    let start = app.world().resource::<Simulation>().maze.start();
    // The first seals the mouse in, and the others come after an ending.
    for cell in [start.step(Direction::East), start.step(Direction::East), Cell::new(5, 1)] {
        edit(&mut app, Edit::Press(cell));
        edit(&mut app, Edit::Release);
        assert_eq!(steps(&app), 0);
        app.act(MazeAction::SkipToEnd);
        let maze = &app.world().resource::<Simulation>().maze;
        let mut clean = Run::new(maze, BrainKind::LeftHand, Seed(1));
        clean.finish(maze);
        assert_eq!(steps(&app), clean.steps());
    }
}

#[test]
fn an_end_can_be_dragged_while_a_large_maze_is_rebuilt() {
    let mut config = config(100);
    config.recipe.density = Density::clamped(0);
    config.recipe.size = MazeSize::new(301, 201).unwrap();
    config.is_editing = true;
    let mut app = headless(config);
    while !app.world().contains_resource::<Simulation>() {
        app.update();
    }
    let start = app.world().resource::<Simulation>().maze.start();
    edit(&mut app, Edit::Press(start));
    (1..=5).for_each(|x| edit(&mut app, Edit::DragTo(Cell::new(x, 7))));
    assert_eq!(app.world().resource::<Simulation>().maze.start(), Cell::new(5, 7));
}

#[test]
fn the_density_keys_go_on_from_a_drawings_own_density() {
    let mut config = config(100);
    let sparse = Recipe { density: Density::clamped(11), ..config.recipe }.generate();
    config.apply(ConfigCommand::Open(sparse.into(), None)).unwrap();
    config.apply(ConfigCommand::ChangeDensityBy(1)).unwrap();
    assert_eq!(config.recipe.density.percent(), 12);
}

#[test]
fn a_race_leaves_out_random_and_shortest_unless_asked() {
    let mut config = config(100);
    config.apply(ConfigCommand::Toggle(toggle::Toggle::Race)).unwrap();
    assert_eq!(
        config.brains,
        [BrainKind::Random, BrainKind::Backtrack, BrainKind::LeftHand, BrainKind::Flood]
    );
}

#[test]
fn the_panel_takes_typed_numbers_and_clicks() {
    let prefs = Preferences::default();
    let show = |ui: &mut bevy_egui::egui::Ui,
                (config, chosen, is_themed): &mut (MazeConfig, Vec<Action>, bool)| {
        if !std::mem::replace(is_themed, true) {
            return theme::apply(ui.ctx(), false);
        }
        let mut controls = Controls::new(&prefs);
        let opener = &mut default();
        let mut panel = panel::MazePanel {
            searches: None,
            printing: &mut default(),
            snapshot: &default(),
            request: &mut default(),
            config,
            simulation: None,
            history: None,
            opener,
            changes: Vec::new(),
            scrubbed_to: None,
        };
        panel.show(ui, &mut controls, &mut default());
        panel.changes.into_iter().for_each(|command| config.apply(command).unwrap());
        chosen.append(&mut controls.chosen);
    };
    let mut harness = Harness::new_ui_state(show, (config(150), Vec::new(), false));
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
    let (config, chosen, _) = harness.state();
    assert_eq!((config.recipe.density, config.delay), (Density::clamped(23), Delay::clamped(500)));
    assert_eq!(chosen, &[MazeAction::RunAgain.into()]);
}

#[test]
fn searches_keep_to_the_delay_rewind_and_answer_an_edit_at_once() {
    let mut app = headless(config(100));
    app.act(MazeAction::NextLesson);
    app.run_for(2, 30);
    let searches = |app: &App| -> (usize, bool, usize) {
        let shown = app.world().resource::<searches::Searches>();
        (shown.tick, shown.is_over(), shown.runs[0].way.len() - 1)
    };
    assert!((19..=20).contains(&searches(&app).0) && steps(&app) == 0);
    app.act(MazeAction::SkipToEnd);
    let (last, ..) = searches(&app);
    app.act(MazeAction::StepBack);
    assert_eq!(searches(&app), (last - 1, false, 12));

    app.act(MazeAction::Edit);
    let drag = [Edit::Press(Cell::new(12, 5)), Edit::DragTo(Cell::new(12, 1)), Edit::Release];
    app.world_mut().write_message_batch(drag.map(EditCommand::Apply));
    app.update();
    assert!(matches!(searches(&app), (_, true, 12)) && searches(&app).0 != last);
}

#[test]
fn lessons_do_not_push_out_the_players_own_maze() {
    let (mut config, own) = (config(100), std::sync::Arc::new(Recipe::new(Seed(5)).generate()));
    config.open(own.clone());
    for command in [ConfigCommand::NextLesson, ConfigCommand::NextLesson, ConfigCommand::NewMaze] {
        config.apply(command).unwrap();
    }
    assert_eq!(config.kept_drawings().pop().unwrap().load().unwrap(), own);
}

#[test]
fn a_doubtful_file_opens_once_its_signs_are_chosen_in_the_preview() {
    use crate::store::mazes::{self, MazeFile};
    let parsed = mazes::read(&b"#####\n#S~ #\n#~~E#\n#####"[..], &default()).unwrap();
    let file = MazeFile { name: "lake.txt".to_owned(), parsed: parsed.into(), ends: default() };
    let Ok(FileReading::Doubtful(file)) = FileReading::of(file) else { panic!("'~' is unclear") };
    let prefs = Preferences::default();
    let show =
        |ui: &mut bevy_egui::egui::Ui,
         (preview, opened, is_themed): &mut (preview::Preview, Option<_>, bool)| {
            if !std::mem::replace(is_themed, true) {
                return theme::apply(ui.ctx(), false);
            }
            preview.take_result(&mut default());
            *opened = preview.show(ui, &mut Controls::new(&prefs), 400.0).or(opened.take());
        };
    let mut harness = Harness::new_ui_state(show, (preview::Preview::new(file), None, false));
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
}

#[cfg(unix)]
mod programs {
    use super::{program::Snapshot, *};
    use crate::{programs::Program, rules::program::Ending, store::saves::TypedProgram};

    /// Says which step it is at, and goes back and forth until Reset is pressed.
    const SCRIPT: &str = "n=0; while :; do for side in e w; do
        echo at $n >&2; echo setText 1 1 $n; n=$((n + 1)); echo go $side; read r
        echo wasReset; read r; [ $r = true ] && exit; done; done";

    fn update_until(app: &mut App, has_happened: impl Fn(&Snapshot) -> bool) {
        let started = std::time::Instant::now();
        while !has_happened(app.world().resource::<Snapshot>()) {
            assert!(started.elapsed() < Duration::from_secs(60));
            app.update();
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn shows_step(step: u64) -> impl Fn(&Snapshot) -> bool {
        move |snapshot| {
            snapshot
                .log
                .last()
                .is_some_and(|line| (line.step, &line.text) == (step, &format!("at {step}")))
                && snapshot.labels.iter().any(|(_, label)| label.rows() == step.to_string())
        }
    }

    #[test]
    fn a_program_steps_rewinds_and_is_reset_like_any_mouse() {
        let mut config = config(150);
        let command = shlex::try_join(["sh", "-c", SCRIPT]).unwrap();
        config.typed_program = TypedProgram { command, dir: String::new() };
        let mut app = headless(config);
        assert!(app.world().resource::<Simulation>().program.is_none());
        app.act(MazeAction::RunProgram);
        update_until(&mut app, shows_step(0));
        (0..5).for_each(|_| app.act(MazeAction::StepForward));
        update_until(&mut app, shows_step(5));
        (0..3).for_each(|_| app.act(MazeAction::StepBack));
        update_until(&mut app, shows_step(2));
        assert_eq!(steps(&app), 2);
        app.act(MazeAction::ResetProgram);
        app.act(MazeAction::SkipToEnd);
        update_until(&mut app, |snapshot| snapshot.report.ending == Some(Ending::Exited));
        app.act(MazeAction::RunAgain);
        update_until(&mut app, shows_step(0));
    }

    #[test]
    fn a_pasted_program_is_shown_and_not_run() {
        let mut config = config(150);
        config.program.ask_for(Program::new("trusted", None).unwrap());
        let pasted = MazeOptions { program: Program::new("pasted", None).ok(), ..default() };
        for command in [
            ConfigCommand::LayOver(pasted),
            ConfigCommand::RunAgain,
            ConfigCommand::Toggle(toggle::Toggle::ProgramInRace),
            ConfigCommand::Toggle(toggle::Toggle::Race),
        ] {
            config.apply(command).unwrap();
            assert_eq!(config.running_program(), None);
        }
        assert_eq!(config.typed_program.command, "pasted");
    }
}
