//! Runs users' programs as mice or searches: finding and building them, their processes, and grading a class.

mod archive;
mod class;
mod command;
mod compilers;
mod conversation;
mod error_reader;
mod executable;
mod family;
mod files;
mod folder;
pub mod grading;
mod host;
mod pace;
mod process;
mod replies;
mod starters;
mod stopwatch;
mod submission;
mod temporary;
mod workspace;

pub use class::Class;
pub use command::{CommandLine, Program};
pub use folder::Instructions;
pub use host::Host;
pub use starters::{Kind, Language};
pub use submission::Setup;
