//! Mouse Maze. It has two modes, which never import each other: `race` shows mice, and `searches`
//! shows search algorithms. `state` holds the rules' session, and is its only writer. `source`
//! opens and exports mazes, and `process` runs a user's program.

mod boards;
mod camera;
mod command;
mod hud;
mod input;
mod main_actions;
mod panel;
mod picture;
mod playback;
mod prelude;
mod process;
mod race;
mod schedule;
mod searches;
mod source;
mod state;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use command::MazeCommand;
pub use source::{MazeRequest, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((headless_plugin, state::saving_plugin, source::plugin)).add_plugins((
        race::plugin,
        searches::plugin,
        panel::plugin,
        picture::plugin,
    ));
}

/// The parts that need no window.
fn headless_plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, input::plugin, state::plugin, camera::plugin))
        .add_plugins((race::headless_plugin, searches::headless_plugin));
}
