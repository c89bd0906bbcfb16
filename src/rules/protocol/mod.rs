//! The rules for a user's program that steers a mouse. The program speaks the line protocol of mms,
//! a micromouse simulator, with five requests of our own. See docs/programs.md. The module `search`
//! has the rules for a program that searches a maze.

mod activity;
mod annotations;
mod arena;
mod grade;
mod limits;
mod log;
mod recording;
mod referee;
mod report;
mod request;
mod search;
mod stats;
mod task;
#[cfg(test)]
mod tests;

pub use annotations::{Annotations, Ink, Label, Layer, Paint};
pub use arena::Arena;
pub use grade::{ALLOWED_EXCESS, Grade, Reference};
pub use limits::{LONGEST_SILENCE, Limits, TimeLimit};
pub use log::{LineKind, Log, LogLine};
pub use recording::{ONLY_ITS_OWN_FOLDER, Recording, SharedRecording};
pub use report::{Arrival, Ending, Report};
pub use search::{Expansion, Mistake, SearchReport, SearchTask, choose_mazes, open_ground};
pub use stats::Measure;
pub use task::{Heard, Listener, Task};
