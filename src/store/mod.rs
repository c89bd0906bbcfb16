//! What is kept on disk.

mod atomic;
pub mod mazes;
mod paths;
pub mod saves;

pub use atomic::{unused_name, write_atomically};
pub use paths::typed_path;
