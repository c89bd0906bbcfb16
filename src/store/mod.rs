//! What is kept on disk.

mod preferences;
mod whole;

pub use preferences::Preferences;
pub use whole::{unused_name, write_whole};
