//! How mice think. A brain is told a little when it is made, in [`BrainKind::build`], and after
//! that has only its [`Senses`].

mod backtrack;
mod flood;
mod left_hand;
mod random;
mod senses;
mod shortest;

use std::{fmt, str::FromStr};

pub use senses::Senses;

use super::Walker;
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    seed::{Seed, Stream},
    typed::{self, Expected, stored_as_text},
};

pub enum Decision {
    Go(Direction),
    /// It has established that no cheese can be reached.
    NoWay,
    /// It stops without knowing.
    GiveUp,
}

pub trait Brain: dyn_clone::DynClone + Send + Sync {
    fn decide(&mut self, senses: &Senses) -> Decision;

    /// Some wall has changed. The next verdict will not be believed: the brain is replaced instead.
    fn walls_changed(&mut self) {}

    /// For display: the steps it has in mind from `from`.
    fn plan(&self, _from: Cell) -> Vec<Direction> {
        Vec::new()
    }

    /// For display: how far it reckons `cell` to be from the cheese.
    fn estimate(&self, _cell: Cell) -> Option<u32> {
        None
    }

    /// For display: whether it holds `cell` on a map of its own.
    fn has_mapped(&self, _cell: Cell) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Brain);

/// The brains a mouse can have.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum BrainKind {
    /// Follows the smell and backs out of dead ends.
    #[default]
    Backtrack,
    /// Keeps a paw on the wall.
    LeftHand,
    /// Wanders.
    Random,
    /// Plans on the hope that unseen cells are open.
    Flood,
    /// Has the map.
    Shortest,
}

impl BrainKind {
    /// Every brain.
    pub const ALL: &[Self] =
        &[Self::Backtrack, Self::LeftHand, Self::Random, Self::Flood, Self::Shortest];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::LeftHand => "left-hand",
            Self::Random => "random",
            Self::Flood => "flood",
            Self::Shortest => "shortest",
        }
    }

    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Backtrack => "Follows the smell onto unmarked cells, and backs out of dead ends.",
            Self::LeftHand => {
                "Keeps its left paw on the wall, and stops when it has come full circle."
            }
            Self::Random => {
                "Takes any open step at all, and gives up after 200 steps for each cell."
            }
            Self::Flood => "Plans as if unseen cells were open, and replans at each wall it meets.",
            Self::Shortest => "Has the map and takes a shortest way: the yardstick for the rest.",
        }
    }

    /// Whether its brain is worth carrying into another run of the same maze.
    pub(crate) fn learns(self) -> bool {
        self == Self::Flood
    }

    /// All that a brain is ever told beyond its senses is handed over here.
    pub(super) fn build(self, maze: &Maze, walker: &Walker, seed: Seed) -> Box<dyn Brain> {
        let (size, dice) = (maze.size(), seed.dice(Stream::Mouse));
        match self {
            Self::Backtrack => Box::new(backtrack::Backtrack::new(dice)),
            Self::LeftHand => {
                let cheese_at_rim = maze.goals().iter().all(|&goal| size.is_rim(goal));
                let outside =
                    Direction::ALL.into_iter().find(|&side| !size.contains(walker.at().step(side)));
                Box::new(left_hand::LeftHand::new(walker.facing(), outside, cheese_at_rim))
            }
            Self::Random => Box::new(random::Random::new(size, dice)),
            Self::Flood => Box::new(flood::Flood::new(size, maze.goals(), maze.goal_area())),
            Self::Shortest => Box::new(shortest::Shortest::new(maze, walker.at())),
        }
    }
}

impl fmt::Display for BrainKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for BrainKind {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        typed::choice(text, Self::ALL, Self::name)
    }
}

stored_as_text!(BrainKind);
