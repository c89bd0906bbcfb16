//! The experiment: a sweep, which runs brains and searches on many mazes at each density of wall.
//! It uses all cores, and is plotted as it fills in.

mod hud;
mod input;
mod legend;
mod panel;
mod plots;
mod state;

use bevy::prelude::*;

pub use state::OpenMaze;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, state::plugin, hud::plugin, panel::plugin));
}
