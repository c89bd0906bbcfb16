//! Depth-first search, led by the nose. Each reachable cell is entered once and backed out of once.

use super::{Brain, Decision, Senses};
use crate::rules::{
    grid::{Cell, Direction, Directions},
    seed::Dice,
};

#[derive(Clone)]
pub struct Backtrack {
    /// The steps that undo its way here, the next one last.
    way_back: Vec<Direction>,
    dice: Dice,
}

impl Backtrack {
    pub fn new(dice: Dice) -> Self {
        Self { way_back: Vec::new(), dice }
    }
}

impl Brain for Backtrack {
    fn decide(&mut self, senses: &Senses) -> Decision {
        let unexplored = Directions::those(|side| senses.is_open(side) && !senses.is_marked(side));
        let tempting =
            Directions::those(|side| unexplored.contains(side) && senses.smells_cheese(side));
        match tempting.pick(&mut self.dice).or_else(|| unexplored.pick(&mut self.dice)) {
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
