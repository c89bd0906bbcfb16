//! Answers the lines of a user's program, moves its mouse, and records what happens.
//!
//! Most requests are those of the micromouse simulator mms, which moves in half steps, each half of
//! one of its cells. A block is one square of our own grid. [`Arena`] converts between the two.

use std::borrow::Cow;

use super::{
    Arena, Arrival, Ending, Limits, LineKind, Recording, Report,
    arena::Point,
    request::{Line, Request},
    stats::Stats,
    task::{ACK, Heard, Listener, Task},
};
use crate::rules::{
    grid::{Cell, Direction, Grid, Heading},
    mouse::Step,
};

const CRASH: &str = "crash";

struct Referee {
    arena: Arena,
    point: Point,
    heading: Heading,
    stood_on: Grid<bool>,
    stats: Stats,
    moves: u64,
    move_limit: u64,
    /// True from when Reset is pressed until the program sends `ackReset`.
    was_reset: bool,
}

impl Task for Arena {
    fn listener(&self, limits: Limits) -> Box<dyn Listener> {
        let mut stood_on = Grid::filled(self.maze.size(), false);
        stood_on[self.maze.start()] = true;
        Box::new(Referee {
            arena: self.clone(),
            point: self.point_of(self.maze.start()),
            heading: Direction::North.into(),
            stood_on,
            stats: Stats::default(),
            moves: 0,
            move_limit: limits.moves_in(&self.maze),
            was_reset: false,
        })
    }
}

impl Listener for Referee {
    fn listen(
        &mut self,
        text: &str,
        recording: &mut Recording,
        take_reset: &dyn Fn() -> bool,
    ) -> Heard {
        match Line::parse(text) {
            // A program may still draw after its run has ended.
            Line::Draw(command) => {
                recording.report.has_drawn = true;
                recording.annotations.apply(command, &self.arena, recording.step_count());
                Heard::Nothing
            }
            Line::Ignored => {
                recording.ignore(text);
                Heard::Nothing
            }
            Line::Request(request) => {
                self.was_reset |= request == Request::WasReset && take_reset();
                if request.is_move() && self.moves == self.move_limit {
                    recording.report.end(Ending::MoveLimit(self.move_limit));
                }
                if recording.report.ending.is_some() {
                    return Heard::TooLate;
                }
                self.moves += u64::from(request.is_move());
                let reply = self.answer(request, recording);
                if reply == CRASH {
                    recording.report.crashes += 1;
                    recording.log_now(LineKind::Crash, text);
                }
                recording.report.note_request();
                self.note_score(&mut recording.report);
                Heard::Reply(reply)
            }
        }
    }
}

impl Referee {
    /// Keeps the best (lowest) score so far. mms charges for every move, so the score of a mouse
    /// that goes on gets worse again.
    fn note_score(&self, report: &mut Report) {
        report.best_run = self.stats.best_run();
        if self.arena.is_micromouse && report.best_run.is_some() && report.first_arrival.is_some() {
            let score = self.stats.score();
            report.score = Some(report.score.map_or(score, |lowest| lowest.min(score)));
        }
    }

    fn answer(&mut self, request: Request, recording: &mut Recording) -> Cow<'static, str> {
        let report = &mut recording.report;
        report.uses_mms_moves |= matches!(request, Request::Forward { .. } | Request::Turn { .. });
        report.has_asked_for_size |= matches!(request, Request::MazeWidth | Request::MazeHeight);
        let boolean = |is_true| Cow::from(if is_true { "true" } else { "false" });
        match request {
            Request::MazeWidth => self.arena.size().width.to_string().into(),
            Request::MazeHeight => self.arena.size().height.to_string().into(),
            Request::Wall { angle, half_steps } => {
                boolean(self.free_half_steps(self.heading.turned(angle), half_steps) < half_steps)
            }
            Request::Forward { half_steps } => {
                self.drive(self.heading, half_steps, recording).into()
            }
            Request::Turn { angle } => {
                self.heading = self.heading.turned(angle);
                self.stats.add_turn();
                ACK.into()
            }
            Request::WasReset => boolean(self.was_reset),
            Request::AckReset => {
                self.return_to_start(recording);
                ACK.into()
            }
            Request::GetStat(stat) => self.stats.reply(stat).into(),
            Request::Look => self.letters_of_sides(|block| self.arena.maze.is_open(block)),
            Request::Marks => {
                self.letters_of_sides(|block| self.stood_on.get(block) == Some(&true))
            }
            Request::Cheese => self.nearest_cheese().into(),
            Request::Go(side) => {
                // A mouse between two blocks is centred first, so that it moves one whole block.
                self.point = self.arena.point_of(self.block());
                self.drive(side.into(), self.arena.half_steps_in_a_block() as i64, recording).into()
            }
            Request::NoWay => {
                report.end(Ending::NoWay { is_true: self.arena.maze.shortest_way().is_none() });
                ACK.into()
            }
        }
    }

    fn block(&self) -> Cell {
        self.arena.block_at(self.point)
    }

    /// The letters of the neighbouring blocks that are wanted, or `-` if none is.
    fn letters_of_sides(&self, is_wanted: impl Fn(Cell) -> bool) -> Cow<'static, str> {
        let wanted = Direction::ALL.into_iter().filter(|&side| is_wanted(self.block().step(side)));
        let letters: String = wanted.map(Direction::letter).collect();
        if letters.is_empty() { "-".into() } else { letters.into() }
    }

    /// The offset to the nearest cheese, in blocks right and down.
    fn nearest_cheese(&self) -> String {
        let here = self.block();
        let goals = self.arena.maze.goals().iter();
        let nearest = goals.min_by_key(|&&goal| here.distance(goal)).unwrap_or(&here);
        let gap = |to: u16, from: u16| i32::from(to) - i32::from(from);
        format!("{} {}", gap(nearest.x, here.x), gap(nearest.y, here.y))
    }

    /// How many half steps are free that way, counting no further than `most`.
    fn free_half_steps(&self, heading: Heading, most: i64) -> i64 {
        let (mut next, mut free) = (self.point.step(heading), 0);
        while free < most && self.arena.is_open(next) {
            next = next.step(heading);
            free += 1;
        }
        free
    }

    /// Moves the mouse up to `half_steps`. The reply is `crash` if a wall stopped it short.
    fn drive(
        &mut self,
        heading: Heading,
        half_steps: i64,
        recording: &mut Recording,
    ) -> &'static str {
        let free = self.free_half_steps(heading, half_steps);
        if free == 0 {
            return CRASH;
        }
        if self.arena.is_in_start_cell(self.point) {
            self.stats.start_run();
        }
        // As in mms, a move that crashes on the way is charged in full.
        self.stats.add_move(half_steps as u64);
        for _ in 0..free {
            self.take_half_step(heading, recording);
            if recording.report.ending.is_some() {
                break;
            }
        }
        // A diagonal may stop in the doorway of the cheese's cell, which counts as being in it.
        if recording.report.uses_mms_moves && self.arena.is_in_cheese_cell(self.point) {
            self.arrive(recording);
        }
        if self.arena.is_in_finish_cell(self.point) {
            self.stats.finish_run();
        } else if self.arena.is_in_start_cell(self.point) {
            self.stats.abandon_run();
        }
        if free < half_steps && recording.report.ending.is_none() { CRASH } else { ACK }
    }

    /// Moves half a step, and records a step if that enters another block.
    fn take_half_step(&mut self, heading: Heading, recording: &mut Recording) {
        let from = self.block();
        self.point = self.point.step(heading);
        let to = self.block();
        let Some(step) = Heading::between(from, to) else { return };
        recording.steps.push(Step::To(step));
        recording.report.steps += 1;
        if !self.stood_on[to] {
            self.stood_on[to] = true;
            recording.activity.note_new_block(recording.report.steps);
        }
        if self.arena.maze.is_goal(to) {
            self.arrive(recording);
        }
    }

    /// Notes an arrival at the cheese, which ends the run unless the mouse may go on to speed runs.
    fn arrive(&self, recording: &mut Recording) {
        let tick = recording.step_count();
        let report = &mut recording.report;
        let (steps, turns, crashes) = (report.steps, self.stats.turns(), report.crashes);
        report.first_arrival.get_or_insert(Arrival { steps, turns, tick, crashes });
        let goes_on_for_speed_runs = self.arena.is_micromouse && report.uses_mms_moves;
        if !goes_on_for_speed_runs {
            report.end(Ending::Cheese);
        }
    }

    fn return_to_start(&mut self, recording: &mut Recording) {
        if self.block() != self.arena.maze.start() {
            recording.steps.push(Step::Reset);
        }
        self.point = self.arena.point_of(self.arena.maze.start());
        self.heading = Direction::North.into();
        self.was_reset = false;
        self.stats.add_reset();
    }
}
