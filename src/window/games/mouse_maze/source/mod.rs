//! The maze itself, in either mode: the editor's cursor, and files.

mod cursor;
mod export;
mod open;
pub mod preview;

use bevy::prelude::*;

pub use export::PrintChoices;
pub use open::{FileOpener, FileReading, MazeRequest, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((cursor::plugin, open::plugin, export::plugin, preview::plugin));
}
