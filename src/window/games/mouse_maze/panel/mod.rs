//! The maze's panel: at first only the few controls that matter most, and the rest on request.

mod boards;
pub(super) mod context;
mod program;
mod race;
mod tabs;
mod top;

use super::{
    camera::FollowsMouse,
    prelude::*,
    race::{RaceRun, program::snapshot::Snapshot},
    searches::Searches,
    source::{FileOpener, PrintChoices},
};
use crate::rules::mouse_maze::Options;
use context::{MazePanel, PanelState, Tab};

pub fn plugin(app: &mut App) {
    app.init_resource::<PanelState>()
        .add_systems(Update, (toggle_whole_panel, turn_to_tab).chain().in_set(MazeSet::View));
    add_panel(app, Screen::Maze, show_panel);
}

/// The panel is as the player last left it, except that the lessons start with their short one.
fn toggle_whole_panel(
    mut commands: MessageReader<MazeCommand>,
    mut state: ResMut<PanelState>,
    mut prefs: ResMut<Prefs>,
    session: Res<MazeSession>,
    mut was_lesson: Local<bool>,
) {
    let is_lesson = session.source.lesson().is_some();
    if !is_lesson {
        state.is_whole |= prefs.shows_whole_panel;
    } else if !*was_lesson {
        state.is_whole = false;
    }
    *was_lesson = is_lesson;
    for command in commands.read() {
        if let MazeCommand::ToggleWholePanel = command {
            state.is_whole = !state.is_whole;
            if !is_lesson {
                prefs.shows_whole_panel = state.is_whole;
            }
        }
    }
}

/// Turns to the tab for whatever has just begun.
fn turn_to_tab(
    mut commands: MessageReader<MazeCommand>,
    mut state: ResMut<PanelState>,
    session: Res<MazeSession>,
    opener: Res<FileOpener>,
    mut was_race: Local<bool>,
) {
    let is_race = session.lineup.is_race();
    if opener.asks_for_path {
        state.open(Tab::Files);
    } else if is_race && !*was_race {
        state.tab = Tab::Race;
    } else if session.is_added() && session.program().is_some() {
        state.open(Tab::Code);
    }
    *was_race = is_race;
    for command in commands.read() {
        state.focuses_program |= matches!(command, MazeCommand::ShowProgramBox);
        let tab = match command {
            MazeCommand::Session(Command::ToggleDrawing) if session.tool() == Tool::Draw => {
                Tab::Draw
            }
            MazeCommand::Session(Command::ApplyOptions(Options { program: Some(_), .. }))
            | MazeCommand::ShowProgramBox => Tab::Code,
            MazeCommand::GoToMistake if session.program().is_some() => Tab::Code,
            MazeCommand::ShowPrinting => Tab::Files,
            _ => continue,
        };
        state.open(tab);
    }
}

fn show_panel(
    mut panels: Panels,
    session: Res<MazeSession>,
    playback: Res<Playback>,
    run: Option<Res<RaceRun>>,
    searches: Option<Res<Searches>>,
    snapshot: Res<Snapshot>,
    follows_mouse: Res<FollowsMouse>,
    mut state: ResMut<PanelState>,
    mut opener: ResMut<FileOpener>,
    mut printing: ResMut<PrintChoices>,
    mut commands: MessageWriter<MazeCommand>,
) {
    let mut panel = MazePanel {
        session: &session,
        playback: &playback,
        run: run.as_deref(),
        searches: searches.as_deref(),
        snapshot: &snapshot,
        follows_mouse: follows_mouse.0,
        state: &mut state,
        opener: &mut opener,
        printing: &mut printing,
        commands: Vec::new(),
    };
    let title = if session.lesson().is_some() { "Lesson" } else { "Mouse Maze" };
    panels.docked(title, |ui, controls| panel.show(ui, controls));
    commands.write_batch(panel.commands);
}
