//! What a command line asks of Mouse Maze, at launch or when it is pasted.

use std::sync::Arc;

use super::{lineup::TypedProgram, setup::Setup};
use crate::rules::{
    maze::{Density, Layout, Maze, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Delay},
    search::{Moves, Strategy},
    seed::Seed,
    source::MazeSource,
};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub size: Option<MazeSize>,
    pub density: Option<Density>,
    pub layout: Option<Layout>,
    pub mud: Option<Mud>,
    pub seed: Option<Seed>,
    /// A maze that was read from a file.
    pub maze: Option<Arc<Maze>>,
    pub delay: Option<Delay>,
    pub brains: Vec<BrainKind>,
    pub strategies: Vec<Strategy>,
    pub moves: Moves,
    /// A program to type into the panel. Applying the options does not run it.
    pub program: Option<TypedProgram>,
}

impl Options {
    /// Returns the options that ask for this generated maze and nothing else.
    pub fn of(Recipe { size, density, layout, seed }: Recipe, mud: Mud) -> Self {
        let (size, density, layout, seed) = (Some(size), Some(density), Some(layout), Some(seed));
        Self { size, density, layout, mud: Some(mud), seed, ..Self::default() }
    }

    /// Applies the options, and returns the maze that they ask for, if any. With a seed, a missing
    /// option takes its default, so that everyone sees the same run. Without one, it keeps its
    /// value.
    pub(super) fn apply_to(self, setup: &mut Setup) -> Option<MazeSource> {
        let has_runners = !self.brains.is_empty() || !self.strategies.is_empty();
        if self.seed.is_some() || has_runners || self.program.is_some() {
            setup.show_runners(&self.brains, &self.strategies, self.moves);
        }
        if let Some(program) = self.program {
            setup.typed_program = program;
        }
        let (recipe, mud, delay) = match self.seed {
            Some(seed) => (Recipe::new(seed), Mud::default(), Delay::default()),
            None => (setup.source.recipe(), setup.source.mud(), setup.delay),
        };
        setup.delay = self.delay.unwrap_or(delay);
        let recipe = Recipe {
            size: self.size.unwrap_or(recipe.size),
            density: self.density.unwrap_or(recipe.density),
            layout: self.layout.unwrap_or(recipe.layout),
            seed: recipe.seed,
        };
        let asks_for_maze = self.size.is_some()
            || self.density.is_some()
            || self.layout.is_some()
            || self.mud.is_some()
            || self.seed.is_some();
        let source = MazeSource::generated(recipe).with_mud(self.mud.unwrap_or(mud));
        match self.maze {
            Some(maze) => Some(source.with_maze(maze)),
            None => asks_for_maze.then_some(source),
        }
    }
}
