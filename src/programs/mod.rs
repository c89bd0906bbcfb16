//! Runs users' programs as mice: finding and building them, their processes, and grading a class.

mod command;
mod conversation;
mod error_reader;
mod folder;
pub mod grading;
mod host;
mod limits;
mod pace;
mod process;
mod replies;
mod starters;
mod workspace;

pub use command::{Program, quoted};
pub use folder::Instructions;
pub use host::Host;
pub use limits::{Limits, TimeLimit};
pub use starters::Language;
