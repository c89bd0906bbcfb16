//! Heist's puzzle rooms, the map on which they are chosen, and what follows the last.

mod epilogue;
mod files;
mod hud;
mod input;
mod map;
mod panel;
mod route;
mod state;
#[cfg(test)]
mod tests;
mod view;

use bevy::prelude::*;

pub use state::{RoomOptions, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, state::plugin, view::plugin, hud::plugin, panel::plugin))
        .add_plugins((route::plugin, map::plugin, epilogue::plugin, files::plugin))
        .add_plugins(state::saving_plugin);
}
