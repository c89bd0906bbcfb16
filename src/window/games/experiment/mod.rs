//! The experiment: a sweep on all cores, plotted as it fills in. Its view is the plots.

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
