//! A user's program as a mouse: running it, and showing what it draws and says.

mod annotations;
pub(super) mod hud;
pub mod snapshot;
mod throttle;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins(annotations::plugin);
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((throttle::plugin, snapshot::plugin));
}
