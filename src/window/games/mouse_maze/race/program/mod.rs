//! A user's program as a mouse: running it, and showing what it draws and says.

mod board;
pub(super) mod hud;
mod pace;
pub mod snapshot;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(board::plugin);
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((pace::plugin, snapshot::plugin));
}
