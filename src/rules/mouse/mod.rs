//! The mouse: its brains, its trail, and its runs through a maze.

mod brain;
mod delay;
mod race;
mod run;
#[cfg(test)]
mod tests;
mod timeline;
mod trail;

pub use brain::BrainKind;
pub use delay::Delay;
pub use race::{Lane, Race, Racer};
pub use run::{Outcome, Run};
pub use timeline::Timeline;
pub use trail::{Mark, Walker};
