//! Saved drawings. A small one is rows of text in `maze.json`. A large one has a file of its own,
//! named after its contents, so that it is written once and read only when it is wanted.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use crate::{
    rules::maze::Maze,
    store::{mazes, write_atomically},
};

const MAX_INLINE_CELLS: usize = 40_000;
const FOLDER: &str = "drawings";

/// A drawing that is kept for undo, and may not have been read yet.
#[derive(Debug, Clone, PartialEq)]
pub enum KeptDrawing {
    Loaded(Arc<Maze>),
    /// With the folder that the saves are in.
    Saved(PathBuf, DrawingEntry),
}

impl KeptDrawing {
    pub fn load(&self) -> io::Result<Arc<Maze>> {
        match self {
            Self::Loaded(maze) => Ok(maze.clone()),
            Self::Saved(folder, entry) => entry.read(folder).map(Arc::new),
        }
    }

    pub(super) fn entry(&self) -> DrawingEntry {
        match self {
            Self::Loaded(maze) => DrawingEntry::of(maze),
            Self::Saved(_, entry) => entry.clone(),
        }
    }
}

/// A drawing as `maze.json` has it.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "EntryJson", into = "EntryJson")]
pub struct DrawingEntry {
    json: EntryJson,
    /// The text of a large drawing that did not come from its file.
    unwritten: Option<Arc<[u8]>>,
}

impl PartialEq for DrawingEntry {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum EntryJson {
    Rows(Vec<String>),
    File {
        file: String,
        #[serde(default, rename = "micromouse")]
        is_micromouse: bool,
    },
}

impl From<DrawingEntry> for EntryJson {
    fn from(entry: DrawingEntry) -> Self {
        entry.json
    }
}

impl TryFrom<EntryJson> for DrawingEntry {
    type Error = io::Error;

    fn try_from(json: EntryJson) -> io::Result<Self> {
        match &json {
            // Read and written afresh, which gives a large drawing of version 1 its own file.
            EntryJson::Rows(rows) => Ok(Self::of(&parse_rows(rows)?)),
            // The file may be deleted later, so its name must not lead out of the folder.
            EntryJson::File { file, .. } if Path::new(file).file_name() != Some(file.as_ref()) => {
                Err(io::Error::other(format!("{file:?} is not the name of a drawing")))
            }
            EntryJson::File { .. } => Ok(Self { json, unwritten: None }),
        }
    }
}

impl DrawingEntry {
    pub(super) fn of(maze: &Maze) -> Self {
        if maze.size().cell_count() <= MAX_INLINE_CELLS {
            let rows = mazes::to_text_keeping_format(maze).lines().map(str::to_owned).collect();
            return Self { json: EntryJson::Rows(rows), unwritten: None };
        }
        let (text, is_micromouse) = (maze.to_marked_text().into_bytes(), maze.is_micromouse());
        // Entries that differ must not share a file, as each deletes its own.
        let mut hasher = DefaultHasher::new();
        (&text, is_micromouse).hash(&mut hasher);
        let file = format!("{:016x}.txt", hasher.finish());
        Self { json: EntryJson::File { file, is_micromouse }, unwritten: Some(text.into()) }
    }

    fn read(&self, folder: &Path) -> io::Result<Maze> {
        let (file, is_micromouse) = match &self.json {
            EntryJson::Rows(rows) => return parse_rows(rows),
            EntryJson::File { file, is_micromouse } => (file, *is_micromouse),
        };
        let unreadable = |why: String| io::Error::other(format!("{FOLDER}/{file}: {why}"));
        let parsed = match &self.unwritten {
            Some(text) => Maze::from_own_text(&String::from_utf8_lossy(text)),
            None => {
                let text = fs::read_to_string(folder.join(FOLDER).join(file));
                Maze::from_own_text(&text.map_err(|error| unreadable(error.to_string()))?)
            }
        };
        let maze = parsed.ok_or_else(|| unreadable("it is not a whole drawing".to_owned()))?;
        Ok(maze.with_thin_walls(is_micromouse))
    }

    fn path(&self, folder: &Path) -> Option<PathBuf> {
        match &self.json {
            EntryJson::Rows(_) => None,
            EntryJson::File { file, .. } => Some(folder.join(FOLDER).join(file)),
        }
    }

    pub(super) fn write_if_missing(&self, folder: &Path) -> io::Result<()> {
        match (self.path(folder), &self.unwritten) {
            (Some(path), Some(text)) if !path.exists() => {
                fs::create_dir_all(folder.join(FOLDER))?;
                write_atomically(&path, text)
            }
            _ => Ok(()),
        }
    }

    /// A file that cannot be deleted only takes up room.
    pub(super) fn delete(&self, folder: &Path) {
        if let Some(path) = self.path(folder) {
            _ = fs::remove_file(path);
        }
    }
}

fn parse_rows(rows: &[String]) -> io::Result<Maze> {
    Maze::from_own_text(&rows.join("\n")).ok_or_else(|| io::Error::other("not a whole drawing"))
}
