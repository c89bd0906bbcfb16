//! Runs users' programs as mice or searches: finding and building them, their processes, and grading a class.

mod command;
mod conversation;
mod error_reader;
mod folder;
pub mod grading;
mod host;
mod pace;
mod process;
mod replies;
mod starters;
mod temporary;
mod workspace;

pub use command::{Program, quoted};
pub use folder::Instructions;
pub use host::Host;
pub use starters::{Kind, Language};
