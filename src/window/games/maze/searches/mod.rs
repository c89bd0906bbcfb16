//! Searches, side by side. While any is chosen, they take the place of the mice.

mod boards;
mod hud;
mod notes;
mod state;
mod view;

use bevy::prelude::*;

pub use boards::Boards;
pub use hud::report;
pub use state::Searches;

pub fn headless_plugin(app: &mut App) {
    app.init_resource::<Boards>().add_plugins(state::plugin);
}

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, notes::plugin));
}
