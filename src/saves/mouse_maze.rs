//! Mouse Maze's save: the settings in `maze.json`, and the player's drawings in files beside it.

use std::{io, path::Path};

use serde::{Deserialize, Serialize};

use super::{Stored, drawings::DrawingEntry, merge_changes, works::Works};
use crate::rules::{
    maze::{Mud, Recipe},
    mouse::{BrainKind, Delay},
    mouse_maze::{Overlays, Session, Setup, TypedProgram},
    search::{Moves, Strategy},
    seed::Seed,
    source::{Drawing, Origin},
};

#[derive(Debug, Clone, PartialEq)]
pub struct SavedMaze {
    settings: Settings,
    drawing: Option<Drawing>,
    /// The drawings that other mazes have replaced, which undo can bring back.
    kept: Vec<Drawing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Settings {
    #[serde(flatten)]
    recipe: Recipe,
    #[serde(default)]
    mud: Mud,
    /// The name of the lesson or contest maze on show, if it is one.
    built_in: Option<String>,
    delay: Delay,
    brains: Vec<BrainKind>,
    /// The searches on show. This is empty while the mice are shown.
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
    /// Returns the state that a first launch starts from.
    pub fn fresh() -> Self {
        Self::of(&Session::new(Setup::new(Recipe::new(Seed::fresh())), Vec::new()))
    }

    pub fn of(session: &Session) -> Self {
        let settings = Settings {
            recipe: session.source.recipe(),
            mud: session.source.mud(),
            diagonal: session.moves == Moves::Diagonal,
            built_in: session.source.origin().name().map(str::to_owned),
            delay: session.delay,
            brains: session.lineup.brains().to_vec(),
            methods: session.strategies_to_save().to_vec(),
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

    fn entries(&self) -> Works<DrawingEntry> {
        let current = self.drawing.as_ref().map(DrawingEntry::of);
        Works { current, kept: self.kept.iter().map(DrawingEntry::of).collect() }
    }
}

/// The contents of `maze.json`.
#[derive(Serialize, Deserialize)]
pub struct MazeJson {
    #[serde(flatten)]
    settings: Settings,
    drawing: Option<DrawingEntry>,
    /// The replaced drawings, the latest last.
    #[serde(default, alias = "set_aside")]
    kept: Vec<DrawingEntry>,
    /// Versions 1 and 2 stored the latest replaced drawing here.
    #[serde(skip_serializing)]
    replaced: Option<DrawingEntry>,
}

impl MazeJson {
    fn new(settings: Settings, Works { current, kept }: Works<DrawingEntry>) -> Self {
        Self { settings, drawing: current, kept, replaced: None }
    }

    /// Lists the drawings, leaving out any whose file has gone.
    fn entries(&self, folder: &Path) -> Works<DrawingEntry> {
        let kept = self.kept.iter().chain(&self.replaced).filter(|entry| entry.exists(folder));
        let current = self.drawing.clone().filter(|entry| entry.exists(folder));
        Works { current, kept: kept.cloned().collect() }
    }
}

impl Stored for SavedMaze {
    const NAME: &str = "maze";
    const VERSION: u64 = 3;
    type File = MazeJson;

    fn blank_file() -> Option<MazeJson> {
        let fresh = Self::fresh();
        Some(MazeJson::new(fresh.settings.clone(), fresh.entries()))
    }

    /// Every drawing is read now, so that none depends on a file that may be deleted later.
    fn from_file(file: MazeJson, folder: &Path, warnings: &mut Vec<String>) -> Self {
        let mut read = |entry: &DrawingEntry| {
            let warn =
                |why| warnings.push(format!("A drawing cannot be read: {why}. The rest is kept."));
            entry.read(folder).map_err(warn).ok()
        };
        let kept = file.kept.iter().chain(&file.replaced).filter_map(&mut read).collect();
        Self { drawing: file.drawing.as_ref().and_then(read), settings: file.settings, kept }
    }

    fn save(
        &self,
        before: Option<&Self>,
        stored: Option<MazeJson>,
        folder: &Path,
        write: impl FnOnce(&MazeJson) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut settings = self.settings.clone();
        let mut entries = self.entries();
        let mut old_entries = Vec::new();
        if let Some(stored) = stored {
            let settings_before = before.map(|before| &before.settings);
            settings = merge_changes(settings_before, &settings, &stored.settings)?;
            let stored_entries = stored.entries(folder);
            entries = entries.merged(before.map(Self::entries).as_ref(), &stored_entries);
            old_entries.extend(stored_entries.all().cloned());
        }
        // The drawings are written first, so that `maze.json` never names a missing file.
        entries.all().try_for_each(|entry| entry.write_if_missing(folder))?;
        write(&MazeJson::new(settings, entries.clone()))?;
        // Delete the files of the drawings that `maze.json` no longer names.
        old_entries.retain(|entry| !entries.contains(entry));
        old_entries.iter().for_each(|entry| entry.delete(folder));
        Ok(())
    }
}
