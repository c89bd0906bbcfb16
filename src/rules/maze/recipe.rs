//! The parameters from which a maze is generated.

use serde::{Deserialize, Serialize};

use super::{Density, Layout, Maze, MazeSize};
use crate::rules::seed::{Seed, Stream};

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
        interior - self.density.share_of(interior)
    }

    /// Makes the maze.
    pub fn generate(&self) -> Maze {
        self.layout.build(self.size, self.open_cells(), self.seed.rng(Stream::Walls))
    }
}
