//! The maze itself, in either mode: the editor's cursor, and files.

mod cursor;
mod export;
mod open;
pub mod preview;

use bevy::prelude::*;

pub use export::PrintChoices;
#[cfg(test)]
pub use open::FileReading;
pub use open::{FileOpener, MazeRequest, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((cursor::plugin, open::plugin, export::plugin, preview::plugin));
}
