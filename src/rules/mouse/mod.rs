//! The mouse: its brains, its trail, and its runs through a maze.

mod brain;
mod delay;
mod profile;
mod race;
mod racer;
mod replay;
mod run;
#[cfg(test)]
mod tests;
mod timeline;
mod walker;

pub use brain::BrainKind;
pub use delay::Delay;
pub use profile::{PlotMarker, Profile};
pub use race::{Entrant, Race, Standing};
pub use racer::Racer;
pub use replay::{Progress, RecordedRun, Replay, Step};
pub use run::{Outcome, Run};
pub use timeline::{RaceEvent, Timeline};
pub use walker::{Mark, Walker};
