//! Mouse Maze as a whole: which maze is on show, who runs or searches in it, and how to undo.

mod command;
mod lineup;
mod options;
mod session;
mod setup;
#[cfg(test)]
mod tests;

pub use command::{Command, Event};
pub use lineup::TypedProgram;
pub use options::Options;
pub use session::{RunId, Session, Tool};
pub use setup::{MAX_BOARDS, Mode, Overlay, Overlays, Setup, Show};
