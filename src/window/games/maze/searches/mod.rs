//! Searches, side by side.

mod hud;
mod notes;
mod state;
mod view;

use bevy::prelude::*;

pub use state::Searches;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, notes::plugin, hud::plugin));
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins(state::plugin);
}
