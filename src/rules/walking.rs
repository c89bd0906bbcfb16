//! What the games in which the player walks share: a step, its answer, and the endings of a race.

use super::grid::{Cell, Direction};

pub fn total_moves(count: usize) -> String {
    format!("Total Moves: {count}")
}

/// What the game says to a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Warmer,
    Colder,
    Bump,
    Gold,
}

impl Answer {
    /// Whether the step from `from` to `to` is warmer or colder, judged by the distance to
    /// `sensed`.
    pub fn to_step(from: Cell, to: Cell, sensed: Cell) -> Self {
        if to.distance(sensed) < from.distance(sensed) { Self::Warmer } else { Self::Colder }
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Warmer => "GETTING WARMER!",
            Self::Colder => "GETTING COLDER!",
            Self::Bump => "OUCH!",
            Self::Gold => "HOORAY!",
        }
    }
}

/// One move and what came of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    pub direction: Direction,
    pub answer: Answer,
}

impl Move {
    /// Whether it ran into a wall.
    pub fn is_bump(self) -> bool {
        self.answer == Answer::Bump
    }

    /// Where the player stands afterwards.
    pub fn to(self) -> Cell {
        if self.is_bump() { self.from } else { self.from.step(self.direction) }
    }
}

/// How a race against a mouse ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Escaped,
    TooLate,
}

impl Ending {
    pub fn message(self) -> &'static str {
        match self {
            Self::Escaped => "ESCAPED!",
            Self::TooLate => "TOO LATE!",
        }
    }
}
