//! The rules of the games. Nothing here knows of Bevy, egui, files or the clock.

pub mod blackout;
pub mod board_size;
pub mod day;
pub mod editing;
pub mod grid;
pub mod heist;
pub mod hunt;
pub mod maze;
pub mod mouse;
pub mod mouse_maze;
pub mod parse;
pub mod plots;
pub mod protocol;
pub mod records;
pub mod search;
pub mod seed;
pub mod source;
pub mod sweep;
#[cfg(test)]
pub mod testing;
pub mod walking;
pub mod wording;
