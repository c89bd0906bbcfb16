//! Heist's puzzle rooms: take the gold before a mouse reaches the cheese, by herding it with a
//! hot trail. docs/rooms.md has the rules.

mod attempt;
mod campaign;
mod cell_set;
mod daily;
#[cfg(test)]
mod daily_tests;
#[cfg(test)]
mod difficulty;
mod forecast;
mod hint;
mod id;
mod room;
mod rows;
mod session;
#[cfg(test)]
mod session_tests;
mod solver;
mod standards;
#[cfg(test)]
mod tests;
mod tile;
mod turn;

pub use super::heist::Ending;
pub use attempt::RoomAttempt;
pub use campaign::{AfterWin, RoomNumber, chapters};
pub use cell_set::CellSet;
pub use daily::daily_puzzle;
pub use forecast::Forecast;
pub use hint::Advice;
pub use id::RoomId;
pub use room::{Miscount, Room};
pub use rows::RoomError;
pub use session::{Command, Hint, Session, SessionEvent, Win};
pub use solver::{BestLine, Solution, Solver};
pub use standards::Shortfall;
pub use tile::Tile;
pub use turn::{MouseAct, MouseMove, Position, Turn, TurnResult};
