//! Heist's puzzle rooms, the map on which they are chosen, their editor, and what follows the last.

mod card;
mod editor;
mod epilogue;
mod example;
mod files;
mod hud;
mod input;
mod look;
mod map;
mod name_box;
mod panel;
mod route;
mod solving;
mod state;
mod teaching;
#[cfg(test)]
mod tests;
mod view;

use bevy::prelude::*;

pub use state::{RoomOptions, resume, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, state::plugin, view::plugin, hud::plugin, panel::plugin))
        .add_plugins((route::plugin, map::plugin, epilogue::plugin, files::plugin))
        .add_plugins((editor::plugin, example::plugin, solving::plugin, state::saving_plugin));
}
