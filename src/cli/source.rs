//! The maze that a command's options name: a file's, or one to be made.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::Arc,
};

use super::{
    args::{MazeArgs, ReadingArgs, RecipeArgs},
    failure::{Failure, print_warning},
};
use crate::{
    arguments::quoted,
    formats::mazes::{self, Ends, GivenSigns, MazeFile, ParsedMaze, ReadError},
    rules::{
        grid::Cell,
        maze::{Maze, Recipe},
        mouse_maze::MazeSource,
        seed::Seed,
        wording::escape_controls,
    },
    terminal::Progress,
};

/// A maze from a file.
pub struct Opened {
    pub maze: Maze,
    /// One line on any choice in reading it that could be wrong.
    pub remark: Option<String>,
    pub seed: Option<Seed>,
}

/// Shows progress if the maze has yet to be made.
pub fn maze_of(source: &MazeSource) -> &Arc<Maze> {
    Progress::during("Making the maze", || source.maze())
}

impl RecipeArgs {
    /// `--seed` comes before a file's seed, and with neither, one is picked.
    pub fn source(&self, files_seed: Option<Seed>) -> MazeSource {
        let recipe = Recipe {
            size: self.size.unwrap_or_default(),
            density: self.density.unwrap_or_default(),
            layout: self.layout.unwrap_or_default(),
            seed: self.seed.or(files_seed).unwrap_or_else(Seed::fresh),
        };
        MazeSource::generated(recipe).with_mud(self.mud.unwrap_or_default())
    }
}

impl MazeArgs {
    pub fn source(&self) -> Result<MazeSource, Failure> {
        Ok(self.source_with(self.read_file()?.map(|file| self.reading.to_maze(&file)).transpose()?))
    }

    /// Any remark on `opened` goes to standard error.
    pub fn source_with(&self, opened: Option<Opened>) -> MazeSource {
        opened.iter().flat_map(|opened| &opened.remark).for_each(print_warning);
        let source = self.recipe.source(opened.as_ref().and_then(|opened| opened.seed));
        match opened {
            Some(opened) => source.with_maze(opened.maze.into()),
            None => source,
        }
    }

    /// The options that open its file, by the file's name alone: its folder is no one else's business.
    pub fn file_arguments(&self) -> Option<String> {
        let name = self.file.as_deref().filter(|path| path.as_os_str() != "-")?.file_name()?;
        Some(self.reading.arguments(&escape_controls(&name.to_string_lossy())))
    }

    /// A made maze whose cheese or costs are changed is opened as its own saved text would be.
    /// `None` for any other made maze.
    pub fn read_file(&self) -> Result<Option<MazeFile>, Failure> {
        let ReadingArgs { to, cost, .. } = &self.reading;
        if self.file.is_some() || (to.is_none() && cost.is_empty()) {
            return self.file.as_deref().map(|path| self.reading.read(path)).transpose();
        }
        let made = self.recipe.source(None);
        let text = mazes::as_text_with_seed(maze_of(&made), made.recipe().seed);
        let parsed = mazes::read(text.as_bytes(), &self.reading.given_signs());
        self.reading.file_of("the made maze".to_owned(), parsed).map(Some)
    }
}

impl ReadingArgs {
    /// The options that open `file` in this same way.
    pub fn arguments(&self, file: &str) -> String {
        let options = [
            ("--from", self.from.map(|cell| cell.to_string())),
            ("--to", self.to.map(|cell| cell.to_string())),
            ("--wall", self.wall.as_deref().map(quoted)),
            ("--start", self.start.map(|sign| quoted(&sign.to_string()))),
            ("--goal", self.goal.map(|sign| quoted(&sign.to_string()))),
        ];
        let costs = self.cost.iter().map(|cost| ("--cost", Some(quoted(&cost.to_string()))));
        let given = options
            .into_iter()
            .chain(costs)
            .filter_map(|(option, value)| Some(format!(" {option} {}", value?)));
        format!("--file {}{}", quoted(file), given.collect::<String>())
    }

    pub fn open(&self, path: &Path) -> Result<Opened, Failure> {
        self.to_maze(&self.read(path)?)
    }

    fn read(&self, path: &Path) -> Result<MazeFile, Failure> {
        let given = self.given_signs();
        let is_standard_input = path.as_os_str() == "-";
        // Progress would be drawn over a maze that is being typed.
        let is_typed = is_standard_input && io::stdin().is_terminal();
        let _progress = (!is_typed).then(|| Progress::start("Opening the maze"));
        let (name, parsed) = if is_standard_input {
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
    ) -> Result<MazeFile, Failure> {
        let parsed = Arc::new(parsed.map_err(|error| self.explain(&name, error))?);
        Ok(MazeFile { name, parsed, ends: Ends { from: self.from, to: self.to, may_pick: false } })
    }

    pub fn to_maze(&self, file: &MazeFile) -> Result<Opened, Failure> {
        let (maze, doubts) =
            file.parsed.to_maze(file.ends).map_err(|error| self.explain(&file.name, error))?;
        let sentences: Vec<_> = doubts.iter().map(ToString::to_string).collect();
        Ok(Opened {
            maze,
            remark: (!doubts.is_empty()).then(|| sentences.join(" ")),
            seed: file.parsed.seed,
        })
    }

    fn given_signs(&self) -> GivenSigns {
        GivenSigns {
            walls: self.wall.clone().unwrap_or_default(),
            start: self.start,
            goal: self.goal,
            costs: self.cost.clone(),
        }
    }

    pub fn explain(&self, name: &str, error: ReadError) -> Failure {
        let refuse_end = |cell: Cell, expected: &str| {
            let option = if self.from == Some(cell) { "--from" } else { "--to" };
            Failure::refused(option, expected, &cell.to_string())
        };
        match error {
            ReadError::EndOutside(cell, size) => refuse_end(
                cell,
                &format!("a cell of the {size} maze, from 0,0 to {}", size.area().max),
            ),
            ReadError::ClosedEnd { cell, clues } => {
                Failure::Usage(format!("{}{clues}", refuse_end(cell, "an open cell of the maze")))
            }
            ReadError::SameEnds(_) => {
                Failure::Usage(format!("--from and --to take different cells; {error}"))
            }
            ReadError::GivenTwice(_) => Failure::Usage(error.to_string()),
            _ => Failure::Other(format!("{name}: {error}")),
        }
    }
}
