//! Tests of saving and loading, and what they share.

mod damage;
mod old_formats;
mod random_windows;
mod two_windows;

use std::{fs, sync::Arc};

use super::*;
use crate::rules::{
    day::Day,
    grid::{Cell, Grid, Size},
    heist::{self, NamedRoom, RoomId, RoomName},
    hunt::{BoardSize, HuntAttempt},
    maze::{Maze, MazeSize, Recipe},
    mouse::Delay,
    mouse_maze::{Command, Session},
    records::HuntRecord,
    search::{Method, Moves},
    seed::Seed,
};

/// Makes a save folder with a copy of `tests/data/{samples}`, which every release must open.
fn copy_of(samples: &str) -> (tempfile::TempDir, SaveFolder) {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(samples);
    for inner in ["", "drawings"] {
        for file in fs::read_dir(samples.join(inner)).into_iter().flatten().map(Result::unwrap) {
            if file.path().is_file() {
                fs::create_dir_all(folder.path().join(inner)).unwrap();
                fs::copy(file.path(), folder.path().join(inner).join(file.file_name())).unwrap();
            }
        }
    }
    let home = SaveFolder::at(folder.path());
    (folder, home)
}

/// Loads a value, and checks that saving and loading it again loses nothing.
fn reloaded<T: Stored + std::fmt::Debug>(home: &SaveFolder) -> T {
    let mut warnings = Vec::new();
    let loaded: T = home.load(&mut warnings).unwrap_or_else(|| panic!("{warnings:?}"));
    home.save(&loaded, None, &mut warnings).unwrap();
    assert_eq!((home.load(&mut warnings), warnings), (Some(loaded.clone()), Vec::new()));
    loaded
}

/// Stands in for a running game, which loads a file and then saves each change to it.
struct Window<'a, T> {
    home: &'a SaveFolder,
    saved: T,
}

impl<'a, T: Stored> Window<'a, T> {
    fn launch(home: &'a SaveFolder) -> Self {
        Self { home, saved: load(home) }
    }

    fn change(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.saved.clone();
        change(&mut self.saved);
        self.home.save(&self.saved, Some(&before), &mut Vec::new()).unwrap();
    }
}

fn load<T: Stored>(home: &SaveFolder) -> T {
    home.load(&mut Vec::new()).unwrap()
}

fn drawing(side: u16, seed: u64) -> Arc<Maze> {
    let size = MazeSize::new(side, side).unwrap();
    Arc::new(Recipe { size, ..Recipe::new(Seed(seed)) }.generate())
}

impl Window<'_, SavedMaze> {
    fn apply(&mut self, command: Command) {
        self.change(|saved| {
            let mut session = saved.clone().into_session();
            session.apply(command, &[]);
            *saved = SavedMaze::of(&session);
        });
    }

    fn open(&mut self, maze: &Arc<Maze>) {
        self.apply(Command::Open(maze.clone(), None));
    }
}

fn turn_counts(session: &heist::Session) -> Vec<usize> {
    session.attempts().map(|(_, attempt)| attempt.turn_count()).collect()
}

fn session(home: &SaveFolder) -> Session {
    load::<SavedMaze>(home).into_session()
}

fn kept(session: &Session) -> Vec<Arc<Maze>> {
    session.kept_drawings().iter().map(|kept| kept.maze.clone()).collect()
}
