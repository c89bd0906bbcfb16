//! The maze itself, in either mode: where its cells lie on screen, the editor's cursor, and files.

mod boards;
mod cursor;
mod export;
mod open;
pub mod preview;

use bevy::prelude::*;

pub use boards::{Boards, Lens};
pub use export::PrintChoices;
pub use open::{FileOpener, FileReading, MazeRequest, start};

pub fn plugin(app: &mut App) {
    app.add_plugins((cursor::plugin, open::plugin, export::plugin, preview::plugin));
}
