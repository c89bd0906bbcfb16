//! Wall following. A wall leads round in a loop, so repeating its first step means a full circle.

use super::{Brain, Decision, Senses};
use crate::rules::grid::{Cell, Direction};

#[derive(Clone)]
pub struct LeftHand {
    heading: Direction,
    has_wall: bool,
    first_step: Option<(Cell, Direction)>,
    /// A circle proves that there is no way only if it follows the rim, and the cheese is there too.
    circle_is_proof: bool,
}

impl LeftHand {
    /// `outside` is the side on which the maze ends, for a mouse that starts on the rim.
    pub fn new(facing: Direction, outside: Option<Direction>, cheese_at_rim: bool) -> Self {
        Self {
            heading: outside.map_or(facing, Direction::opposite),
            has_wall: outside.is_some(),
            first_step: None,
            circle_is_proof: outside.is_some() && cheese_at_rim,
        }
    }
}

impl Brain for LeftHand {
    fn decide(&mut self, senses: &Senses) -> Decision {
        if !self.has_wall && senses.is_open(self.heading.left()) {
            if senses.is_open(self.heading) {
                return Decision::Go(self.heading);
            }
            self.heading = self.heading.right();
        }
        self.has_wall = true;

        let ahead = self.heading;
        let turns = [ahead.left(), ahead, ahead.right(), ahead.opposite()];
        let Some(side) = turns.into_iter().find(|&side| senses.is_open(side)) else {
            return Decision::NoWay;
        };
        if self.first_step == Some((senses.here(), side)) {
            return if self.circle_is_proof { Decision::NoWay } else { Decision::GiveUp };
        }
        self.first_step.get_or_insert((senses.here(), side));
        self.heading = side;
        Decision::Go(side)
    }

    fn walls_changed(&mut self) {
        // The wall it follows now may never pass its old first step.
        self.first_step = None;
    }
}
