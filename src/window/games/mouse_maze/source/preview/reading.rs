//! The state of the preview: a file, and the maze that results from the meaning (wall, floor and so
//! on) that the player gives each *sign*, or symbol, in it.

use std::sync::Arc;

use crate::arguments::remedies;
use crate::formats::mazes::{Doubt, MazeFile, Meaning, ParsedMaze, ReadError};
use crate::rules::maze::Cost;
use crate::window::prelude::*;

#[derive(Resource)]
pub struct Preview {
    pub file: MazeFile,
    reading: Job<Reading>,
    /// `None` while a large maze is being worked out.
    pub result: Option<Reading>,
    /// True until the dialog has been opened for this preview.
    pub is_new: bool,
}

/// The maze that the chosen meanings make, or why they make none.
type Reading = Result<Readable, String>;

pub struct Readable {
    pub maze: Arc<Maze>,
    /// The guesses that were made in reading the file.
    pub doubts: Vec<Doubt>,
    pub way: Option<Vec<Cell>>,
}

impl Preview {
    pub fn new(file: MazeFile) -> Self {
        Self { reading: start_reading(&file), file, result: None, is_new: true }
    }

    pub fn take_result(&mut self, wake: &mut Wake) {
        if let Some(result) = self.reading.take(wake) {
            self.result = Some(result);
            wake.now();
        }
    }

    pub fn readable(&self) -> Option<&Readable> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn set_meaning(&mut self, sign: usize, meaning: Meaning) {
        self.change(|parsed| parsed.set_meaning(sign, meaning));
    }

    pub fn change(&mut self, change: impl FnOnce(&mut ParsedMaze)) {
        change(Arc::make_mut(&mut self.file.parsed));
        self.reading = start_reading(&self.file);
        self.result = None;
    }

    /// The meaning that a click gives a sign next: wall, floor, rough ground, then start and goal
    /// if the sign occurs only once. A sign that is a number is offered as that cost.
    pub fn meaning_after(&self, index: usize) -> Meaning {
        let sign = &self.file.parsed.grid.signs[index];
        let own_cost = sign.symbol.to_string().parse().ok().and_then(Cost::new);
        match self.file.parsed.legend.meanings[index] {
            Some(Meaning::Wall) => Meaning::Floor,
            Some(Meaning::Floor) => Meaning::Cost(
                own_cost.filter(|&own_cost| own_cost > Cost::FLOOR).unwrap_or(Cost::MUD),
            ),
            Some(Meaning::Cost(_)) if sign.count == 1 => Meaning::Start,
            Some(Meaning::Start) => Meaning::Goal,
            Some(Meaning::Cost(_) | Meaning::Goal) | None => Meaning::Wall,
        }
    }
}

fn start_reading(MazeFile { parsed, ends, .. }: &MazeFile) -> Job<Reading> {
    let (parsed, ends) = (parsed.clone(), *ends);
    Job::inline_if_small(parsed.grid.cells.size().cell_count(), move || {
        let (maze, doubts) = parsed.to_maze(ends).map_err(|error| match error {
            ReadError::UnclearSigns { .. } if parsed.legend.meanings.contains(&None) => {
                "Choose what the pink signs mean.".to_owned()
            }
            ReadError::UnclearSigns { .. } => "There is more than one start.".to_owned(),
            _ => format!("It cannot be opened so: {}.", remedies::explain(&error)),
        })?;
        let start = maze.start();
        let way =
            maze.shortest_way().map(|way| [start].into_iter().chain(start.along(way)).collect());
        Ok(Readable { maze: Arc::new(maze), doubts, way })
    })
}

/// The background and text colours for a sign with this meaning.
pub fn colours_of(meaning: Option<Meaning>) -> (Colour, Colour) {
    match meaning {
        Some(Meaning::Wall) => (palette::by_letter(b't'), palette::INK),
        Some(Meaning::Floor) => (palette::by_letter(b'a'), palette::QUIET_TEXT),
        Some(Meaning::Cost(_)) => (palette::by_letter(b'A'), palette::TEXT),
        Some(Meaning::Start) => (palette::DEEP, palette::TEXT),
        Some(Meaning::Goal) => (palette::by_letter(b'x'), palette::TEXT),
        None => (palette::ALERT, palette::INK),
    }
}
