//! Opening mazes, exporting them, and the cursor for drawing on them.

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
