//! A doubtful file before it is opened: its grid as read, where a click changes what a sign means.

mod controls;
mod grid;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Ui, vec2},
};

use super::state::ConfigCommand;
use crate::{
    art::{Colour, palette},
    rules::{grid::Cell, maze::Maze, typed::shortened},
    store::mazes::{Doubt, MazeFile, Meaning, ReadError},
    window::{
        platform::{job::Job, wake::Wake},
        screen::{Dialog, Phase},
        ui::{EguiPass, Panels, widgets::Controls},
    },
};

const LEGEND_WIDTH: f32 = 250.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_when_added, take_result).in_set(Phase::View).run_if(resource_exists::<Preview>),
    )
    .add_systems(
        EguiPrimaryContextPass,
        show_dialog.in_set(EguiPass::Dialog).run_if(in_state(Dialog::Preview)),
    )
    .add_systems(OnExit(Dialog::Preview), |mut commands: Commands| {
        commands.remove_resource::<Preview>()
    });
}

/// What came of reading a file for the window.
#[derive(Debug, Clone)]
pub enum FileReading {
    /// With any remark on the ends that were picked for it.
    Clear(Arc<Maze>, Option<String>),
    /// It needs the player's word.
    Doubtful(MazeFile),
}

impl FileReading {
    pub fn of(mut file: MazeFile) -> Result<Self, ReadError> {
        file.ends.may_pick = true;
        match file.parsed.to_maze(file.ends) {
            Ok((maze, doubts)) if !doubts.iter().any(Doubt::is_about_the_file) => Ok(Self::Clear(
                Arc::new(maze),
                doubts.first().map(|doubt| format!("{}.", doubt.choice)),
            )),
            Ok(_) | Err(ReadError::UnclearSigns { .. }) => Ok(Self::Doubtful(file)),
            Err(ReadError::NoRoom) if file.parsed.has_signs_to_choose() => Ok(Self::Doubtful(file)),
            Err(error) => Err(error),
        }
    }
}

#[derive(Resource)]
pub struct Preview {
    file: MazeFile,
    reading: Job<Reading>,
    /// `None` while a large maze is being worked out.
    result: Option<Reading>,
    is_new: bool,
}

/// The maze that the legend makes.
type Reading = Result<Readable, String>;

struct Readable {
    maze: Arc<Maze>,
    doubts: Vec<Doubt>,
    way: Option<Vec<Cell>>,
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

    fn readable(&self) -> Option<&Readable> {
        self.result.as_ref()?.as_ref().ok()
    }

    fn set_meaning(&mut self, sign: usize, meaning: Meaning) {
        Arc::make_mut(&mut self.file.parsed).set_meaning(sign, meaning);
        self.reading = start_reading(&self.file);
        self.result = None;
    }

    /// Returns the maze once the player has chosen to open it.
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, height: f32) -> Option<Arc<Maze>> {
        let (mut change, mut opened) = (None, None);
        ui.horizontal_top(|ui| {
            let room = vec2((ui.available_width() - LEGEND_WIDTH - 16.0).max(100.0), height);
            let clicked = self.grid(ui, room);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                change = self
                    .legend(ui, height)
                    .or(clicked.map(|sign| (sign, self.meaning_after(sign))));
                opened = self.verdict(ui, controls);
            });
        });
        if let Some((sign, meaning)) = change {
            self.set_meaning(sign, meaning);
        }
        opened
    }

    /// A sign that covers the ground is only ever wall or floor.
    fn meaning_after(&self, sign: usize) -> Meaning {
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
fn colours_of(meaning: Option<Meaning>) -> (Colour, Colour) {
    match meaning {
        Some(Meaning::Wall) => (palette::by_letter(b't'), palette::INK),
        Some(Meaning::Floor) => (palette::by_letter(b'a'), palette::QUIET_TEXT),
        Some(Meaning::Start) => (palette::DEEP, palette::TEXT),
        Some(Meaning::Goal) => (palette::by_letter(b'x'), palette::TEXT),
        None => (palette::ALERT, palette::INK),
    }
}

fn show_when_added(
    mut preview: ResMut<Preview>,
    mut dialog: ResMut<NextState<Dialog>>,
    mut wake: ResMut<Wake>,
) {
    if std::mem::take(&mut preview.is_new) {
        NextState::set_if_neq(&mut dialog, Dialog::Preview);
        wake.now();
    }
}

fn take_result(mut preview: ResMut<Preview>, mut wake: ResMut<Wake>) {
    preview.take_result(&mut wake);
}

fn show_dialog(
    mut panels: Panels,
    mut preview: If<ResMut<Preview>>,
    mut commands: MessageWriter<ConfigCommand>,
    mut dialog: ResMut<NextState<Dialog>>,
) {
    let name = Path::new(&preview.file.name).file_name().unwrap_or_default().to_string_lossy();
    let title = format!("Reading {}", shortened(&name, 28));
    let mut opened = None;
    panels.dialog(&title, |ui, controls| {
        let height = (ui.ctx().viewport_rect().height() - 130.0).clamp(200.0, 520.0);
        opened = preview.show(ui, controls, height);
    });
    if let Some(maze) = opened {
        commands.write(ConfigCommand::Open(maze, preview.file.parsed.seed));
        dialog.set(Dialog::None);
    }
}
