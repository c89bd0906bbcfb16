//! The maze's systems under a clock that is wound by hand.

mod controls;
#[cfg(unix)]
mod programs;
mod races;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};

use super::{
    race::{RaceRun, mice::Mouse, view::TrailMarker},
    searches::Searches,
    state::MazeSession,
    *,
};
use crate::{
    rules::{
        editing::Edit::{DragTo, Press, Release},
        grid::{Cell, Direction},
        maze::{self, Density, MazeSize, Recipe},
        mouse::{BrainKind, Delay, Racer, Run},
        mouse_maze::{Command, Session, Setup},
        seed::Seed,
    },
    window::{
        board::{Character, Decal, View},
        games::headless::{Headless, headless_app},
        input::{
            MazeAction::{self, *},
            StepKeysWin,
        },
        platform::sound::Cue,
        screen::Screen,
    },
};

/// A session after `commands`. Its mouse is `random`, which takes long to finish.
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

/// Sends each action, and runs one more frame so that the `Showing` state catches up.
fn act(app: &mut App, actions: &[MazeAction]) {
    for &action in actions {
        app.act(action);
        app.update();
    }
}

fn run(app: &App) -> &RaceRun {
    app.world().resource()
}

fn searches(app: &App) -> &Searches {
    app.world().resource()
}

fn steps(app: &App) -> u64 {
    run(app).race().tick()
}

fn assert_entities_match_the_run(app: &mut App) {
    let world = app.world_mut();
    let mut markers = world.query_filtered::<&Decal, With<TrailMarker>>();
    let mut markers: Vec<_> = markers.iter(world).map(|decal| decal.cell).collect();
    let mut mice = world.query_filtered::<&Character, With<Mouse>>();
    let mice: Vec<_> = mice.iter(world).map(|character| character.cell).collect();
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
    for action in [RunAgain, NewMaze, RaiseDensity, NextLayout, NextBrain] {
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
    act(&mut app, &[StepForward, StepForward, StepForward, StepBack]);
    app.run_for(1, 50);
    assert_eq!(steps(&app), 2);
    assert_entities_match_the_run(&mut app);
}

#[test]
fn each_step_is_heard_and_so_is_the_cheese() {
    let mut app = headless(session(100, []));
    app.act(StepForward);
    app.act(StepBack);
    assert_eq!(app.cues(), [Cue::Patter, Cue::Patter]);
    send(&mut app, Command::SetBrain(BrainKind::Shortest));
    app.act(SkipToEnd);
    assert_eq!(app.cues()[2..], [Cue::Squeak]);
}

#[test]
fn a_drawn_wall_can_be_undone_and_redone_past_a_new_maze() {
    let mut app = headless(session(100, []));
    let is_open = |app: &App| run(app).maze.is_open(Cell::new(2, 1));
    assert!(is_open(&app));
    for action in [Edit, Arrow(Direction::East), Paint] {
        app.act(action);
    }
    let drawn = run(&app).maze.clone();
    assert!(!is_open(&app));
    app.act(Undo);
    assert!(is_open(&app));
    for action in [Redo, NewMaze, Undo] {
        app.act(action);
    }
    assert_eq!(run(&app).maze, drawn);
}

fn edit(app: &mut App, edit: maze::Edit) {
    send(app, Command::Edit(edit));
}

#[test]
fn an_edit_before_the_start_or_after_the_end_begins_a_clean_run() {
    let commands =
        [empty_room(default()), Command::SetBrain(BrainKind::LeftHand), Command::ToggleDrawing];
    let mut app = headless(session(100, commands));
    let start = run(&app).maze.start();
    // The first edit walls the mouse in before it starts. The others come after a run has ended.
    for cell in [start.step(Direction::East), start.step(Direction::East), Cell::new(5, 1)] {
        edit(&mut app, Press(cell));
        edit(&mut app, Release);
        assert_eq!(steps(&app), 0);
        app.act(SkipToEnd);
        let maze = &run(&app).maze;
        let mut clean = Run::new(maze, BrainKind::LeftHand, Seed(1));
        clean.finish(maze);
        assert_eq!(steps(&app), clean.steps());
    }
}

#[test]
fn an_end_can_be_dragged_while_a_large_maze_is_rebuilt() {
    let large = empty_room(MazeSize::new(301, 201).unwrap());
    let mut app = headless(session(100, [large, Command::ToggleDrawing]));
    while !app.world().contains_resource::<RaceRun>() {
        app.update();
    }
    let start = run(&app).maze.start();
    edit(&mut app, Press(start));
    (1..=5).for_each(|x| edit(&mut app, DragTo(Cell::new(x, 7))));
    assert_eq!(run(&app).maze.start(), Cell::new(5, 7));
}

#[test]
fn an_unfinished_race_outlasts_the_mice_and_claims_the_step_keys() {
    let mut app = headless(session(100, [Command::SetBrain(BrainKind::Shortest)]));
    let are_steps_claimed = |app: &App| app.world().resource::<StepKeysWin>().0;
    assert!(!are_steps_claimed(&app));
    let way = run(&app).maze.shortest_way().unwrap();
    act(&mut app, &[JoinRace, Arrow(way[0]), SkipToEnd, PlayPause]);
    let race = run(&app).race();
    let player = race.entrants().find(|entrant| entrant.racer == Racer::Player).unwrap();
    assert!(race.mice_have_stopped() && player.walker.steps() == 1 && are_steps_claimed(&app));
    way[1..].iter().for_each(|&step| app.act(Arrow(step)));
    assert!(!are_steps_claimed(&app));
    app.act(PlayPause);
    assert_eq!(steps(&app), 0);
}

#[test]
fn no_race_runs_under_the_searches_and_a_new_maze_is_searched_from_its_start() {
    let mut app = headless(session(100, []));
    act(&mut app, &[Search, Edit, SkipToEnd]);
    assert!(searches(&app).is_over());
    assert!(!app.world().contains_resource::<RaceRun>());
    assert_eq!(app.world_mut().query::<&Mouse>().iter(app.world()).count(), 0);
    act(&mut app, &[NewMaze]);
    assert_eq!(searches(&app).tick, 0);
    act(&mut app, &[Search]);
    assert!(!app.world().contains_resource::<Searches>() && steps(&app) == 0);
}

#[test]
fn searches_keep_to_the_delay() {
    let mut app = headless(session(100, []));
    act(&mut app, &[NextLesson, PlayPause]);
    app.run_for(2, 30);
    assert!((19..=20).contains(&searches(&app).tick));
}

#[test]
fn rewound_searches_answer_an_edit_at_once() {
    let mut app = headless(session(100, []));
    act(&mut app, &[NextLesson, PlayPause]);
    app.run_for(2, 30);
    let way_steps = |app: &App| searches(app).runs[0].way.len() - 1;
    app.act(SkipToEnd);
    let last = searches(&app).tick;
    app.act(StepBack);
    assert_eq!((searches(&app).tick, way_steps(&app)), (last - 1, 12));
    assert!(!searches(&app).is_over());

    app.act(Edit);
    let drag = [Press(Cell::new(12, 5)), DragTo(Cell::new(12, 1)), Release];
    app.world_mut().write_message_batch(drag.map(|edit| MazeCommand::Session(Command::Edit(edit))));
    app.update();
    assert!(searches(&app).is_over() && way_steps(&app) == 12 && searches(&app).tick != last);
}

#[test]
fn a_lesson_opens_paused_and_a_clicker_steps_through_it() {
    let mut app = headless(session(10, []));
    act(&mut app, &[NextLesson]);
    app.run_for(1, 30);
    let mut tick_after = |actions: &[MazeAction]| {
        act(&mut app, actions);
        assert!(app.world().resource::<MazeSession>().lesson().is_some());
        searches(&app).tick
    };
    assert_eq!(tick_after(&[]), 0);
    assert_eq!(tick_after(&[ClickerForward; 3]), 3);
    assert_eq!(tick_after(&[ClickerBack]), 2);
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
