//! The maze that a command's options name: a file's, or one to be made.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    args::{MazeArgs, ReadingArgs, RecipeArgs},
    failure::{Failure, print_warning},
};
use crate::{
    programs::quoted,
    rules::{
        grid::Cell,
        maze::{Maze, Recipe},
        seed::Seed,
    },
    store::mazes::{self, Ends, ReadError},
    terminal::Progress,
};

/// A maze from a file.
pub struct Opened {
    pub maze: Maze,
    /// A sentence for the user, if its ends had to be picked.
    pub remark: Option<String>,
    pub seed: Option<Seed>,
}

/// A recipe, and any maze from a file that stands in for its own.
pub struct Source {
    pub recipe: Recipe,
    pub opened: Option<Maze>,
}

impl Source {
    pub fn into_maze(self) -> Maze {
        self.opened
            .unwrap_or_else(|| Progress::during("Making the maze", || self.recipe.generate()))
    }
}

impl RecipeArgs {
    /// `--seed` comes before a file's seed, and with neither, one is picked.
    pub fn recipe(&self, files_seed: Option<Seed>) -> Recipe {
        Recipe {
            size: self.size.unwrap_or_default(),
            density: self.density.unwrap_or_default(),
            layout: self.layout.unwrap_or_default(),
            seed: self.seed.or(files_seed).unwrap_or_else(Seed::fresh),
        }
    }
}

impl MazeArgs {
    pub fn source(&self) -> Result<Source, Failure> {
        Ok(self.source_with(self.opened(false)?))
    }

    /// If the ends of `opened` had to be picked, standard error says so.
    pub fn source_with(&self, opened: Option<Opened>) -> Source {
        opened.iter().flat_map(|opened| &opened.remark).for_each(print_warning);
        let recipe = self.recipe.recipe(opened.as_ref().and_then(|opened| opened.seed));
        Source { recipe, opened: opened.map(|opened| opened.maze) }
    }

    /// `None` when no file was named.
    pub fn opened(&self, may_pick: bool) -> Result<Option<Opened>, Failure> {
        self.file.as_deref().map(|path| self.reading.open(path, may_pick)).transpose()
    }
}

impl ReadingArgs {
    /// The options that open `file` in this same way.
    pub fn arguments(&self, file: &str) -> String {
        let ends = [("--from", self.from), ("--to", self.to)];
        let ends: String = ends
            .iter()
            .filter_map(|&(option, cell)| Some(format!(" {option} {}", cell?)))
            .collect();
        format!("--file {}{ends}", quoted(file))
    }

    pub fn open(&self, path: &Path, may_pick: bool) -> Result<Opened, Failure> {
        let is_standard_input = path.as_os_str() == "-";
        // Progress would be drawn over a maze that is being typed.
        let is_typed = is_standard_input && io::stdin().is_terminal();
        let _progress = (!is_typed).then(|| Progress::start("Opening the maze"));
        let (name, found) = if is_standard_input {
            ("standard input".to_owned(), mazes::read(io::stdin()))
        } else {
            (path.display().to_string(), mazes::open(path))
        };
        let opened = found.and_then(|found| {
            let seed = found.seed;
            let (maze, remark) =
                found.into_maze(Ends { from: self.from, to: self.to, may_pick })?;
            Ok(Opened { maze, remark, seed })
        });
        opened.map_err(|error| match error {
            ReadError::EndOutside(cell, size) => self.refuse_end(
                cell,
                &format!("a cell of the {size} maze, from 0,0 to {}", size.area().max),
            ),
            ReadError::ClosedEnd(cell) => self.refuse_end(cell, "an open cell of the maze"),
            ReadError::SameEnds(_) => {
                Failure::Usage(format!("--from and --to take different cells; {error}"))
            }
            _ => Failure::Other(format!("{name}: {error}")),
        })
    }

    fn refuse_end(&self, cell: Cell, expected: &str) -> Failure {
        let option = if self.from == Some(cell) { "--from" } else { "--to" };
        Failure::refused(option, expected, &cell.to_string())
    }
}
