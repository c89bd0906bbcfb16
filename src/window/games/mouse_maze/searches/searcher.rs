//! The state of a search that the player makes by hand, as practice, or that a user's program
//! makes.

use crate::rules::{
    mouse_maze::TypedProgram,
    protocol::{LogLine, SearchTask},
    search::{Objection, Round},
};
use crate::window::{games::mouse_maze::process::ProgramRun, prelude::*};

/// The board of a program's search. The built-in search is on the board before it.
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
    /// The cell that should have come before the one just picked, if that was a mistake.
    pub fn better_pick(&self) -> Option<Cell> {
        match &self.answer {
            Some((_, Answer::Wrong(Objection::OutOfOrder(comparison)))) => Some(comparison.better),
            _ => None,
        }
    }

    /// The frontier's nearest cell in `direction` from the cursor. Sideways distance counts double.
    pub fn frontier_cell_towards(&self, direction: Direction) -> Option<Cell> {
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
    /// The cell of the program's first mistake, if the mistake was to expand that cell.
    pub wrong_cell: Option<Cell>,
    /// A cell that the program should have expanded instead.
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
        // The program is never held back. Setting a limit also has its log lines marked with their
        // steps.
        run.host.allow_up_to(u64::MAX);
        Self::Running(run)
    }
}
