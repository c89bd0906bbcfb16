//! The room editor. Its state is with the session's, as they share the shelf and the save.

mod hud;
mod input;
mod panel;
mod view;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, view::plugin, hud::plugin, panel::plugin));
}
