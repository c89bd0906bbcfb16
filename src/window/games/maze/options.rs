//! What a command line asks of Mouse Maze, at launch or when it is pasted, and the line to copy.

use bevy::prelude::*;

use super::{FileReading, preview::Preview, program::Role, state::MazeConfig};
use crate::{
    programs::{Limits, Program},
    rules::{
        maze::{Density, Layout, MazeSize, Recipe},
        mouse::{BrainKind, Delay},
        search::Method,
        seed::Seed,
    },
    store::saves::{MazeSettings, TypedProgram},
};

/// Turns a pasted command into options, or says why it cannot. The command line supplies it.
#[derive(Resource, Clone, Copy)]
pub struct CommandReader(pub fn(&str) -> Result<MazeOptions, String>);

#[derive(Debug, Clone, Default)]
pub struct MazeOptions {
    pub size: Option<MazeSize>,
    pub density: Option<Density>,
    pub layout: Option<Layout>,
    pub seed: Option<Seed>,
    pub file: Option<FileReading>,
    pub delay: Option<Delay>,
    pub brains: Vec<BrainKind>,
    pub methods: Vec<Method>,
    pub program: Option<Program>,
    pub limits: Limits,
}

impl MazeOptions {
    pub fn remark(&self) -> Option<String> {
        match &self.file {
            Some(FileReading::Clear(_, remark)) => remark.clone(),
            _ => None,
        }
    }

    pub(super) fn preview(&self) -> Option<Preview> {
        match &self.file {
            Some(FileReading::Doubtful(file)) => Some(Preview::new(file.clone())),
            _ => None,
        }
    }

    /// With a seed, what is not given takes its default, so that everyone sees the same.
    /// Without one, it stays as it was saved. A program is only typed into its box, and not run.
    pub fn lay_over(self, config: &mut MazeConfig) {
        if let Some(program) = &self.program {
            let dir = program.dir().map(|dir| dir.display().to_string()).unwrap_or_default();
            config.typed_program = TypedProgram { command: program.text(), dir };
            config.program.forget();
            config.program.limits = self.limits;
        } else if !self.brains.is_empty() {
            config.program.set_role(Role::Absent);
        }
        self.lay_over_settings(config);
    }

    fn lay_over_settings(self, settings: &mut MazeSettings) {
        let Self { size, density, layout, seed, file, delay, brains, methods, program, .. } = self;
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
        if let Some(FileReading::Clear(maze, _)) = file {
            settings.open(maze);
        }
        let names_runners = !brains.is_empty() || !methods.is_empty() || program.is_some();
        settings.delay = delay.unwrap_or(base.delay);
        settings.with_player = base.with_player && !names_runners;
        settings.methods = if names_runners { methods } else { base.methods };
        settings.brains = if brains.is_empty() { base.brains } else { brains };
    }
}

impl MazeConfig {
    /// The command that shows this maze and this run. A drawing is named as the file `maze.txt`.
    pub fn command(&self) -> String {
        let maze = match self.drawing {
            Some(_) => format!("--file maze.txt --seed {}", self.recipe.seed),
            None => self.recipe.arguments(),
        };
        let runners: String = match self.methods[..] {
            [] => self.racing_brains().iter().map(|brain| format!(" --brain {brain}")).collect(),
            _ => self.methods.iter().map(|method| format!(" --method {method}")).collect(),
        };
        let program = self.running_program().map_or(String::new(), |program| {
            format!(" {}{}", program.arguments(), self.program.limits.arguments())
        });
        format!("hot-trail maze {maze}{runners}{program} --delay {}", self.delay.millis())
    }
}
