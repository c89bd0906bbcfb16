//! The state of a search that is not ours: a person's, or a program's.

use crate::rules::{
    mouse_maze::TypedProgram,
    protocol::{LogLine, SearchTask},
    search::{Objection, Round},
};
use crate::window::{games::mouse_maze::process::ProgramRun, prelude::*};

/// The board of a user's search. Our own search is on the one before it.
pub const PROGRAMS_BOARD: usize = 1;

pub struct Practice {
    pub round: Round,
    /// The cell that Enter picks.
    pub cursor: Cell,
    /// The answer to the latest pick.
    pub answer: Option<(Cell, Answer)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// `ties` other cells would have been right too.
    Right {
        ties: usize,
    },
    Wrong(Objection),
}

impl Practice {
    /// The nearest waiting cell that lies in `direction`, the straighter the better.
    pub fn waiting_towards(&self, direction: Direction) -> Option<Cell> {
        let (dx, dy) = direction.offset();
        let forward = Vec2::new(dx.into(), dy.into());
        let effort = |cell: Cell| {
            let gap = middle_of(cell) - middle_of(self.cursor);
            let (along, across) = (gap.dot(forward), gap.perp_dot(forward).abs());
            (along > 0.0).then_some(((along + 2.0 * across) as u32, cell))
        };
        self.round.frontier().filter_map(effort).min().map(|(_, cell)| cell)
    }
}

pub enum SearchProgram {
    Running(ProgramRun<SearchTask>),
    Judged(Verdict),
}

pub struct Verdict {
    pub is_right: bool,
    pub summary: String,
    /// The cell of its first mistake, if that was an expansion.
    pub wrong_cell: Option<Cell>,
    /// A cell that it should have taken instead.
    pub better_cell: Option<Cell>,
    /// Here a line's `step` is the tick at which it was written.
    pub log: Vec<LogLine>,
}

impl Verdict {
    /// The lines that were written by `tick`, and those that come after it.
    pub fn log_around(&self, tick: usize) -> (&[LogLine], &[LogLine]) {
        self.log.split_at(self.log.partition_point(|line| line.step <= tick as u64))
    }
}

impl SearchProgram {
    pub fn start(typed: TypedProgram, task: SearchTask) -> Self {
        let run = ProgramRun::new(typed, task);
        // So that its notes are marked with their steps.
        run.host.allow_up_to(u64::MAX);
        Self::Running(run)
    }
}
