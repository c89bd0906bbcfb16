//! Gold Hunt: find the gold by warmer and colder.

mod clues;
mod review;
mod session;
mod solver;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use clues::Candidates;
pub use review::{Breakdown, Review};
pub use session::{Command, Event, HuntAttempt, Session};
pub use solver::{Rating, Solver};

use super::{
    grid::{Cell, Direction, Size},
    parse::Expected,
    seed::{Seed, Stream},
};

pub const INVALID_INPUT: &str = "Invalid input. Try again.";
pub const GOODBYE: &str = "Goodbye!";

pub fn total_moves(count: usize) -> String {
    format!("Total Moves: {count}")
}

/// The size of a hunt's board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct BoardSize(Size);

impl BoardSize {
    pub const CLASSIC: Self = Self::square(11);

    pub const PRESETS: [Self; 6] = [
        Self::square(5),
        Self::square(7),
        Self::CLASSIC,
        Self::square(17),
        Self::square(31),
        Self::square(51),
    ];

    const fn square(side: u16) -> Self {
        Self(Size::new(side, side))
    }

    pub fn get(self) -> Size {
        self.0
    }

    /// The next larger preset, or after the largest, the smallest.
    pub fn next_preset(self) -> Self {
        let larger = Self::PRESETS.into_iter().find(|preset| preset.0.width > self.0.width);
        larger.unwrap_or(Self::PRESETS[0])
    }

    pub fn start(self) -> Cell {
        self.0.centre()
    }

    /// Any cell but the start, each equally likely.
    pub fn hide_gold(self, seed: Seed) -> Cell {
        let drawn = seed.rng(Stream::Gold).below(self.0.cell_count() - 1);
        self.0.cell_at(drawn + usize::from(drawn >= self.0.index_of(self.start())))
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BoardSize {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        Size::parse(text, 3..=51).map(Self)
    }
}

/// What the game says to a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Warmer,
    Colder,
    Ouch,
    Hooray,
}

impl Answer {
    /// Warmer or colder, for a step that found nothing.
    pub fn to_step(from: Cell, to: Cell, sensed: Cell) -> Self {
        if to.distance(sensed) < from.distance(sensed) { Self::Warmer } else { Self::Colder }
    }

    pub fn message(self) -> &'static str {
        match self {
            Self::Warmer => "GETTING WARMER!",
            Self::Colder => "GETTING COLDER!",
            Self::Ouch => "OUCH!",
            Self::Hooray => "HOORAY!",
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
    /// Where the player stands afterwards.
    pub fn to(self) -> Cell {
        if self.answer == Answer::Ouch { self.from } else { self.from.step(self.direction) }
    }
}

/// A hunt is its board, its gold and its moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hunt {
    board: BoardSize,
    gold: Cell,
    moves: Vec<Move>,
}

impl Hunt {
    pub fn seeded(board: BoardSize, seed: Seed) -> Self {
        Self { board, gold: board.hide_gold(seed), moves: Vec::new() }
    }

    pub fn with_gold(board: BoardSize, gold: Cell) -> Result<Self, Expected> {
        let (start, corner) = (board.start(), board.0.area().max);
        if gold == start || !board.0.contains(gold) {
            return Err(Expected(format!(
                "a cell from 0,0 to {corner} other than the start, {start}"
            )));
        }
        Ok(Self { board, gold, moves: Vec::new() })
    }

    pub fn board(&self) -> BoardSize {
        self.board
    }

    pub fn gold(&self) -> Cell {
        self.gold
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn player(&self) -> Cell {
        self.moves.last().map_or(self.board.start(), |last| last.to())
    }

    pub fn is_won(&self) -> bool {
        self.player() == self.gold
    }

    pub fn possible(&self) -> Candidates {
        Candidates::after(self.board, &self.moves)
    }

    /// The hunt as it stood after `count` moves.
    pub fn until(&self, count: usize) -> Self {
        Self { moves: self.moves.iter().copied().take(count).collect(), ..*self }
    }

    /// Makes a move, unless the hunt is over.
    pub fn step(&mut self, direction: Direction) -> Option<Move> {
        if self.is_won() {
            return None;
        }
        let from = self.player();
        let to = from.step(direction);
        let answer = if to == self.gold {
            Answer::Hooray
        } else if self.board.0.contains(to) {
            Answer::to_step(from, to, self.gold)
        } else {
            Answer::Ouch
        };
        self.moves.push(Move { from, direction, answer });
        self.moves.last().copied()
    }
}
