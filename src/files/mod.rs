//! What any file needs: its path as it was typed, its bytes as text, and replacing it safely.

mod atomic;
mod decode;
mod paths;

pub use atomic::{check_writable, write_atomically};
pub use decode::{NotText, read_at_most, to_text};
pub use paths::{pasted_path, typed_path, unused_name};
