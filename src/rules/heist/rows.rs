//! Reads one room from its rows, as people type them.

use std::str::FromStr;

use super::{CellSet, Miscount, Room, Tile};
use crate::rules::grid::{Grid, Size};

const SYMBOLS: &str = "# wall, . floor, @ you, $ gold, M mouse, C cheese, _ latch, = gate";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {problem}")]
pub struct RoomError {
    pub line: usize,
    pub column: usize,
    pub problem: String,
}

impl RoomError {
    pub(super) fn no_room() -> Self {
        Self { line: 1, column: 1, problem: "there is no room here".to_owned() }
    }
}

/// A line of a text, and its number.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn all_of(text: &'a str) -> Vec<Self> {
        (1..).zip(text.lines()).map(|(number, text)| Self { number, text }).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Makes an error that points at this line's character `index`, counted from 0.
    pub fn error_at(&self, index: usize, problem: impl Into<String>) -> RoomError {
        RoomError { line: self.number, column: index + 1, problem: problem.into() }
    }

    fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches([' ', '\t']).len()
    }
}

impl FromStr for Room {
    type Err = RoomError;

    fn from_str(text: &str) -> Result<Self, RoomError> {
        read_room(&Line::all_of(text))
    }
}

pub fn read_room(lines: &[Line]) -> Result<Room, RoomError> {
    let written: Vec<_> = lines.iter().filter(|line| !line.is_blank()).collect();
    let (first, last) = written.first().zip(written.last()).ok_or_else(RoomError::no_room)?;
    let indent = written.iter().map(|line| line.indent()).min().unwrap_or(0);
    let row_length =
        written.iter().map(|line| line.text.trim_end().chars().count()).max().unwrap_or(0);
    // Spaces are floor, so a blank line inside the room is a row if it is as long as one.
    let is_row = |line: &&Line| {
        let is_inside = (first.number..last.number).contains(&line.number);
        !line.is_blank() || (is_inside && line.indent() >= row_length)
    };
    let rows: Vec<_> = lines.iter().filter(is_row).collect();

    let tiles = read_tiles(&rows, indent)?;
    Room::from_tiles(&tiles).map_err(|miscount| match miscount {
        Miscount::Missing(tile) => {
            let (name, symbol) = (tile.name(), tile.symbol());
            rows[0].error_at(indent, format!("the room that begins here has no {name} ({symbol})"))
        }
        Miscount::TooMany(tile, cell) => {
            let (name, symbol, most) = (tile.name(), tile.symbol(), *tile.allowed().end());
            let problem = format!("one {name} ({symbol}) too many; a room has at most {most}");
            rows[usize::from(cell.y)].error_at(indent + usize::from(cell.x), problem)
        }
    })
}

/// Reads a tile from each character after the first `indent`, and checks the room's size and shape.
fn read_tiles(lines: &[&Line], indent: usize) -> Result<Grid<Tile>, RoomError> {
    let Size { width: widest, height: tallest } = CellSet::SIZE;
    let too_large = format!("a room is at most {widest} by {tallest}");
    let mut rows = Vec::new();
    for line in lines {
        if rows.len() == usize::from(tallest) {
            return Err(line.error_at(indent, too_large));
        }
        let mut row = Vec::new();
        for (index, symbol) in line.text.trim_end().chars().enumerate().skip(indent) {
            let unknown = || line.error_at(index, format!("{symbol:?} is not one of {SYMBOLS}"));
            row.push(Tile::from_symbol(symbol).ok_or_else(unknown)?);
            if row.len() > widest.into() {
                return Err(line.error_at(index, too_large));
            }
        }
        rows.push(row);
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    for (row, line) in rows.iter_mut().zip(lines) {
        // Trailing spaces were trimmed above. They count as floor as far as the longest row, so a
        // row is too short only if it is short even with them.
        if line.text.len() < indent + width {
            let problem = format!(
                "this row is shorter than the longest, which has {width} cells; fill it with # or ."
            );
            return Err(line.error_at(indent + row.len(), problem));
        }
        row.resize(width, Tile::Floor);
    }
    let size = Size::new(width as u16, rows.len() as u16);
    Ok(Grid::from_fn(size, |cell| rows[usize::from(cell.y)][usize::from(cell.x)]))
}
