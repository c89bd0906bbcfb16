//! Gold Hunt, in which each step is called warmer or colder until the player finds the buried gold.

mod aids;
mod hud;
mod input;
mod panel;
mod records;
mod room;
mod state;
#[cfg(test)]
mod tests;
mod view;

use bevy::prelude::*;

pub use state::start;

pub fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, state::plugin, view::plugin, hud::plugin, panel::plugin))
        .add_plugins((room::plugin, aids::plugin, state::saving_plugin));
}
