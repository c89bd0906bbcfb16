//! The mouse: its brains, its trail, and its runs through a maze.

mod brain;
mod delay;
mod race;
mod racer;
mod run;
#[cfg(test)]
mod tests;
mod timeline;
mod trail;

pub use brain::BrainKind;
pub use delay::Delay;
pub use race::{Entrant, Race, Standing};
pub use racer::{PlotMarker, Profile, Racer};
pub use run::{Outcome, Run};
pub use timeline::{RaceEvent, Timeline};
pub use trail::{Mark, Walker};
