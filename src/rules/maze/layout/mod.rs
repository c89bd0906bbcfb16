//! The ways walls can be arranged.
//!
//! Every layout but `scatter` makes a [`height_map::HeightMap`] from the seed alone, and the
//! density only says how many of its cells to open, lowest first. That makes the wall count exact,
//! keeps every open cell reachable, and keeps the maze similar when the density changes a little.

mod caves;
mod corridors;
mod height_map;
mod hubs;
mod rooms;
mod route;
mod scatter;
mod tree;

use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Maze, MazeSize};
use crate::rules::{
    parse::{self, Expected},
    seed::SeededRng,
};
use tree::Tree;

/// How a generated maze's walls are arranged.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    SerializeDisplay,
    DeserializeFromStr,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Layout {
    /// Long corridors and dead ends.
    #[default]
    Winding,
    /// Many short dead ends.
    Branching,
    /// Round chambers joined by tunnels.
    Caves,
    /// Rectangular rooms joined by passages.
    Rooms,
    /// Pure chance; often there is no way through.
    Scatter,
}

impl Layout {
    /// Every layout.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Winding => "Long corridors and deep dead ends.",
            Self::Branching => "Many forks and short dead ends.",
            Self::Caves => "Round chambers joined by tunnels.",
            Self::Rooms => "Rectangular rooms joined by passages.",
            Self::Scatter => "Pure chance: often there is no way.",
        }
    }

    /// A maze with exactly `open_count` open cells in its interior.
    pub(super) fn build(self, size: MazeSize, open_count: usize, mut rng: SeededRng) -> Maze {
        let height_map = match self {
            Self::Scatter => return scatter::build(size, open_count, rng),
            Self::Winding => corridors::height_map(size, open_count, Tree::depth_first, &mut rng),
            Self::Branching => corridors::height_map(size, open_count, Tree::prim, &mut rng),
            Self::Caves => caves::height_map(size, &mut rng),
            Self::Rooms => rooms::height_map(size, &mut rng),
        };
        height_map.into_maze(open_count)
    }
}

impl FromStr for Layout {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        parse::choice(text, Self::ALL, Self::name)
    }
}
