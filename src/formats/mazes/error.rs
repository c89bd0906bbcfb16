//! Why a maze file could not be opened.

use std::io;

use super::MAX_BYTES;
use crate::rules::{
    grid::{Cell, Size},
    maze::Maze,
};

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
    /// Says what was seen.
    #[error("{0}")]
    Unreadable(String),
    #[error("line {line}, column {column}: {problem}")]
    Syntax { line: usize, column: usize, problem: String },
    #[error("{option} names {sign}, which is not in the maze; its signs are {found}")]
    NoSuchSign { option: &'static str, sign: String, found: String },
    #[error("--wall, --start, --goal and --cost take different signs, and {0} is given twice")]
    GivenTwice(String),
    #[error(
        "{problem}; the signs found are {found}. Say what they mean with --wall SIGNS, --start SIGN, --goal SIGN and {cost_option}"
    )]
    UnclearSigns { problem: String, found: String, cost_option: &'static str },
    /// With anything that may explain it.
    #[error(
        "{problem}; mark the start S and the goal E, leave two gaps in the outer wall, or give --from X,Y and --to X,Y{clues}"
    )]
    NoEnds { problem: String, clues: String },
    #[error("it has no two open cells side by side, to be a start and a goal")]
    NoRoom,
    #[error("{0} is outside the maze, which is {1}")]
    EndOutside(Cell, Size),
    #[error("{cell} is not an open cell of the maze{clues}")]
    ClosedEnd { cell: Cell, clues: String },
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
