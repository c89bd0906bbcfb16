//! What is kept on disk.

pub mod mazes;
mod preferences;
mod whole;

pub use preferences::Preferences;
pub use whole::{unused_name, write_whole};
