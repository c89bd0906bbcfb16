//! Starts a command, confines and times it, and carries its requests and their replies.

mod clock;
mod confinement;
mod conversation;
mod error_reader;
pub(super) mod executable;
mod process;
mod process_tree;
mod quota;
mod replies;
mod temporary;
mod throttle;
mod usage;

pub use confinement::{NoSandbox, Sandbox, run_as_helper};
pub(super) use conversation::Conversation;
pub(super) use error_reader::ErrorReader;
pub(super) use process::{Process, RunContext, describe_exit};
pub use quota::MEGABYTE;
pub(super) use replies::Replies;
pub use temporary::TemporaryFolder;
pub(super) use throttle::Throttle;
