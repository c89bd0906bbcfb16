//! What a user's search did, and its first mistake.

use serde::Serialize;

use crate::rules::{grid::Cell, search::Distance};

#[derive(Debug, Clone, Default)]
pub struct SearchReport {
    /// Every cell that it expanded rightly, in order, and whether that was a repeat.
    pub expansions: Vec<(Cell, bool)>,
    pub repeats: usize,
    pub largest_frontier: usize,
    /// The cells and the cost of its path, if that was legal.
    pub way: Option<(Vec<Cell>, Distance)>,
    pub mistake: Option<Mistake>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Mistake {
    /// Whole sentences, of which the first names the slip if that is known.
    pub text: String,
    /// The number of the expansion, from 1. `None` for a wrong answer.
    pub at: Option<usize>,
    /// The cell that it should not have taken.
    #[serde(skip)]
    pub cell: Option<Cell>,
    /// One that it should have taken instead.
    #[serde(skip)]
    pub better: Option<Cell>,
}

impl SearchReport {
    pub fn examined(&self) -> usize {
        self.expansions.len() - self.repeats
    }
}
