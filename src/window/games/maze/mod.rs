//! Mouse Maze. [`state::MazeConfig`] is what the player has asked for, and
//! [`simulation::Simulation`] is the maze and the race that were built from it.

mod camera;
mod editor;
mod files;
mod hud;
mod input;
mod legend;
mod mice;
mod options;
mod overlays;
mod panel;
mod preview;
mod program;
mod searches;
mod simulation;
mod state;
#[cfg(test)]
mod tests;
mod toggle;
mod view;

use bevy::prelude::*;

pub use options::{CommandReader, MazeOptions};
pub use preview::FileReading;
#[cfg(test)]
pub use state::MazeConfig;
pub use state::{ConfigCommand, start};

use crate::window::screen::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_plugins((headless_plugin, overlays::plugin, files::plugin)).add_plugins((
        hud::plugin,
        panel::plugin,
        program::plugin,
        preview::plugin,
        searches::plugin,
        state::saving_plugin,
    ));
}

/// The parts that need no window.
fn headless_plugin(app: &mut App) {
    use MazeSet::*;
    let is_shown = || in_state(Screen::Maze);
    app.configure_sets(
        Update,
        (
            (Keys, Configure, Pointer, Edit, Build, Run, Program, Snapshot)
                .chain()
                .in_set(Phase::Rules)
                .run_if(is_shown()),
            View.in_set(Phase::View).run_if(is_shown()),
            Detail.in_set(Phase::Detail).run_if(is_shown()),
        ),
    )
    .add_plugins((input::plugin, state::plugin, editor::plugin, simulation::plugin))
    .add_plugins((
        mice::plugin,
        view::plugin,
        camera::plugin,
        searches::headless_plugin,
        program::headless_plugin,
    ));
}

/// The order of this game's systems within a frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum MazeSet {
    Keys,
    Configure,
    Pointer,
    Edit,
    Build,
    Run,
    Program,
    Snapshot,
    View,
    Detail,
}
