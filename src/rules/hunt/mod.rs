//! Gold Hunt: find the gold by warmer and colder.

mod clues;
mod review;
mod session;
mod solver;
#[cfg(test)]
mod tests;

pub use super::board_size::BoardSize;
pub use clues::Candidates;
pub use review::{Breakdown, Review};
pub use session::{Command, Event, HuntAttempt, Session};
pub use solver::{Rating, Solver};

use super::{
    grid::{Cell, Direction},
    parse::Expected,
    seed::Seed,
    walking::{Answer, Move},
};

/// One game, as far as it has been played.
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
        let (start, corner) = (board.start(), board.get().area().max);
        if gold == start || !board.get().contains(gold) {
            let expected = format!("a cell from 0,0 to {corner} other than the start, {start}");
            return Err(Expected(expected));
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

    pub fn candidates(&self) -> Candidates {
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
            Answer::Gold
        } else if self.board.get().contains(to) {
            Answer::to_step(from, to, self.gold)
        } else {
            Answer::Bump
        };
        let step = Move { from, direction, answer };
        self.moves.push(step);
        Some(step)
    }
}
