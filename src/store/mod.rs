//! What is kept on disk.

mod atomic;
mod decode;
pub mod mazes;
pub mod paper;
mod paths;
pub mod rooms;
pub mod saves;
mod shell;

pub use atomic::{check_writable, unused_name, write_atomically};
pub use decode::{NotText, to_text};
pub use paths::{pasted_path, typed_path};
pub use shell::{Shell, quoted};
