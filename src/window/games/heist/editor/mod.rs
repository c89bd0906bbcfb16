//! The editor for Heist's rooms. Its `RoomEditor` resource is in `heist/state.rs`, as the editor
//! and the game are saved in one file.

mod hud;
mod input;
mod panel;
mod view;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, view::plugin, hud::plugin, panel::plugin));
}
