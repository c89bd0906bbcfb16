//! What every part of the panel shares: the state that it shows, and the commands that it collects.

use crate::rules::mouse_maze::Session;
use crate::window::games::mouse_maze::{
    prelude::*,
    race::{RaceRun, program::snapshot::Snapshot},
    searches::Searches,
    source::{FileOpener, PrintChoices},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display)]
pub enum Tab {
    #[default]
    Maze,
    View,
    Race,
    Draw,
    Files,
    Code,
}

#[derive(Resource, Default)]
pub struct PanelState {
    pub tab: Tab,
    /// Whether the rest of the panel is open, as the player or one of its tabs has asked.
    pub is_whole: bool,
    pub focuses_program: bool,
}

impl PanelState {
    pub fn open(&mut self, tab: Tab) {
        self.tab = tab;
        self.is_whole = true;
    }
}

pub struct MazePanel<'a> {
    pub session: &'a Session,
    pub playback: &'a Playback,
    pub run: Option<&'a RaceRun>,
    pub searches: Option<&'a Searches>,
    pub snapshot: &'a Snapshot,
    pub follows_mouse: bool,
    pub state: &'a mut PanelState,
    pub opener: &'a mut FileOpener,
    pub printing: &'a mut PrintChoices,
    pub commands: Vec<MazeCommand>,
}

impl MazePanel<'_> {
    pub fn send(&mut self, command: Command) {
        self.commands.push(MazeCommand::Session(command));
    }

    pub fn go_to_tick(&mut self, tick: u64) {
        self.commands.push(MazeCommand::Playback(PlaybackCommand::GoToTick(tick)));
    }
}

/// A list that drops down, as wide as its row.
pub fn drop_down(
    ui: &mut Ui,
    id: &str,
    current: impl Into<egui::WidgetText>,
    add_items: impl FnOnce(&mut Ui),
) -> egui::Response {
    let list = egui::ComboBox::from_id_salt(id).width(ui.available_width());
    list.selected_text(current).show_ui(ui, add_items).response
}
