//! What a command line asks of Mouse Maze, at launch or when it is pasted.

use std::sync::Arc;

use super::{lineup::TypedProgram, setup::Setup};
use crate::rules::source::MazeSource;
use crate::rules::{
    maze::{Density, Layout, Maze, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Delay},
    search::{Moves, Strategy},
    seed::Seed,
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
        let Self {
            size,
            density,
            layout,
            mud,
            seed,
            maze,
            delay,
            brains,
            strategies,
            moves,
            program,
        } = self;
        if seed.is_some() || !brains.is_empty() || !strategies.is_empty() || program.is_some() {
            setup.show_runners(&brains, &strategies, moves);
        }
        if let Some(program) = program {
            setup.typed_program = program;
        }
        setup.delay = delay.unwrap_or(if seed.is_some() { Delay::default() } else { setup.delay });
        let base = seed.map_or(setup.source.recipe(), Recipe::new);
        let recipe = Recipe {
            size: size.unwrap_or(base.size),
            density: density.unwrap_or(base.density),
            layout: layout.unwrap_or(base.layout),
            seed: base.seed,
        };
        let asks_for_maze = size.is_some()
            || density.is_some()
            || layout.is_some()
            || mud.is_some()
            || seed.is_some();
        let mud = mud.unwrap_or(if seed.is_some() { Mud::default() } else { setup.source.mud() });
        let source = MazeSource::generated(recipe).with_mud(mud);
        match maze {
            Some(maze) => Some(source.with_maze(maze)),
            None => asks_for_maze.then_some(source),
        }
    }
}
