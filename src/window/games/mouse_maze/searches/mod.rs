//! The mode that shows searches side by side, each on its own board.

mod heading;
mod hud;
mod labels;
mod practice;
mod program;
mod run;
mod searcher;
mod state;
mod view;

use bevy::prelude::*;

pub use run::Searches;

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, labels::plugin, hud::plugin, practice::view_plugin));
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((state::plugin, practice::plugin, program::plugin));
}
