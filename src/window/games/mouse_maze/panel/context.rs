//! What the panel shows, and what its controls have asked for other than by an action.

use bevy::prelude::*;

use crate::{
    rules::mouse_maze::{Command, Session},
    window::games::mouse_maze::{
        command::{MazeCommand, PlaybackCommand},
        playback::Playback,
        race::{RaceRun, program::snapshot::Snapshot},
        searches::Searches,
        source::{FileOpener, PrintChoices},
    },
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
    pub focuses_program: bool,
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
