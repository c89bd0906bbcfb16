//! Searches, side by side.

mod heading;
mod hud;
mod notes;
mod run;
mod state;
mod view;

use bevy::prelude::*;

pub use run::Searches;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, notes::plugin, hud::plugin));
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins(state::plugin);
}
