//! The files of the mazes that the player has drawn. Each drawing has a file of its own, named
//! after its id, so that it is written only once.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::files::{to_text, unused_name, write_atomically};
use crate::rules::{maze::Maze, source::Drawing};

const FOLDER: &str = "drawings";

/// The entry in `maze.json` that names a drawing's file.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "EntryJson", into = "EntryJson")]
pub struct DrawingEntry {
    id: u64,
    has_thin_walls: bool,
    /// The drawing itself, if it is in memory. Otherwise it has to be read from its file.
    drawing: Option<Drawing>,
}

impl PartialEq for DrawingEntry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum EntryJson {
    /// Versions 1 and 2 had drawings in `maze.json` itself.
    Rows(Vec<String>),
    File {
        file: String,
        #[serde(default)]
        micromouse: bool,
    },
}

impl From<DrawingEntry> for EntryJson {
    fn from(entry: DrawingEntry) -> Self {
        Self::File { file: entry.file_name(), micromouse: entry.has_thin_walls }
    }
}

impl TryFrom<EntryJson> for DrawingEntry {
    type Error = String;

    fn try_from(json: EntryJson) -> Result<Self, String> {
        match json {
            EntryJson::Rows(rows) => {
                let maze = Maze::from_own_text(&rows.join("\n")).ok_or("a drawing is not whole")?;
                // The id is a hash of the rows, so that it is the same at every reading.
                let id = BuildHasherDefault::<DefaultHasher>::default().hash_one(&rows);
                Ok(Self::of(&Drawing { id, maze: maze.into() }))
            }
            EntryJson::File { file, micromouse } => {
                let id = file.strip_suffix(".txt").and_then(|id| u64::from_str_radix(id, 16).ok());
                let id = id.ok_or_else(|| format!("{file:?} is not the name of a drawing"))?;
                Ok(Self { id, has_thin_walls: micromouse, drawing: None })
            }
        }
    }
}

impl DrawingEntry {
    pub fn of(drawing: &Drawing) -> Self {
        let has_thin_walls = drawing.maze.has_thin_walls();
        Self { id: drawing.id, has_thin_walls, drawing: Some(drawing.clone()) }
    }

    fn file_name(&self) -> String {
        format!("{:016x}.txt", self.id)
    }

    fn path(&self, folder: &Path) -> PathBuf {
        folder.join(FOLDER).join(self.file_name())
    }

    pub fn exists(&self, folder: &Path) -> bool {
        self.drawing.is_some() || self.path(folder).exists()
    }

    /// Returns the drawing, or a phrase that tells the user why not. A damaged file is renamed.
    pub fn read(&self, folder: &Path) -> Result<Drawing, String> {
        if let Some(drawing) = &self.drawing {
            return Ok(drawing.clone());
        }
        let path = self.path(folder);
        let name = format!("{FOLDER}/{}", self.file_name());
        let bytes = fs::read(&path).map_err(|error| format!("{name}: {error}"))?;
        let Some(maze) = to_text(&bytes).ok().and_then(|text| Maze::from_own_text(&text)) else {
            _ = fs::rename(&path, unused_name(&path.with_extension("damaged.txt")));
            return Err(format!("{name} is not a whole drawing, and has been set aside"));
        };
        Ok(Drawing { id: self.id, maze: maze.with_thin_walls(self.has_thin_walls).into() })
    }

    pub fn write_if_missing(&self, folder: &Path) -> io::Result<()> {
        match &self.drawing {
            Some(drawing) if !self.path(folder).exists() => {
                fs::create_dir_all(folder.join(FOLDER))?;
                write_atomically(&self.path(folder), drawing.maze.to_own_text().as_bytes())
            }
            _ => Ok(()),
        }
    }

    /// Ignores failure, as a file that is left behind only takes up space.
    pub fn delete(&self, folder: &Path) {
        _ = fs::remove_file(self.path(folder));
    }
}
