//! What a user's search did, and its first mistake.

use serde::Serialize;

use crate::rules::{grid::Cell, search::Distance};

#[derive(Debug, Clone, Default)]
pub struct SearchReport {
    /// Each cell that the search rightly expanded, in order.
    pub expansions: Vec<Expansion>,
    pub repeats: usize,
    pub largest_frontier: usize,
    /// The cells and the cost of the search's path, if the path was legal.
    pub way: Option<(Vec<Cell>, Distance)>,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, Copy)]
pub struct Expansion {
    pub cell: Cell,
    pub is_repeat: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Mistake {
    /// The explanation, in whole sentences. The first names the likely bug, if that is known.
    pub text: String,
    /// The number of the wrong expansion, from 1. `None` if the final answer was what was wrong.
    pub at: Option<usize>,
    /// The cell that the search should not have expanded.
    #[serde(skip)]
    pub cell: Option<Cell>,
    /// A cell that the search should have expanded instead.
    #[serde(skip)]
    pub better: Option<Cell>,
}

impl SearchReport {
    pub fn examined(&self) -> usize {
        self.expansions.len() - self.repeats
    }

    pub(super) fn note_wrong_answer(&mut self, text: String) {
        self.mistake = Some(Mistake { text, ..Mistake::default() });
    }
}
