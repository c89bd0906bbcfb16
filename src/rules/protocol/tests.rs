//! Conversations between a mouse's program and the referee, and their replay. A block is one square
//! of the maze's grid, which in a micromouse maze is half a cell.

use std::{num::NonZeroU64, sync::Arc};

use proptest::prelude::*;

use super::*;
use crate::{
    formats::mazes,
    rules::{
        grid::{Cell, Direction},
        maze::Maze,
        mouse::{BrainKind, Outcome, Race, Racer, Replay, Timeline},
        seed::Seed,
        testing::*,
    },
};

/// The goal is the middle cell, which is open to the west and the south.
const MICROMOUSE: &str = "
o---o---o---o
|           |
o   o---o   o
|       |   |
o   o   o   o
|   |       |
o---o---o---o";
const BLOCKS: &str = "#####\n#S..#\n#.#.#\n#..E#\n#####";
const SEALED: &str = "#####\n#S#E#\n#####";

/// A conversation with the referee, in which the test plays the program.
struct Conversation {
    referee: Box<dyn Listener>,
    is_reset_pressed: bool,
    arena: Arena,
    recording: SharedRecording,
}

impl Conversation {
    fn of(maze: Maze) -> Self {
        let arena = Arena::new(Arc::new(maze));
        let referee = arena.listener(Limits { moves: NonZeroU64::new(100), ..Limits::default() });
        Self { referee, is_reset_pressed: false, arena, recording: Default::default() }
    }

    fn new(text: &str) -> Self {
        Self::of(mazes::read_own(text).unwrap())
    }

    /// Sends `lines` and returns the replies. Both are separated by `; `, and `_` is no reply.
    fn say(&mut self, lines: &str) -> String {
        let replies = lines.split("; ").map(|text| {
            let is_pressed = std::mem::take(&mut self.is_reset_pressed);
            match self.referee.listen(text, &mut self.recording.lock(), &|| is_pressed) {
                Heard::Reply(reply) => reply,
                Heard::Nothing | Heard::TooLate => "_".into(),
            }
        });
        replies.collect::<Vec<_>>().join("; ")
    }

    #[track_caller]
    fn expect(&mut self, lines: &str, replies: &str) {
        assert_eq!(self.say(lines), replies, "{lines}");
    }

    fn report(&self) -> Report {
        self.recording.lock().report.clone()
    }

    fn drawn_at(&self, step: u64) -> Vec<(Cell, Layer, Paint)> {
        let recording = self.recording.lock();
        let mut drawn: Vec<_> = recording
            .annotations
            .at(step)
            .map(|(spot, paint)| (spot.block, spot.layer, paint))
            .collect();
        drawn.sort_by_key(|&(block, ..)| block);
        drawn
    }
}

#[test]
fn sensors_cast_rays_of_half_steps() {
    let mut talk = Conversation::new(MICROMOUSE);
    talk.expect("mazeWidth; mazeHeight; wallLeft; wallRight; wallBack", "3; 3; true; true; true");
    talk.expect("wallFront 4; wallFront 5; wallFront -3; wallFront x", "false; true; false; false");
    talk.expect(
        "wallFrontRight; moveForwardHalf; wallFrontRight; wallFrontLeft",
        "true; ack; false; true",
    );
}

#[test]
fn a_crash_goes_as_far_as_it_can_and_counts_what_was_asked() {
    let mut talk = Conversation::new(MICROMOUSE);
    talk.expect("moveForward 0; moveForward 1.5; getStat total-distance", "crash; crash; 0");
    talk.expect("moveForward 5; look; getStat total-distance", "crash; es; 10");
    talk.expect("getStat total-effective-distance; getStat best-run-turns", "6; -1");
    assert_eq!((talk.report().crashes, talk.report().steps), (3, 4));
}

#[test]
fn speed_runs_go_on_past_the_cheese_and_the_best_is_scored() {
    let mut talk = Conversation::new(MICROMOUSE);
    talk.say("moveForward; turnLeft; turnLeft; turnLeft; moveForward");
    assert_eq!(
        talk.report().first_arrival.map(|arrival| (arrival.steps, arrival.turns)),
        Some((4, 3))
    );
    talk.expect("getStat score; wasReset", "7.7; false");
    talk.is_reset_pressed = true;
    talk.expect("wasReset; wasReset; ackReset; wasReset", "true; true; ack; false");
    talk.say("moveForwardHalf; turnRight45; moveForwardHalf");
    let stats = "getStat current-run-effective-distance; getStat best-run-distance; getStat score";
    talk.expect(stats, "17; 4; 9.5");
    assert_eq!(talk.recording.lock().path(), "nnee(reset)n(ne)");
    assert_eq!(talk.report().ending, None);
}

#[test]
fn a_diagonal_that_stops_in_the_goals_doorway_has_arrived() {
    let mut talk = Conversation::new(MICROMOUSE);
    talk.say("moveForwardHalf; turnRight45; moveForwardHalf");
    assert_eq!(talk.report().first_arrival.map(|arrival| arrival.steps), Some(2));
    talk.expect("getStat score", "3.3");
}

#[test]
fn outside_micromouse_mazes_a_block_is_a_cell_and_the_cheese_ends_the_run() {
    let mut talk = Conversation::new(BLOCKS);
    talk.expect("mazeWidth; wallFront; wallBack 4; wallBack 5", "5; true; false; true");
    talk.expect(
        "turnRight; moveForward 2; turnRight; moveForward 9; look",
        "ack; ack; ack; ack; _",
    );
    let report = talk.report();
    assert_eq!((report.ending, report.steps, report.crashes), (Some(Ending::Cheese), 4, 0));
}

#[test]
fn our_requests_work_in_blocks() {
    let mut talk = Conversation::new(BLOCKS);
    talk.expect("look; marks; cheese; go n; go e; marks; cheese", "es; -; 2 2; crash; ack; w; 1 2");
    let mut talk = Conversation::new(MICROMOUSE);
    talk.expect("cheese; go n; look; go n; go e; go e", "2 -2; ack; ns; ack; ack; ack");
    assert_eq!(talk.report().ending, Some(Ending::Cheese));
}

#[test]
fn no_way_is_checked() {
    for (maze, outcome) in [(SEALED, Outcome::NoWay), (BLOCKS, Outcome::GaveUp)] {
        let mut talk = Conversation::new(maze);
        talk.expect("noWay; look", "ack; _");
        assert_eq!(talk.report().outcome(), Some(outcome));
    }
}

#[test]
fn malformed_lines_are_ignored_and_the_run_goes_on() {
    let mut talk = Conversation::new(MICROMOUSE);
    let ignored = [
        "",
        "moveforward",
        "turnLeft 1",
        "wallFront 1 2",
        "wallFront\t1",
        "getStat",
        "getStat x",
        "go N",
        " setColor 0 0 r",
        "setColor 0 0 v",
        "setColor 0 0 r r",
        "setText 0  0 a",
        "setText 0 0",
        "setWall 0 0 x",
        "clearAllText 1",
    ];
    for line in ignored {
        talk.expect(line, "_");
    }
    talk.expect("  mazeWidth  ; setColor 9 -1 r; setText 0 0 ; setWall  0 0 n ", "3; _; _; _");
    assert_eq!(talk.report().ignored_lines, ignored.len() as u64);
}

#[test]
fn the_move_limit_counts_turns_and_crashes_but_not_looks() {
    let mut talk = Conversation::new(BLOCKS);
    for _ in 0..50 {
        talk.expect("turnLeft; go n; look", "ack; crash; es");
    }
    talk.expect("go e", "_");
    assert_eq!(talk.report().ending, Some(Ending::MoveLimit(100)));
}

#[test]
fn drawings_are_kept_for_every_step() {
    let mut talk = Conversation::new(MICROMOUSE);
    talk.say("setColor 0 0 G; setText 1 0 a\\é 45678901; setWall 2 1 n; moveForward");
    talk.say("clearAllColor; clearWall 2 2 s; setColor 0 2 r");
    let label = Label::new("a?? 456789").unwrap();
    assert_eq!(label.rows(), "a?? 4\n56789");
    let text = (Cell::new(3, 5), Layer::Text, Paint::Text(label));
    let colour = |x, y, letter| (Cell::new(x, y), Layer::Colour, Paint::Colour(Ink(letter)));
    let wall = (Cell::new(5, 3), Layer::Wall(Direction::North), Paint::Wall);
    assert_eq!(talk.drawn_at(1), [colour(1, 5, b'G'), text, wall]);
    assert_eq!(talk.drawn_at(2), [colour(1, 1, b'r'), text]);
}

#[test]
fn only_a_program_that_never_asks_the_size_is_said_to_assume_one() {
    for (lines, is_warned) in
        [("turnLeft; noWay", true), ("mazeWidth; turnLeft; noWay", false), ("noWay", false)]
    {
        let mut talk = Conversation::new(MICROMOUSE);
        talk.say(lines);
        assert_eq!(talk.report().advice(&talk.arena).is_some(), is_warned, "{lines}");
    }
}

#[test]
fn a_race_waits_for_the_program_and_rewinds_without_it() {
    let mut talk = Conversation::new(BLOCKS);
    let maze = talk.arena.maze.clone();
    let race = Race::new(&maze, &[BrainKind::Shortest], Seed(1));
    let mut timeline = Timeline::new(race.with_program(&maze, talk.recording.clone()));
    let run = |timeline: &mut Timeline| {
        timeline.catch_up_with_program();
        (0..20).for_each(|_| timeline.advance(&maze));
        timeline.race().tick()
    };
    assert_eq!(run(&mut timeline), 0);
    talk.say("go e; go w");
    assert_eq!(run(&mut timeline), 2);
    talk.say("go s; go s; go e; go e");
    assert_eq!(run(&mut timeline), 6);
    timeline.rewind(&maze);
    assert_eq!(run(&mut timeline), 6);
    let second = timeline.race().standings(|_| 0)[1].0;
    assert_eq!((second.racer, second.outcome), (Racer::Program, Some(Outcome::Cheese)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_sent_the_replay_stays_on_floor_and_agrees_with_the_referee(
        maze in prop_oneof![any_maze(), Just((*Conversation::new(MICROMOUSE).arena.maze).clone())],
        lines in prop::collection::vec(prop::sample::select(&[
            "moveForward", "moveForward 2147483647", "moveForwardHalf", "moveForwardHalf 3", "turnLeft45",
            "turnRight", "ackReset", "go n", "go e", "go s", "go w", "wallBackLeft 99", "setWall 0 0 s",
        ][..]), 0..90),
    ) {
        let mut talk = Conversation::of(maze.clone());
        talk.say(&lines.join("; "));
        let mut replay = Replay::new(&maze, talk.recording.clone());
        while replay.step(&maze) {
            prop_assert!(maze.is_open(replay.walker().at()));
        }
        if talk.report().ending.is_none() {
            let marked = Direction::ALL.into_iter().filter(|&side| replay.walker().has_been(replay.walker().at().step(side)));
            let marked: String = marked.map(Direction::letter).collect();
            prop_assert_eq!(talk.say("marks").replace('-', ""), marked);
        } else {
            prop_assert!(maze.is_goal(replay.walker().at()));
        }
    }
}
