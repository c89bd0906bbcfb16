//! The `random` brain: a random walk that gives up after a set number of steps.

use super::{Brain, Decision, Senses};
use crate::rules::{
    grid::{Directions, Size},
    seed::SeededRng,
};

const STEPS_PER_CELL: usize = 200;
const MAX_STEPS: usize = 50_000_000;

#[derive(Clone)]
pub struct Random {
    steps_left: usize,
    rng: SeededRng,
}

impl Random {
    pub fn new(size: Size, rng: SeededRng) -> Self {
        Self { steps_left: size.cell_count().saturating_mul(STEPS_PER_CELL).min(MAX_STEPS), rng }
    }
}

impl Brain for Random {
    fn decide(&mut self, senses: &Senses) -> Decision {
        match Directions::matching(|side| senses.is_open(side)).choose(&mut self.rng) {
            None => Decision::NoWay,
            Some(_) if self.steps_left == 0 => Decision::GiveUp,
            Some(side) => {
                self.steps_left -= 1;
                Decision::Go(side)
            }
        }
    }
}
