//! What is kept on disk.

pub mod mazes;
mod paths;
pub mod saves;
mod whole;

pub use paths::typed_path;
pub use whole::{unused_name, write_whole};
