//! Opening mazes, exporting them, and the marks that help to edit them.

mod editor_marks;
mod export;
mod open;
pub mod preview;

use bevy::prelude::*;

pub use export::PrintChoices;
#[cfg(test)]
pub use open::FileReading;
pub use open::{FileOpener, MazeRequest, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((editor_marks::plugin, open::plugin, export::plugin, preview::plugin));
}
