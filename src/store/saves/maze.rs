//! Mouse Maze's settings, with the drawings that go with them.

use std::{io, path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    Stored,
    drawings::{DrawingEntry, KeptDrawing},
    merge_changes,
};
use crate::rules::{
    maze::{Maze, MazeSource, Recipe},
    mouse::{BrainKind, Delay},
    search::{Method, lessons},
    typed::distinct,
};
use crate::store::mazes::contest;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MazeSettings {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub delay: Delay,
    /// Never empty. The first is the one that the overlays show.
    #[serde(deserialize_with = "distinct_brains")]
    pub brains: Vec<BrainKind>,
    /// While there are any, they are shown in place of the mice.
    #[serde(default, deserialize_with = "distinct_methods")]
    pub methods: Vec<Method>,
    pub with_player: bool,
    pub keeps_learning: bool,
    pub shown: Overlays,
    #[serde(default, rename = "program")]
    pub typed_program: TypedProgram,
    /// A maze that was drawn or opened, which stands in for the recipe's.
    #[serde(skip)]
    pub drawing: Option<Arc<Maze>>,
    /// The drawing that another maze last replaced.
    #[serde(skip)]
    replaced: Option<KeptDrawing>,
    /// Drawings that one window saved and another then saved over, the latest last.
    #[serde(skip)]
    set_aside: Vec<KeptDrawing>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlays {
    pub known: bool,
    #[serde(rename = "mind")]
    pub plan: bool,
    pub heat: bool,
    pub shortest: bool,
}

/// The text in the panel's boxes. It is only text: nothing runs it until the player asks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedProgram {
    pub command: String,
    pub dir: String,
}

impl MazeSettings {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            delay: Delay::default(),
            brains: vec![BrainKind::default()],
            methods: Vec::new(),
            with_player: false,
            keeps_learning: true,
            shown: Overlays::default(),
            typed_program: TypedProgram::default(),
            drawing: None,
            replaced: None,
            set_aside: Vec::new(),
        }
    }

    pub fn source(&self) -> MazeSource {
        MazeSource { recipe: self.recipe, drawing: self.drawing.clone() }
    }

    /// Asks for a generated maze, in place of any drawing.
    pub fn generate(&mut self, recipe: Recipe) {
        self.recipe = recipe;
        // A built-in maze can always be had again, and must not push out the player's own maze.
        let is_own = |maze: &Arc<Maze>| {
            lessons::index_of(maze).is_none() && contest::name_of(maze).is_none()
        };
        if let Some(drawing) = self.drawing.take().filter(is_own) {
            self.replaced = Some(KeptDrawing::Loaded(drawing));
        }
    }

    pub fn open(&mut self, maze: Arc<Maze>) {
        self.generate(self.recipe);
        self.drawing = Some(maze);
    }

    /// The drawings that undo can bring back from earlier launches, the first to come back last.
    pub fn kept_drawings(&self) -> Vec<KeptDrawing> {
        self.set_aside.iter().chain(&self.replaced).cloned().collect()
    }

    fn to_file_alone(&self) -> MazeFile {
        MazeFile {
            settings: self.clone(),
            drawing: self.drawing.as_deref().map(DrawingEntry::of),
            replaced: self.replaced.as_ref().map(KeptDrawing::entry),
            set_aside: Vec::new(),
        }
    }
}

fn distinct_brains<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<BrainKind>, D::Error> {
    let brains = Vec::<BrainKind>::deserialize(from)?;

    if brains.is_empty() || distinct(&brains) != brains {
        return Err(serde::de::Error::custom("expected one or more different brains"));
    }
    Ok(brains)
}

fn distinct_methods<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<Method>, D::Error> {
    Ok(distinct(&Vec::deserialize(from)?))
}

/// Version 1 had every drawing as rows, and none set aside.
#[derive(Serialize, Deserialize)]
pub struct MazeFile {
    #[serde(flatten)]
    settings: MazeSettings,
    drawing: Option<DrawingEntry>,
    replaced: Option<DrawingEntry>,
    #[serde(default)]
    set_aside: Vec<DrawingEntry>,
}

impl MazeFile {
    fn in_use(&self) -> impl Iterator<Item = &DrawingEntry> {
        self.drawing.iter().chain(&self.replaced)
    }

    fn entries(&self) -> impl Iterator<Item = &DrawingEntry> {
        self.in_use().chain(&self.set_aside)
    }

    /// Lays this window's changes since `before` over `stored`. A drawing that this window has
    /// never seen is another's, and is set aside if it loses its place.
    fn merged(self, before: Option<Self>, stored: &Self) -> io::Result<Self> {
        let pick = |field: fn(&Self) -> &Option<DrawingEntry>| match &before {
            Some(before) if field(before) == field(&self) => field(stored).clone(),
            _ => field(&self).clone(),
        };
        let settings_before = before.as_ref().map(|before| &before.settings);
        let mut merged = Self {
            settings: merge_changes(settings_before, &self.settings, &stored.settings)?,
            drawing: pick(|file| &file.drawing),
            replaced: pick(|file| &file.replaced),
            set_aside: Vec::new(),
        };
        let is_seen = |entry| before.iter().flat_map(Self::in_use).any(|seen| seen == entry);
        let unseen = stored.in_use().filter(|&entry| !is_seen(entry));
        for entry in stored.set_aside.iter().chain(unseen) {
            if merged.entries().all(|kept| kept != entry) {
                merged.set_aside.push(entry.clone());
            }
        }
        Ok(merged)
    }
}

impl Stored for MazeSettings {
    const NAME: &str = "maze";
    const VERSION: u64 = 2;
    type File = MazeFile;

    fn from_file(file: MazeFile, folder: &Path) -> io::Result<Self> {
        let kept = |entry| KeptDrawing::Saved(folder.to_owned(), entry);
        Ok(Self {
            drawing: file.drawing.map(|entry| kept(entry).load()).transpose()?,
            replaced: file.replaced.map(kept),
            set_aside: file.set_aside.into_iter().map(kept).collect(),
            ..file.settings
        })
    }

    fn save(
        &self,
        before: Option<&Self>,
        stored: Option<MazeFile>,
        folder: &Path,
        write: impl FnOnce(&MazeFile) -> io::Result<()>,
    ) -> io::Result<()> {
        let file = match &stored {
            Some(stored) => self.to_file_alone().merged(before.map(Self::to_file_alone), stored)?,
            None => self.to_file_alone(),
        };
        // The drawings first, so that the settings never name one that is not there.
        file.entries().try_for_each(|entry| entry.write_if_missing(folder))?;
        write(&file)?;
        for entry in stored.iter().flat_map(MazeFile::entries) {
            if file.entries().all(|kept| kept != entry) {
                entry.delete(folder);
            }
        }
        Ok(())
    }
}
