//! A doubtful file, and the maze that its legend makes as the player changes it.

use std::sync::Arc;

use crate::store::mazes::{Doubt, MazeFile, Meaning, ReadError};
use crate::window::prelude::*;

#[derive(Resource)]
pub struct Preview {
    pub file: MazeFile,
    reading: Job<Reading>,
    /// `None` while a large maze is being worked out.
    pub result: Option<Reading>,
    pub is_new: bool,
}

/// The maze that the legend makes.
type Reading = Result<Readable, String>;

pub struct Readable {
    pub maze: Arc<Maze>,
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
        Arc::make_mut(&mut self.file.parsed).set_meaning(sign, meaning);
        self.reading = start_reading(&self.file);
        self.result = None;
    }

    /// A sign that covers the ground is only ever wall or floor.
    pub fn meaning_after(&self, sign: usize) -> Meaning {
        let is_lone = self.file.parsed.grid.signs[sign].count == 1;
        match self.file.parsed.legend.meanings[sign] {
            Some(Meaning::Floor) if is_lone => Meaning::Start,
            Some(Meaning::Start) => Meaning::Goal,
            Some(Meaning::Wall) => Meaning::Floor,
            Some(Meaning::Floor | Meaning::Goal) | None => Meaning::Wall,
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
            _ => format!("It cannot be opened so: {error}."),
        })?;
        let start = maze.start();
        let way =
            maze.shortest_way().map(|way| [start].into_iter().chain(start.along(way)).collect());
        Ok(Readable { maze: Arc::new(maze), doubts, way })
    })
}

/// The fill and the ink.
pub fn colours_of(meaning: Option<Meaning>) -> (Colour, Colour) {
    match meaning {
        Some(Meaning::Wall) => (palette::by_letter(b't'), palette::INK),
        Some(Meaning::Floor) => (palette::by_letter(b'a'), palette::QUIET_TEXT),
        Some(Meaning::Start) => (palette::DEEP, palette::TEXT),
        Some(Meaning::Goal) => (palette::by_letter(b'x'), palette::TEXT),
        None => (palette::ALERT, palette::INK),
    }
}
