//! A user's program as a mouse: asking for it, running it, and showing what it draws and says.

mod board;
mod choice;
mod hud;
mod run;
mod snapshot;

use bevy::prelude::*;

pub use choice::{ProgramChoice, Role};
pub use hud::report;
pub use run::{ProgramCommand, ProgramRun};
pub use snapshot::Snapshot;

pub fn plugin(app: &mut App) {
    app.add_plugins(board::plugin);
}

/// The parts that need no window.
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((run::plugin, snapshot::plugin));
}
