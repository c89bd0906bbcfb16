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
    job: Job<Reading>,
    /// `None` while a large maze is being worked out.
    pub reading: Option<Reading>,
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
        Self { job: start_reading(&file), file, reading: None, is_new: true }
    }

    pub fn take_result(&mut self, wake: &mut Wake) {
        if let Some(reading) = self.job.take(wake) {
            self.reading = Some(reading);
            wake.now();
        }
    }

    pub fn readable(&self) -> Option<&Readable> {
        self.reading.as_ref()?.as_ref().ok()
    }

    /// Changes what the signs mean, and reads the file again.
    pub fn change(&mut self, change: impl FnOnce(&mut ParsedMaze)) {
        change(Arc::make_mut(&mut self.file.parsed));
        self.job = start_reading(&self.file);
        self.reading = None;
    }

    /// The meaning that a click gives a sign next: wall, floor, rough ground, then start and goal
    /// if the sign occurs only once. A sign that is a number is offered as that cost.
    pub fn meaning_after(&self, index: usize) -> Meaning {
        let sign = &self.file.parsed.grid.signs[index];
        let as_number = sign.symbol.to_string().parse().ok().and_then(Cost::new);
        let rough_cost = as_number.filter(|&cost| cost > Cost::FLOOR).unwrap_or(Cost::MUD);
        match self.file.parsed.legend.meanings[index] {
            Some(Meaning::Wall) => Meaning::Floor,
            Some(Meaning::Floor) => Meaning::Cost(rough_cost),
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
