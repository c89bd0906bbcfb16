//! Blackout, and the map on which its levels are chosen.

mod card;
mod darkness;
mod hud;
mod input;
mod map;
mod panel;
mod state;
#[cfg(test)]
mod tests;
mod view;

use bevy::prelude::*;

pub use state::{BlackoutOptions, resume, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, state::plugin, view::plugin, hud::plugin, panel::plugin))
        .add_plugins((map::plugin, darkness::plugin, state::saving_plugin));
}
