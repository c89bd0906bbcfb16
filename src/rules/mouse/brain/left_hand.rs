//! The `left-hand` brain: follows the wall on its left until it repeats its first step.

use super::{Brain, Decision, Senses};
use crate::rules::grid::{Cell, Direction};

#[derive(Clone)]
pub struct LeftHand {
    facing: Direction,
    is_following_wall: bool,
    first_step: Option<(Cell, Direction)>,
    /// A full loop proves there is no way only if the mouse and the cheese are both on the border.
    loop_proves_no_way: bool,
}

impl LeftHand {
    /// `outside` is the side on which the maze ends, for a mouse that starts on the border.
    pub fn new(facing: Direction, outside: Option<Direction>, cheese_on_border: bool) -> Self {
        Self {
            facing: outside.map_or(facing, Direction::opposite),
            is_following_wall: outside.is_some(),
            first_step: None,
            loop_proves_no_way: outside.is_some() && cheese_on_border,
        }
    }
}

impl Brain for LeftHand {
    fn decide(&mut self, senses: &Senses) -> Decision {
        // A mouse that starts in the open goes straight on until it has a wall on its left.
        if !self.is_following_wall && senses.is_open(self.facing.left()) {
            if senses.is_open(self.facing) {
                return Decision::Go(self.facing);
            }
            self.facing = self.facing.right();
        }
        self.is_following_wall = true;

        let ahead = self.facing;
        let preferred = [ahead.left(), ahead, ahead.right(), ahead.opposite()];
        let Some(side) = preferred.into_iter().find(|&side| senses.is_open(side)) else {
            return Decision::NoWay;
        };
        if self.first_step == Some((senses.here(), side)) {
            return if self.loop_proves_no_way { Decision::NoWay } else { Decision::GiveUp };
        }
        self.first_step.get_or_insert((senses.here(), side));
        self.facing = side;
        Decision::Go(side)
    }

    fn walls_changed(&mut self) {
        // The wall it follows now may never pass its old first step.
        self.first_step = None;
    }
}
