//! A maze file that has been read, but whose legend and ends may still be changed.
//!
//! A *sign* is a character or field that stands for a cell, and the *legend* gives its meaning.
//! The *ends* are the start and the goals. A *doubt* is a guess that the user should be told of.

use std::sync::Arc;

use super::{Ends, GivenSigns, Legend, Meaning, ReadError, SignGrid};
use crate::rules::{grid::Cell, seed::Seed};

/// A parsed file, with its name and the ends that the user has asked for.
#[derive(Debug, Clone)]
pub struct MazeFile {
    pub name: String,
    pub parsed: Arc<ParsedMaze>,
    pub ends: Ends,
}

#[derive(Debug, Clone)]
pub struct ParsedMaze {
    pub grid: SignGrid,
    pub legend: Legend,
    /// The seed for the mouse's choices, if the file gives one.
    pub seed: Option<Seed>,
}

impl ParsedMaze {
    pub(super) fn new(grid: SignGrid, given: &GivenSigns) -> Result<Self, ReadError> {
        Ok(Self { legend: Legend::of(&grid, given)?, grid, seed: None })
    }

    /// Whether this is surely a maze, with a meaning for every sign and none guessed.
    pub(super) fn is_clear(&self) -> bool {
        // A few short lines of numbers may be the coordinates of the ends, written beside a maze
        // in a form that is not read.
        const MAX_COORDINATE_LINES: u16 = 3;
        let may_be_stated_ends = self.grid.cells.size().height <= MAX_COORDINATE_LINES
            && self.grid.signs.iter().all(|sign| sign.symbol.is_number());
        !may_be_stated_ends
            && self.legend.doubts.is_empty()
            && self.legend.check(&self.grid, None).is_ok()
    }

    /// Whether there are several signs, so that the user could choose which is which.
    pub fn has_signs_to_choose(&self) -> bool {
        self.grid.signs.len() > 1
    }

    /// Sets the meaning that the user has chosen for a sign, and drops the doubts about the legend.
    pub fn set_meaning(&mut self, index: usize, meaning: Meaning) {
        // There is only one start, so the old one becomes floor.
        for old in &mut self.legend.meanings {
            if meaning == Meaning::Start && *old == Some(Meaning::Start) {
                *old = Some(Meaning::Floor);
            }
        }
        self.legend.meanings[index] = Some(meaning);
        self.legend.is_given[index] = true;
        self.legend.clear_doubts();
    }

    /// Makes each number its own cost, unless the user has given it another meaning.
    pub fn take_numbers_as_costs(&mut self) {
        self.legend.take_numbers_as_costs(&self.grid);
        self.legend.clear_doubts();
    }

    pub fn meaning_at(&self, cell: Cell) -> Option<Meaning> {
        self.legend.meanings[usize::from(self.grid.cells[cell])]
    }
}
