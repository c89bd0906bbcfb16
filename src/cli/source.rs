//! Opens the maze that `--file` names.

use std::io;

use super::{
    args::MazeArgs,
    failure::{Failure, print_warning},
};
use crate::{
    rules::maze::Maze,
    store::mazes::{self, Ends, ReadError},
};

/// The maze alone. If its ends had to be picked, standard error says so.
pub fn warn_if_ends_picked((maze, picked): (Maze, Option<String>)) -> Maze {
    if let Some(notice) = picked {
        print_warning(notice);
    }
    maze
}

impl MazeArgs {
    /// `None` when no file was named.
    pub fn opened(&self, may_pick: bool) -> Result<Option<(Maze, Option<String>)>, Failure> {
        let Some(path) = &self.file else { return Ok(None) };
        let (name, found) = if path.as_os_str() == "-" {
            ("standard input".to_owned(), mazes::read(io::stdin()))
        } else {
            (path.display().to_string(), mazes::open(path))
        };
        let opened = found
            .and_then(|found| found.into_maze(Ends { from: self.from, to: self.to, may_pick }));
        opened.map(Some).map_err(|error| match error {
            ReadError::ClosedEnd(cell) => {
                let option = if self.from == Some(cell) { "--from" } else { "--to" };
                Failure::refused(option, "an open cell of the maze", &cell.to_string())
            }
            ReadError::SameEnds(_) => {
                Failure::Usage(format!("--from and --to take different cells; {error}"))
            }
            _ => Failure::Other(format!("{name}: {error}")),
        })
    }
}
