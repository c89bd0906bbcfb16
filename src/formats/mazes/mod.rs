//! Reads and writes maze files: see docs/formats.md.
//!
//! A *sign* is a character or field that stands for a cell. Reading has two steps: a reader for the
//! file's form finds its [`SignGrid`], and a [`Legend`] then says what each sign means. Whatever
//! either had to guess is kept as a [`Doubt`], to be shown to the user.

mod build;
mod cell_list;
mod doubt;
mod ends;
mod error;
mod legend;
mod lines;
mod moving_ai;
mod out_of_scope;
mod own_text;
mod parsed;
mod picture;
mod posts;
mod signs;
mod symbol;
#[cfg(test)]
mod tests;
mod text_grid;
mod write;

use std::{fs::File, io::Read, path::Path};

pub use doubt::{Doubt, Remedy};
pub use ends::Ends;
pub use error::{MAX_SIGNS, ReadError};
pub use legend::{GivenCost, GivenSigns, Legend};
pub use parsed::{MazeFile, ParsedMaze};
pub use picture::PrintedBoard;
pub use signs::SignGrid;
pub use symbol::Meaning;
pub use write::{as_text, as_text_with_seed};

use crate::files::{read_at_most, to_text};
use crate::rules::maze::Maze;
use doubt::Subject;
use error::{MAX_BYTES, checked_size};
use lines::{Line, lines};
use signs::Form;

/// Enough for the largest cell list, double-spaced.
const MAX_LINES: usize = (Maze::MAX_SIDE as usize).pow(2) / 2;

pub fn open(path: &Path, given: &GivenSigns) -> Result<ParsedMaze, ReadError> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    read(file, given)
}

pub fn read(source: impl Read, given: &GivenSigns) -> Result<ParsedMaze, ReadError> {
    let bytes = read_at_most(source, MAX_BYTES)?.ok_or(ReadError::TooManyBytes)?;
    // Here and below, a reader returns `None` for a file that is not in its form.
    match picture::read(&bytes).or_else(|| cell_list::read_binary(&bytes)) {
        Some(grid) => ParsedMaze::new(grid?, given),
        None => read_text(&to_text(&bytes)?, given),
    }
}

/// Reads a maze from text that the game wrote itself.
pub fn read_own(text: &str) -> Result<Maze, ReadError> {
    let (maze, _doubts) = read_text(text, &GivenSigns::default())?.to_maze(Ends::default())?;
    Ok(maze)
}

fn read_text(text: &str, given: &GivenSigns) -> Result<ParsedMaze, ReadError> {
    if text.split('\n').nth(MAX_LINES + 1).is_some() {
        return Err(ReadError::TooLarge);
    }
    if out_of_scope::is_binary(text) {
        return Err(ReadError::NoMaze);
    }
    let Some((line, heading)) = own_text::find_heading(text)? else {
        return read_any_form(without_fence(text), given);
    };
    let parsed = if heading.has_costs {
        ParsedMaze::new(own_text::read_with_costs(text, line, heading)?, given)?
    } else {
        // The heading's line stays, empty, so that an error gives the right line.
        let text = without_fence(text).replacen(line.text, "", 1);
        // Given signs name the characters of the file, which `read_plain` does not keep.
        match own_text::read_plain(&text) {
            Some(grid) if given.is_empty() => ParsedMaze::new(grid?, given)?,
            _ => read_any_form(&text, given)?,
        }
    };
    let size = parsed.grid.cells.size();
    if let Some(stated) = heading.size.filter(|&stated| stated != size) {
        return Err(ReadError::Unreadable(format!(
            "this saved maze is {size}, but its heading says {stated}; put back what it has lost, or change the heading"
        )));
    }
    Ok(ParsedMaze { seed: heading.seed, ..parsed })
}

fn read_any_form(text: &str, given: &GivenSigns) -> Result<ParsedMaze, ReadError> {
    match moving_ai::read(text).or_else(|| posts::read(text)).or_else(|| cell_list::read(text)) {
        Some(grid) => ParsedMaze::new(grid?, given),
        None => read_text_grid(text, given),
    }
}

fn read_text_grid(text: &str, given: &GivenSigns) -> Result<ParsedMaze, ReadError> {
    let parsed = text_grid::read(text, given).and_then(|grid| ParsedMaze::new(grid, given));
    let is_trusted = parsed.as_ref().is_ok_and(|parsed| {
        parsed.is_clear() || parsed.grid.has_fields() || !given.walls.is_empty()
    });
    if is_trusted || !given.costs.is_empty() {
        return parsed;
    }
    if given.is_empty()
        && let Some(digits) = read_digits_as_costs(text)
    {
        return Ok(digits);
    }
    // A file in an unsupported form can pass for an unclear grid. Naming the form helps more.
    out_of_scope::recognise(text).map_or(parsed, Err)
}

/// Reads a grid of many different digits as costs, unless one is 0, which may be wall. `None` for
/// any other text, whose errors the caller already has from reading it as a plain grid.
fn read_digits_as_costs(text: &str) -> Option<ParsedMaze> {
    const MIN_DIGITS: usize = 5;
    if ('0'..='9').filter(|&digit| text.contains(digit)).count() < MIN_DIGITS {
        return None;
    }
    let as_costs = GivenSigns { costs: vec![GivenCost::Numbers], ..GivenSigns::default() };
    let grid = text_grid::read(text, &as_costs).ok()?;
    let are_all_digits =
        !grid.has_fields() && grid.signs.iter().all(|sign| sign.symbol.is_number());
    if !are_all_digits || grid.signs.len() < MIN_DIGITS {
        return None;
    }
    let mut parsed = ParsedMaze::new(grid, &as_costs).ok()?;
    if parsed.grid.has('0') {
        // Where the file would otherwise be refused, the user is asked what each digit means.
        parsed.legend = Legend::blank(&parsed.grid);
        return out_of_scope::recognise(text).is_some().then_some(parsed);
    }
    let doubt = Doubt::new(Subject::Costs, "Took each digit for the cost of its cell");
    parsed.legend.doubts.push(doubt.with_remedy(Remedy::ConfirmCosts));
    Some(parsed)
}

/// Strips a Markdown code fence. The first line stays, empty, so that line numbers hold.
fn without_fence(text: &str) -> &str {
    if let Some(opened) = text.trim_end().strip_prefix("```")
        && let Some(block) = opened.strip_suffix("\n```")
        && let Some(first_break) = block.find('\n')
        && !block[first_break..].contains("```")
    {
        return &block[first_break..];
    }
    text
}
