//! What surrounds the games: the title, the help, the settings, and going between screens.

mod help;
mod navigation;
mod settings;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, title::plugin, help::plugin, settings::plugin));
}
