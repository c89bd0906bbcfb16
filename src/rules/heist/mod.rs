//! Heist's puzzle rooms: take the gold before a mouse reaches the cheese, by herding it with a
//! hot trail. docs/heist.md has the rules.

mod attempt;
mod campaign;
mod cell_set;
mod code;
mod collection;
mod daily;
#[cfg(test)]
mod daily_tests;
#[cfg(test)]
mod difficulty;
mod draft;
mod editor;
#[cfg(test)]
mod editor_tests;
mod forecast;
mod hint;
mod id;
mod name;
mod progress;
mod request;
mod room;
mod rows;
mod session;
#[cfg(test)]
mod sharing_tests;
mod shelf;
mod solver;
mod standards;
#[cfg(test)]
mod tests;
mod tile;
mod turn;

pub use super::walking::Ending;
pub use attempt::RoomAttempt;
pub use campaign::{RoomNumber, chapters};
pub use cell_set::CellSet;
pub use code::CodeError;
pub use collection::{CollectionError, read_collection};
pub use daily::daily_puzzle;
pub use draft::Draft;
pub use editor::{Edit, Editor, EditorCommand};
pub use forecast::Forecast;
pub use hint::Verdict;
pub use id::{Choice, RoomId};
pub use name::{NamedRoom, RoomName};
pub use progress::{AfterWin, Win};
pub use request::{Review, SolverReply, SolverRequest};
pub use room::{Miscount, Room};
pub use rows::RoomError;
pub use session::{Command, Hint, Session, SessionEvent};
pub use shelf::{Shelf, ShelfId};
pub use solver::{BestLine, Solution, Solver};
pub use standards::Shortfall;
pub use tile::Tile;
pub use turn::{MouseAct, MouseMove, PREFERENCE, Position, Turn, TurnResult};
