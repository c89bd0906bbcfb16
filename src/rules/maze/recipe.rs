//! The parameters from which a maze is generated.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Density, Layout, Maze};
use crate::rules::{
    grid::{Area, Cell, Size},
    parse::Expected,
    seed::{Seed, Stream},
};

/// The size of a generated maze, outer wall included: 5 to 4096 a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct MazeSize(Size);

impl MazeSize {
    pub(crate) const SIDES: RangeInclusive<u16> = 5..=Maze::MAX_SIDE;

    /// `None` when a side is out of range.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        Size::new(width, height).within(Self::SIDES).ok().map(Self)
    }

    /// The allowed size that is nearest to `size` times `factor`.
    pub(crate) fn scaled(size: Size, factor: f32) -> Self {
        // Odd sides suit the corridor layouts.
        let side = |side: u16| {
            ((f32::from(side) * factor) as u16 | 1).clamp(*Self::SIDES.start(), *Self::SIDES.end())
        };
        Self(Size::new(side(size.width), side(size.height)))
    }

    pub(crate) fn get(self) -> Size {
        self.0
    }

    pub(crate) fn interior(self) -> Area {
        Area { min: Cell::new(1, 1), max: Cell::new(self.0.width - 2, self.0.height - 2) }
    }
}

impl Default for MazeSize {
    fn default() -> Self {
        Self(Size::new(29, 19))
    }
}

impl fmt::Display for MazeSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MazeSize {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        Size::parse(text, Self::SIDES).map(Self)
    }
}

/// Everything that fixes a generated maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// How large it is.
    pub size: MazeSize,
    /// How much of it is wall.
    pub density: Density,
    /// How the walls are arranged.
    pub layout: Layout,
    /// Which of all such mazes it is.
    pub seed: Seed,
}

impl Recipe {
    /// The default size, density and layout.
    pub fn new(seed: Seed) -> Self {
        Self {
            size: MazeSize::default(),
            density: Density::default(),
            layout: Layout::default(),
            seed,
        }
    }

    /// The same with a later seed, for a series of mazes.
    pub(crate) fn with_seed_plus(self, offset: u32) -> Self {
        Self { seed: Seed(self.seed.0.wrapping_add(offset.into())), ..self }
    }

    /// How many cells of the interior are open.
    pub(crate) fn open_cells(&self) -> usize {
        let interior = self.size.interior().size().cell_count();
        interior - self.density.walls_in(interior)
    }

    /// Makes the maze.
    pub fn generate(&self) -> Maze {
        self.layout.build(self.size, self.open_cells(), self.seed.rng(Stream::Walls))
    }
}
