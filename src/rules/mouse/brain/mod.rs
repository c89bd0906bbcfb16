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

use super::{
    Walker,
    profile::{NO_PLAN, PlotMarker, Profile},
};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    parse::{self, Expected},
    seed::{Seed, Stream},
};

pub enum Decision {
    Go(Direction),
    /// The brain has established that no cheese can be reached.
    NoWay,
    /// The brain stops without knowing whether a cheese can be reached.
    GiveUp,
}

pub trait Brain: dyn_clone::DynClone + Send + Sync {
    fn decide(&mut self, senses: &Senses) -> Decision;

    /// Called when a wall has changed. If this brain later stops, a new one replaces it and tries
    /// again.
    fn walls_changed(&mut self) {}

    /// The steps that the brain has in mind from `from`, for display.
    fn plan(&self, _from: Cell) -> Vec<Direction> {
        Vec::new()
    }

    /// How far the brain reckons `cell` to be from the cheese, for display.
    fn estimate(&self, _cell: Cell) -> Option<u32> {
        None
    }

    /// Whether the brain holds `cell` on a map of its own, for display.
    fn has_mapped(&self, _cell: Cell) -> bool {
        false
    }
}

dyn_clone::clone_trait_object!(Brain);

/// The brains a mouse can have.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    strum::VariantArray,
    serde_with::SerializeDisplay,
    serde_with::DeserializeFromStr,
)]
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
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    pub(crate) const fn profile(self) -> &'static Profile {
        match self {
            Self::Backtrack => &Profile {
                name: "backtrack",
                known_as: Some("depth first"),
                summary: "Follows the smell of the cheese, and backs out of dead ends.",
                plan_legend: "its way back",
                colour: b'o',
                badge: ["##.", "#.#", "##.", "#.#", "##."],
                lane: -3,
                plot_marker: PlotMarker::Circle,
            },
            Self::LeftHand => &Profile {
                name: "left-hand",
                known_as: Some("wall follower"),
                summary: "Keeps its left paw on the wall, and follows it wherever it leads.",
                plan_legend: NO_PLAN,
                colour: b'q',
                badge: ["#..", "#..", "#..", "#..", "###"],
                lane: 0,
                plot_marker: PlotMarker::Triangle,
            },
            Self::Random => &Profile {
                name: "random",
                known_as: Some("random walk"),
                summary: "Wanders at random, and gives up if that takes very long.",
                plan_legend: NO_PLAN,
                colour: b'p',
                badge: ["##.", "#.#", "##.", "#.#", "#.#"],
                lane: -7,
                plot_marker: PlotMarker::Cross,
            },
            Self::Flood => &Profile {
                name: "flood",
                known_as: Some("flood fill"),
                summary: "Heads for the cheese, and makes a new plan whenever it meets a wall.",
                plan_legend: "its plan",
                colour: b'j',
                badge: ["###", "#..", "##.", "#..", "#.."],
                lane: 3,
                plot_marker: PlotMarker::Square,
            },
            Self::Shortest => &Profile {
                name: "shortest",
                known_as: None,
                summary: "Knows the whole map, and takes a shortest way.",
                plan_legend: "its plan",
                colour: b'z',
                badge: [".##", "#..", ".#.", "..#", "##."],
                lane: 6,
                plot_marker: PlotMarker::Diamond,
            },
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.profile().name
    }

    /// Whether this kind of brain does better when it is carried into another run of the same maze.
    pub(crate) fn learns(self) -> bool {
        self == Self::Flood
    }

    /// Makes the brain. All that a brain is ever told beyond its senses is handed over here.
    pub(super) fn build(self, maze: &Maze, walker: &Walker, seed: Seed) -> Box<dyn Brain> {
        let (size, rng) = (maze.size(), seed.rng(Stream::Mouse));
        match self {
            Self::Backtrack => Box::new(backtrack::Backtrack::new(rng)),
            Self::LeftHand => {
                let cheese_on_border = maze.goals().iter().all(|&goal| size.is_border(goal));
                let outside =
                    Direction::ALL.into_iter().find(|&side| !size.contains(walker.at().step(side)));
                Box::new(left_hand::LeftHand::new(walker.facing(), outside, cheese_on_border))
            }
            Self::Random => Box::new(random::Random::new(size, rng)),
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
        parse::choice(text, Self::ALL, Self::name)
    }
}
