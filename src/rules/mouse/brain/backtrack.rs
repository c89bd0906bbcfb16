//! The `backtrack` brain: depth-first search that prefers steps towards the cheese.

use super::{Brain, Decision, Senses};
use crate::rules::{
    grid::{Cell, Direction, Directions},
    seed::SeededRng,
};

/// Enters each reachable cell at most once, and backs out of it at most once.
#[derive(Clone)]
pub struct Backtrack {
    /// The steps that lead back to the start, reversed so that `pop` gives the next one.
    way_back: Vec<Direction>,
    rng: SeededRng,
}

impl Backtrack {
    pub fn new(rng: SeededRng) -> Self {
        Self { way_back: Vec::new(), rng }
    }
}

impl Brain for Backtrack {
    fn decide(&mut self, senses: &Senses) -> Decision {
        let unexplored =
            Directions::matching(|side| senses.is_open(side) && !senses.is_marked(side));
        let towards_cheese =
            Directions::matching(|side| unexplored.contains(side) && senses.smells_cheese(side));
        match towards_cheese.choose(&mut self.rng).or_else(|| unexplored.choose(&mut self.rng)) {
            Some(side) => {
                self.way_back.push(side.opposite());
                Decision::Go(side)
            }
            None => self.way_back.pop().map_or(Decision::NoWay, Decision::Go),
        }
    }

    fn plan(&self, _from: Cell) -> Vec<Direction> {
        self.way_back.iter().rev().copied().collect()
    }
}
