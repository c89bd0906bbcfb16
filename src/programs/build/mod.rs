//! Copies what a user hands in, finds the program in it, and builds that.

pub mod archive;
mod compilers;
mod entry_point;
pub mod files;
mod instructions;
mod item;
mod named_files;
pub mod sources;
mod submission;
mod supervisor;
mod tool_check;
mod workspace;

pub use entry_point::{has_a_program, is_named_as_entry, is_settings};
pub use instructions::Instructions;
pub use item::Item;
pub use submission::{Setup, Submission};
pub use tool_check::{check_tool, is_language_tool};
pub use workspace::Workspace;
