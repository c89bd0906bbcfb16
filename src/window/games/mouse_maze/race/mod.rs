//! The mice: brains, a user's program and the player, alone or in a race.

mod hud;
mod legend;
pub mod mice;
mod overlays;
pub mod program;
mod run;
pub mod view;

use bevy::prelude::*;

pub use legend::badge_of;
pub use run::RaceRun;

pub fn plugin(app: &mut App) {
    app.add_plugins((overlays::plugin, hud::plugin, program::plugin));
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((run::plugin, mice::plugin, view::plugin, program::headless_plugin));
}
