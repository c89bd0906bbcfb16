//! Finds a maze's grid in plain text, where a cell is one character or one field of a table.
//! The *body* is the lines that hold the maze, and a *doubt* is a guess that the user is told of.

mod alphabet;
mod body;
mod decimals;
mod fields;
mod lists;
mod other_lines;
mod spacing;
mod table;

use super::{
    Doubt, GivenSigns, Line, ReadError, SignGrid, Subject, checked_size, lines, symbol::BLANK,
};
use crate::rules::maze::Maze;
use alphabet::Alphabet;
pub use alphabet::is_prose;
pub use other_lines::doubts_about_other_lines;
use spacing::Spacing;
use table::Table;
pub use table::uneven_row;

const MAX_SIDE: usize = Maze::MAX_SIDE as usize;
/// Limits the work on a file that is far too large to be a maze.
const MAX_ROWS: usize = 4 * MAX_SIDE;
/// Enough for the widest maze, written in the longest numbers.
const MAX_LINE_BYTES: usize = 32 * MAX_SIDE;

pub fn read(text: &str, given: &GivenSigns) -> Result<SignGrid, ReadError> {
    let text = decimals::as_digits(text);
    let list_rows = lists::rows_of(&text);
    let is_list = list_rows.is_some();
    let has_signs = |line: &Line| {
        line.text.chars().any(|symbol| {
            !alphabet::is_filler(symbol) || (symbol != BLANK && given.contains(symbol))
        })
    };
    let all = list_rows.unwrap_or_else(|| lines(&text).filter(has_signs).take(MAX_ROWS).collect());
    if all.iter().any(|line| line.text.len() > MAX_LINE_BYTES) {
        return Err(ReadError::TooLarge);
    }
    if let Some(grid) = fields::read(&all, is_list, given) {
        return grid;
    }
    // Each cell is one character. Find the body, and split its rows into cells.
    let alphabet = Alphabet::of(&all, given);
    let range = body::find(&all, &alphabet).ok_or(ReadError::NoMaze)?;
    let body = &all[range.clone()];
    // Refuse too many rows before any is split. The width is not yet known.
    checked_size(1, body.len())?;

    let spacing = Spacing::of(body, &alphabet);
    let is_floor_blank = !alphabet.has_floor_sign(body);
    let table = Table { body, is_list, blank: BLANK, is_floor_blank };
    let mut grid = table.read(|line| spacing.cells(line, &alphabet))?;
    // Tell the user of any lines or spaces that were left out, but may have mattered.
    let others: Vec<_> = all[..range.start].iter().chain(&all[range.end..]).copied().collect();
    let could_be_row = |line: Line| {
        let is_beside =
            line.number + 1 == body[0].number || line.number == body[body.len() - 1].number + 1;
        alphabet.is_row(line) || (is_beside && alphabet.could_be_row(line, body[body.len() / 2]))
    };
    let doubts = doubts_about_other_lines(&others, &[grid.cells.size()], could_be_row);
    grid.doubts = [doubts, grid.doubts].concat();
    let has_blank_cells = is_floor_blank || grid.has(BLANK);
    if has_blank_cells && !is_list && grid.outer_wall().is_none() && has_spaces_round(body, &text) {
        let choice = "Took the spaces round the maze for margin, though it has no outer wall";
        let doubt = Doubt::new(Subject::Grid, choice);
        grid.doubts.push(doubt.with_advice("if they are open cells, write them as dots"));
    }
    Ok(grid)
}

/// Whether a whole row or column of spaces lies against the maze.
fn has_spaces_round(body: &[Line], text: &str) -> bool {
    let (first, last) = (body[0].number, body[body.len() - 1].number);
    let (mut all_start_blank, mut all_end_blank) = (true, true);
    for (number, line) in (1..=last + 1).zip(text.lines()).filter(|(_, line)| !line.is_empty()) {
        if (first..=last).contains(&number) {
            all_start_blank &= line.starts_with(BLANK);
            all_end_blank &= line.ends_with(BLANK);
        } else if number + 1 >= first && line.trim().is_empty() {
            return true;
        }
    }
    all_start_blank || all_end_blank
}
