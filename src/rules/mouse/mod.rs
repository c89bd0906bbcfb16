//! The mouse: its brains, its trail, and its runs through a maze.

mod brain;
mod delay;
mod race;
mod run;
#[cfg(test)]
mod tests;
mod trail;

pub use brain::BrainKind;
pub use delay::Delay;
pub use race::{Lane, Race, Racer};
pub use run::{Outcome, Run};
pub use trail::{Mark, Walker};
