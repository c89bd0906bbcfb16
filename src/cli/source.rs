//! Opens the maze that `--file` names.

use std::io::{self, IsTerminal};

use super::{
    args::MazeArgs,
    failure::{Failure, print_warning},
};
use crate::{
    rules::{grid::Cell, maze::Maze},
    store::mazes::{self, Ends, ReadError},
    terminal::Progress,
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
        let is_standard_input = path.as_os_str() == "-";
        // Progress would be drawn over a maze that is being typed.
        let is_typed = is_standard_input && io::stdin().is_terminal();
        let _progress = (!is_typed).then(|| Progress::start("Opening the maze"));
        let (name, found) = if is_standard_input {
            ("standard input".to_owned(), mazes::read(io::stdin()))
        } else {
            (path.display().to_string(), mazes::open(path))
        };
        let opened = found
            .and_then(|found| found.into_maze(Ends { from: self.from, to: self.to, may_pick }));
        opened.map(Some).map_err(|error| match error {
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
