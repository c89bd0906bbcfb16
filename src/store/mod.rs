//! What is kept on disk.

pub mod mazes;
pub mod saves;
mod whole;

pub use whole::{unused_name, write_whole};
