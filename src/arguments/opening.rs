//! Opens the maze file that options name, in the way that they say.

use std::{io, path::Path, sync::Arc};

use super::{ArgumentError, MazeArgs, ReadingArgs, remedies};
use crate::{
    formats::mazes::{self, Ends, GivenSigns, MazeFile, ParsedMaze, ReadError},
    rules::{grid::Cell, maze::Maze, seed::Seed},
};

/// A maze from a file.
pub struct Opened {
    pub maze: Maze,
    /// One line on any guess that was made in reading the file.
    pub remark: Option<String>,
    pub seed: Option<Seed>,
}

impl MazeArgs {
    /// Reads the file that the options name. A generated maze whose cheese or costs they change is
    /// read from its own text, as a file would be. Gives `None` for any other generated maze.
    pub fn read_file(&self) -> Result<Option<MazeFile>, ArgumentError> {
        let ReadingArgs { to, cost, .. } = &self.reading;
        if self.file.is_some() || (to.is_none() && cost.is_empty()) {
            return self.file.as_deref().map(|path| self.reading.read(path)).transpose();
        }
        let made = self.recipe.source(None);
        let text = mazes::as_text_with_seed(made.maze(), made.recipe().seed);
        let parsed = mazes::read(text.as_bytes(), &self.reading.given_signs());
        self.reading.file_of("the made maze".to_owned(), parsed).map(Some)
    }
}

impl ReadingArgs {
    pub fn open(&self, path: &Path) -> Result<Opened, ArgumentError> {
        self.to_maze(&self.read(path)?)
    }

    fn read(&self, path: &Path) -> Result<MazeFile, ArgumentError> {
        let given = self.given_signs();
        let (name, parsed) = if path.as_os_str() == "-" {
            ("standard input".to_owned(), mazes::read(io::stdin(), &given))
        } else {
            (path.display().to_string(), mazes::open(path, &given))
        };
        self.file_of(name, parsed)
    }

    fn file_of(
        &self,
        name: String,
        parsed: Result<ParsedMaze, ReadError>,
    ) -> Result<MazeFile, ArgumentError> {
        let parsed = Arc::new(parsed.map_err(|error| self.explain(&name, error))?);
        let ends = Ends { from: self.from, to: self.to, may_choose: false };
        Ok(MazeFile { name, parsed, ends })
    }

    pub fn to_maze(&self, file: &MazeFile) -> Result<Opened, ArgumentError> {
        let (maze, doubts) =
            file.parsed.to_maze(file.ends).map_err(|error| self.explain(&file.name, error))?;
        Ok(Opened { maze, remark: remedies::remark(&doubts), seed: file.parsed.seed })
    }

    fn given_signs(&self) -> GivenSigns {
        GivenSigns {
            walls: self.wall.clone().unwrap_or_default(),
            start: self.start,
            goal: self.goal,
            costs: self.cost.clone(),
        }
    }

    /// Words an error in the file `name`, and blames an option where one is at fault.
    pub fn explain(&self, name: &str, error: ReadError) -> ArgumentError {
        let refuse_end = |cell: Cell, expected: &str| {
            let option = if self.from == Some(cell) { "--from" } else { "--to" };
            ArgumentError::refused(option, expected, &cell.to_string())
        };
        match error {
            ReadError::EndOutside(cell, size) => {
                let last = size.area().max;
                refuse_end(cell, &format!("a cell of the {size} maze, from 0,0 to {last}"))
            }
            ReadError::ClosedEnd { cell, sign, doubts } => {
                let refusal = refuse_end(cell, "an open cell of the maze");
                ArgumentError::Usage(format!("{refusal}{}", remedies::why_closed(&sign, &doubts)))
            }
            ReadError::SameEnds(_) => {
                ArgumentError::Usage(format!("--from and --to take different cells; {error}"))
            }
            ReadError::GivenTwice(_) => ArgumentError::Usage(remedies::explain(&error)),
            _ => ArgumentError::File(format!("{name}: {}", remedies::explain(&error))),
        }
    }
}
