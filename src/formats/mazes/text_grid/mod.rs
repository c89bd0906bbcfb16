//! Finds the grid of signs in plain text, where a cell is one character or one field of a table.

mod alphabet;
mod body;
mod decimals;
mod fields;
mod lists;
mod other_lines;
mod spacing;

use super::{
    Doubt, GivenSigns, ReadError, SignGrid,
    doubt::Subject,
    error::checked_size,
    lines::{Line, lines},
    signs::{BLANK, Form},
};
use crate::rules::{grid::Cell, maze::Maze};
use alphabet::Alphabet;
pub use alphabet::is_prose;
pub use other_lines::doubts_about_other_lines;
use spacing::Spacing;

const MAX_SIDE: usize = Maze::MAX_SIDE as usize;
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
    let all =
        list_rows.unwrap_or_else(|| lines(&text).filter(has_signs).take(4 * MAX_SIDE).collect());
    if all.iter().any(|line| line.text.len() > MAX_LINE_BYTES) {
        return Err(ReadError::TooLarge);
    }
    if let Some(grid) = fields::read(&all, is_list, given) {
        return grid;
    }
    let alphabet = Alphabet::of(&all, given);
    let range = body::find(&all, &alphabet).ok_or(ReadError::NoMaze)?;
    let body = &all[range.clone()];
    checked_size(1, body.len())?;

    let table = Table::measure(body, &alphabet)?;
    let (rows, gap_doubt) =
        if is_list { (body.to_vec(), None) } else { with_empty_rows(body, table.has_blank_cells) };
    let mut grid = table.fill(&rows)?;
    let others: Vec<_> = all[..range.start].iter().chain(&all[range.end..]).copied().collect();
    let could_be_row = |line: Line| {
        let is_beside =
            line.number + 1 == body[0].number || line.number == body[body.len() - 1].number + 1;
        alphabet.is_row(line) || (is_beside && alphabet.could_be_row(line, body[body.len() / 2]))
    };
    grid.doubts = doubts_about_other_lines(&others, &[table.width, rows.len()], could_be_row);
    grid.doubts.extend(gap_doubt);
    if table.has_blank_cells && !is_list && grid.rim().is_none() && has_spaces_round(body, &text) {
        let choice = "Took the spaces round the maze for margin, though it has no outer wall";
        let doubt = Doubt::new(Subject::Grid, choice);
        grid.doubts.push(doubt.or_else("if they are open cells, write them as dots"));
    }
    Ok(grid)
}

/// Whether a whole row or column of spaces lies against the maze.
fn has_spaces_round(body: &[Line], text: &str) -> bool {
    let (first, last) = (body[0].number, body[body.len() - 1].number);
    let near = (1..)
        .zip(text.lines())
        .skip(first.saturating_sub(2))
        .take_while(|&(number, _)| number <= last + 1);
    let (rows, beside): (Vec<_>, Vec<_>) =
        near.partition(|(number, _)| (first..=last).contains(number));
    let rows = rows.iter().map(|&(_, row)| row).filter(|row| !row.is_empty());
    rows.clone().all(|row| row.starts_with(BLANK))
        || rows.clone().all(|row| row.ends_with(BLANK))
        || beside.iter().any(|(_, line)| !line.is_empty() && line.trim().is_empty())
}

struct Table<'a> {
    alphabet: &'a Alphabet<'a>,
    spacing: Spacing,
    width: usize,
    /// Editors trim trailing spaces, so then a row may be short or even empty.
    has_blank_cells: bool,
}

impl<'a> Table<'a> {
    fn measure(body: &[Line], alphabet: &'a Alphabet) -> Result<Self, ReadError> {
        let spacing = Spacing::of(body, alphabet);
        let mut has_blank_cells = !alphabet.has_floor_sign(body);
        let mut widths = Vec::new();
        for &line in body {
            let cells = spacing.cells(line, alphabet)?;
            has_blank_cells = has_blank_cells || cells.iter().any(|&(_, symbol)| symbol == BLANK);
            widths.push(cells.len());
        }
        let width = widths.iter().copied().max().unwrap_or(0);
        match uneven_row(body, &widths) {
            Some(error) if !has_blank_cells => Err(error),
            _ => Ok(Self { alphabet, spacing, width, has_blank_cells }),
        }
    }

    fn fill(&self, rows: &[Line]) -> Result<SignGrid, ReadError> {
        let size = checked_size(self.width, rows.len())?;
        let mut grid = SignGrid::new(Form::Blocks, size);
        for (y, &line) in (0..).zip(rows) {
            let padding = std::iter::repeat((line.length(), BLANK));
            let cells = self.spacing.cells(line, self.alphabet)?.into_iter().chain(padding);
            for (x, (offset, symbol)) in (0..size.width).zip(cells) {
                grid.set(Cell::new(x, y), symbol, Some(line.place_of(offset)))?;
            }
        }
        Ok(grid)
    }
}

/// The error for the first row that is shorter than another. `widths` are in cells.
pub fn uneven_row(rows: &[Line], widths: &[usize]) -> Option<ReadError> {
    let width = widths.iter().max()?;
    let (row, cells) = rows.iter().zip(widths).find(|&(_, cells)| cells != width)?;
    let problem = format!("this row has {cells} cells, and the longest has {width}");
    Some(row.error_at(row.length(), problem))
}

/// An empty line is a row of open cells where those are blank, and is otherwise skipped. Empty
/// lines that come between all the rows are only line spacing.
fn with_empty_rows<'a>(body: &[Line<'a>], has_blank_cells: bool) -> (Vec<Line<'a>>, Option<Doubt>) {
    let strides = || body.windows(2).map(|pair| pair[1].number - pair[0].number);
    let smallest = strides().min().unwrap_or(1);
    let is_spacing =
        (body.len() > 2 || !has_blank_cells) && strides().all(|stride| stride % smallest == 0);
    let stride = if is_spacing { smallest } else { 1 };
    let gaps =
        body.windows(2).flat_map(|pair| (pair[0].number + stride..pair[1].number).step_by(stride));
    let Some(first_gap) = gaps.clone().next() else { return (body.to_vec(), None) };
    if !has_blank_cells {
        let choice = format!("Skipped line {first_gap}, an empty row in the middle of the maze");
        let remedy = "if these are two mazes, give each a file";
        return (body.to_vec(), Some(Doubt::new(Subject::Grid, choice).or_else(remedy)));
    }
    let blanks = gaps.take(MAX_SIDE).map(|number| Line { number, column: 0, text: "" });
    let mut rows: Vec<_> = body.iter().copied().chain(blanks).collect();
    rows.sort_by_key(|line| line.number);
    let choice = format!("Took line {first_gap}, which is empty, for a row of open cells");
    let doubt = Doubt::new(Subject::OpenRow, choice);
    (rows, Some(doubt.or_else("delete it if it is not one")))
}
