//! Why a maze file could not be opened. `arguments::remedies` adds the options that would help.

use std::io;

use super::{Doubt, Meaning};
use crate::rules::{
    grid::{Cell, Size},
    maze::Maze,
};

pub const MAX_BYTES: u64 = 80_000_000;
/// Enough for every cost, with walls and ends.
pub const MAX_SIGNS: usize = 128;

/// A sign is a character or field that stands for a cell. Each `found` lists the file's signs.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] crate::files::NotText),
    #[error("it is over the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    #[error("the maze is over the limit of {} cells a side", Maze::MAX_SIDE)]
    TooLarge,
    #[error(
        "no maze was found; the forms read are a grid of characters, a +-+ or micromouse drawing, \
         an mms cell list, a .maz file, a Moving AI map and a two-colour PNG"
    )]
    NoMaze,
    /// The text says what the file was seen to hold.
    #[error("{0}")]
    Unreadable(String),
    #[error("line {line}, column {column}: {problem}")]
    Syntax { line: usize, column: usize, problem: String },
    #[error(
        "this is a Moving AI scenario, which lists ends and has no maze; open the .map file that it names"
    )]
    Scenario,
    #[error("this looks like a table of many different numbers or hex digits")]
    TableOfNumbers,
    #[error("this table has over {MAX_SIGNS} different values; its signs are {found}")]
    TooManyValues { found: String },
    /// The user gave `meaning` to a sign that the file does not have.
    #[error("{sign} is not in the maze; its signs are {found}")]
    NoSuchSign { meaning: Meaning, sign: String, found: String },
    #[error("{0} is given twice")]
    GivenTwice(String),
    #[error("{problem}; the signs found are {found}")]
    UnclearSigns { problem: String, found: String, may_be_costs: bool },
    #[error("{problem}")]
    NoEnds { problem: String, found: String, doubts: Vec<Doubt> },
    #[error("it has no two open cells side by side, to be a start and a goal")]
    NoOpenPair,
    #[error("{0} is outside the maze, which is {1}")]
    EndOutside(Cell, Size),
    /// A requested end is on a wall. `doubts` is empty unless the walls were a guess.
    #[error("{cell} is not an open cell of the maze")]
    ClosedEnd { cell: Cell, sign: String, doubts: Vec<Doubt> },
    #[error("the start and the goal are both {0}")]
    SameEnds(Cell),
}

pub fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    if width == 0 || height == 0 {
        Err(ReadError::NoMaze)
    } else if width.max(height) > Maze::MAX_SIDE.into() {
        Err(ReadError::TooLarge)
    } else {
        Ok(Size::new(width as u16, height as u16))
    }
}
