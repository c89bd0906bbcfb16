//! Reads and writes maze files. The four formats are told apart by content: see docs/formats.md.

mod cell_list;
mod classroom;
pub mod contest;
mod ends;
mod micromouse;
mod moving_ai;
#[cfg(test)]
mod tests;
mod write;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use ends::{Ends, ParsedMaze};
pub use write::{as_png, as_text, as_text_of_its_kind, as_text_with_seed};

use super::decode;
use crate::rules::{
    grid::{Cell, Size},
    maze::Maze,
};

/// Begins the first line of a drawing that was saved with its seed.
const SEED_LABEL: &str = "Hot Trail maze, seed ";
const MAX_BYTES: u64 = 80_000_000;
/// Enough for the widest maze, written in the longest numbers.
const MAX_LINE_BYTES: usize = 32 * Maze::MAX_SIDE as usize;
/// Enough for the largest cell list, double-spaced.
const MAX_LINES: usize = (Maze::MAX_SIDE as usize).pow(2) / 2;

/// Why a maze file could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over the limit of {} MB", MAX_BYTES / 1_000_000)]
    TooManyBytes,
    #[error("the maze is over the limit of {} cells a side", Maze::MAX_SIDE)]
    TooLarge,
    #[error(
        "no maze was found; the forms read are text with X, # or 1 for walls, a micromouse \
         drawing, an mms cell list and a Moving AI map"
    )]
    NoMaze,
    #[error("line {line}, column {column}: {problem}")]
    Syntax { line: usize, column: usize, problem: String },
    #[error(
        "no {0} found; mark the start S and the goal E, leave two gaps in the outer wall, or give --from X,Y and --to X,Y"
    )]
    NoEnds(&'static str),
    #[error("it has no two open cells side by side, to be a start and a goal")]
    NoRoom,
    #[error("{0} is outside the maze, which is {1}")]
    EndOutside(Cell, Size),
    #[error("{0} is not an open cell of the maze")]
    ClosedEnd(Cell),
    #[error("the start and the goal are both {0}")]
    SameEnds(Cell),
}

/// One line of a file.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    /// `offset` counts characters from 0.
    fn error_at(self, offset: usize, problem: impl Into<String>) -> ReadError {
        ReadError::Syntax { line: self.number, column: offset + 1, problem: problem.into() }
    }
}

/// The lines that have anything on them, without their trailing spaces.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let all = (1..)
        .zip(text.lines())
        .map(|(number, text)| Line { number, text: text.trim_end_matches(' ') });
    all.filter(|line| !line.text.trim().is_empty())
}

fn checked_size(width: usize, height: usize) -> Result<Size, ReadError> {
    if width == 0 || height == 0 {
        Err(ReadError::NoMaze)
    } else if width.max(height) > Maze::MAX_SIDE.into() {
        Err(ReadError::TooLarge)
    } else {
        Ok(Size::new(width as u16, height as u16))
    }
}

pub fn open(path: &Path) -> Result<ParsedMaze, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    read(file)
}

pub fn read(source: impl Read) -> Result<ParsedMaze, ReadError> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    let text = decode::to_text(&bytes);
    // A NUL means a binary file, for which any of the parsers would give a misleading error.
    if text.contains('\0') {
        return Err(ReadError::NoMaze);
    }
    if text
        .split('\n')
        .enumerate()
        .any(|(index, line)| index > MAX_LINES || line.len() > MAX_LINE_BYTES)
    {
        return Err(ReadError::TooLarge);
    }
    // The line that held it stays, empty, so that an error gives the right line.
    let (seed, text) =
        match text.trim_start().strip_prefix(SEED_LABEL).and_then(|rest| rest.split_once('\n')) {
            Some((number, _)) if let Ok(seed) = number.parse() => {
                (Some(seed), text.replacen(&format!("{SEED_LABEL}{number}"), "", 1))
            }
            _ => (None, text),
        };
    // Each of the first three readers returns `None` if the text is not in its format.
    let found = moving_ai::read(&text)
        .or_else(|| micromouse::read(&text))
        .or_else(|| cell_list::read(&text))
        .unwrap_or_else(|| classroom::read(&text))?;
    Ok(ParsedMaze { seed, ..found })
}
