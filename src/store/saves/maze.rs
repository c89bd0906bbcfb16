//! Mouse Maze's save, which is derived from its session.

use std::{io, path::Path};

use serde::{Deserialize, Serialize};

use super::{Stored, drawings::DrawingEntry, merge_changes};
use crate::rules::{
    maze::{Mud, Recipe},
    mouse::{BrainKind, Delay},
    mouse_maze::{Drawing, Mode, Origin, Overlays, Session, Setup, TypedProgram},
    search::{Moves, Strategy},
};

#[derive(Debug, Clone, PartialEq)]
pub struct SavedMaze {
    settings: Settings,
    drawing: Option<Drawing>,
    kept: Vec<Drawing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Settings {
    #[serde(flatten)]
    recipe: Recipe,
    #[serde(default)]
    mud: Mud,
    /// The name of the lesson or contest maze on show.
    built_in: Option<String>,
    delay: Delay,
    brains: Vec<BrainKind>,
    /// Empty while the mice are shown.
    #[serde(default)]
    methods: Vec<Strategy>,
    #[serde(default)]
    diagonal: bool,
    #[serde(default)]
    hides_numbers: bool,
    with_player: bool,
    keeps_learning: bool,
    shown: Overlays,
    #[serde(default)]
    program: TypedProgram,
}

impl SavedMaze {
    pub fn of(session: &Session) -> Self {
        let methods = if session.mode == Mode::Mice { &[] } else { session.watched_methods() };
        let settings = Settings {
            recipe: session.source.recipe(),
            mud: session.source.mud(),
            diagonal: session.moves == Moves::Diagonal,
            built_in: session.source.origin().name().map(str::to_owned),
            delay: session.delay,
            brains: session.lineup.brains().to_vec(),
            methods: methods.to_vec(),
            hides_numbers: session.hides_numbers,
            with_player: session.lineup.with_player,
            keeps_learning: session.keeps_learning,
            shown: session.overlays,
            program: session.typed_program.clone(),
        };
        let drawing = session.source.drawing().cloned();
        Self { settings, drawing, kept: session.kept_drawings().to_vec() }
    }

    pub fn into_session(self) -> Session {
        let Self { settings, drawing, kept } = self;
        let is_named = |origin: &Origin| origin.name() == settings.built_in.as_deref();
        let origin = drawing.map(Origin::of).or_else(|| Origin::built_in().find(is_named));
        let mut setup = Setup::new(settings.recipe);
        setup.source =
            setup.source.with_mud(settings.mud).with_origin(origin.unwrap_or(Origin::Generated));
        setup.moves = Moves::diagonal_if(settings.diagonal);
        setup.delay = settings.delay;
        setup.hides_numbers = settings.hides_numbers;
        setup.show_mice(&settings.brains);
        setup.show_searches(&settings.methods);
        setup.lineup.with_player = settings.with_player;
        setup.keeps_learning = settings.keeps_learning;
        setup.overlays = settings.shown;
        setup.typed_program = settings.program;
        Session::new(setup, kept)
    }

    fn to_file(&self) -> MazeFile {
        MazeFile {
            settings: self.settings.clone(),
            drawing: self.drawing.as_ref().map(DrawingEntry::of),
            kept: self.kept.iter().map(DrawingEntry::of).collect(),
            replaced: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct MazeFile {
    #[serde(flatten)]
    settings: Settings,
    drawing: Option<DrawingEntry>,
    /// The latest is last.
    #[serde(default, alias = "set_aside")]
    kept: Vec<DrawingEntry>,
    /// Versions 1 and 2 had the latest of those here.
    #[serde(skip_serializing)]
    replaced: Option<DrawingEntry>,
}

impl MazeFile {
    fn kept(&self) -> impl Iterator<Item = &DrawingEntry> {
        self.kept.iter().chain(&self.replaced)
    }

    fn entries(&self) -> impl Iterator<Item = &DrawingEntry> {
        self.kept().chain(&self.drawing)
    }

    /// Lays this window's changes since `before` over `stored`. Another window's drawing is kept
    /// if it loses its place.
    fn merged(self, before: Option<Self>, stored: &Self) -> io::Result<Self> {
        let settings_before = before.as_ref().map(|before| &before.settings);
        let settings = merge_changes(settings_before, &self.settings, &stored.settings)?;
        let is_unchanged = before.as_ref().is_some_and(|before| before.drawing == self.drawing);
        let drawing = if is_unchanged { &stored.drawing } else { &self.drawing }.clone();

        // Of what is stored, this window may drop only what it has itself let go since `before`.
        let was_mine = |entry| before.iter().flat_map(Self::entries).any(|mine| mine == entry);
        let is_let_go = |entry| was_mine(entry) && self.entries().all(|mine| mine != entry);
        let mut kept = Vec::new();
        for entry in stored.entries() {
            let has_place =
                self.kept.iter().chain(&drawing).chain(&kept).any(|other| other == entry);
            if !has_place && !is_let_go(entry) {
                kept.push(entry.clone());
            }
        }
        kept.extend(self.kept.iter().cloned());
        Ok(Self { settings, drawing, kept, replaced: None })
    }
}

impl Stored for SavedMaze {
    const NAME: &str = "maze";
    const VERSION: u64 = 3;
    type File = MazeFile;

    /// Every drawing is read now, so that none depends on a file that may be deleted later.
    fn from_file(file: MazeFile, folder: &Path, warnings: &mut Vec<String>) -> io::Result<Self> {
        let mut kept = Vec::new();
        for entry in file.kept() {
            match entry.read(folder) {
                Ok(drawing) => kept.push(drawing),
                Err(error) => warnings.push(format!("An earlier drawing cannot be read: {error}.")),
            }
        }
        let drawing = file.drawing.map(|entry| entry.read(folder)).transpose()?;
        Ok(Self { settings: file.settings, drawing, kept })
    }

    fn save(
        &self,
        before: Option<&Self>,
        stored: Option<MazeFile>,
        folder: &Path,
        write: impl FnOnce(&MazeFile) -> io::Result<()>,
    ) -> io::Result<()> {
        let file = match &stored {
            Some(stored) => self.to_file().merged(before.map(Self::to_file), stored)?,
            None => self.to_file(),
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
