//! What a command line asks of Mouse Maze, at launch or when it is pasted.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    rules::{
        maze::{Density, Layout, Maze, MazeSize, Recipe},
        mouse::{BrainKind, Delay},
        search::Method,
        seed::Seed,
    },
    store::saves::MazeSettings,
};

/// Turns a pasted command into options, or says why it cannot. The command line supplies it.
#[derive(Resource, Clone, Copy)]
pub struct CommandReader(pub fn(&str) -> Result<MazeOptions, String>);

#[derive(Debug, Clone)]
pub struct MazeOptions {
    pub size: Option<MazeSize>,
    pub density: Option<Density>,
    pub layout: Option<Layout>,
    pub seed: Option<Seed>,
    /// A maze from a file, with any remark on how it was read.
    pub opened: Option<(Arc<Maze>, Option<String>)>,
    pub delay: Option<Delay>,
    pub brains: Vec<BrainKind>,
    pub methods: Vec<Method>,
}

impl MazeOptions {
    pub fn remark(&self) -> Option<String> {
        self.opened.as_ref()?.1.clone()
    }

    /// With a seed, what is not given takes its default, so that everyone sees the same.
    /// Without one, it stays as it was saved.
    pub fn lay_over(self, settings: &mut MazeSettings) {
        let Self { size, density, layout, seed, opened, delay, brains, methods } = self;
        let base =
            seed.map_or_else(|| settings.clone(), |seed| MazeSettings::new(Recipe::new(seed)));
        if size.is_some() || density.is_some() || layout.is_some() || seed.is_some() {
            settings.generate(Recipe {
                size: size.unwrap_or(base.recipe.size),
                density: density.unwrap_or(base.recipe.density),
                layout: layout.unwrap_or(base.recipe.layout),
                seed: base.recipe.seed,
            });
        }
        if let Some((maze, _)) = opened {
            settings.open(maze);
        }
        let names_runners = !brains.is_empty() || !methods.is_empty();
        settings.delay = delay.unwrap_or(base.delay);
        settings.with_player = base.with_player && !names_runners;
        settings.methods = if names_runners { methods } else { base.methods };
        settings.brains = if brains.is_empty() { base.brains } else { brains };
    }
}
