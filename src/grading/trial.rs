//! One maze that every student's program is run in.

use std::sync::{Arc, OnceLock};

use crate::arguments::{MazeArgs, MovesArgs};
use crate::rules::{
    maze::Maze,
    protocol::Reference,
    search::{Moves, Strategy},
    source::MazeSource,
};

pub struct Trial {
    source: MazeSource,
    /// What reports call the maze: its file, or else the options that make it.
    pub name: String,
    /// The options that show this maze.
    pub arguments: MazeArgs,
    /// The search that programs are judged as, or `None` if they are mice.
    pub strategy: Option<Strategy>,
    pub moves: Moves,
    reference: OnceLock<Reference>,
}

impl Trial {
    pub fn new(
        source: MazeSource,
        arguments: MazeArgs,
        strategy: Option<Strategy>,
        moves: Moves,
    ) -> Self {
        let name = match &arguments.file {
            Some(file) => file.display().to_string(),
            None => format!("{arguments} {}", MovesArgs::from(moves)).trim_end().to_owned(),
        };
        Self { source, name, arguments, strategy, moves, reference: OnceLock::new() }
    }

    /// Makes the maze afresh each time, so that a long series of large mazes does not stay in
    /// memory.
    pub fn maze(&self) -> Arc<Maze> {
        self.source.with_origin(self.source.origin().clone()).maze().clone()
    }

    /// What a mouse is measured against. `None` for a search, which is only right or wrong.
    pub fn reference(&self) -> Option<Reference> {
        let measure = || Reference::of(&self.maze());
        self.strategy.is_none().then(|| *self.reference.get_or_init(measure))
    }
}
