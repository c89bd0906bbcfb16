//! Makes a grid of a table's rows, whether its cells are characters or longer fields.

use crate::formats::mazes::{
    Doubt, Form, Line, ReadError, SignGrid, Subject, checked_size, symbol::Symbol,
};
use crate::rules::{grid::Cell, maze::Maze};

/// `T` is what a cell is written as: a `char` or a `&str`.
pub struct Table<'a, T> {
    pub body: &'a [Line<'a>],
    /// The rows come from a program's list, in which empty lines mean nothing.
    pub is_list: bool,
    pub blank: T,
    /// Open cells have no sign of their own.
    pub is_floor_blank: bool,
}

impl<'a, T: Copy + PartialEq + Into<Symbol>> Table<'a, T> {
    /// Builds the grid from the cells and offsets that `split` finds in each row.
    /// Where cells may be blank, a row may be short, as editors trim trailing spaces.
    pub fn read(
        &self,
        split: impl Fn(Line<'a>) -> Result<Vec<(usize, T)>, ReadError>,
    ) -> Result<SignGrid, ReadError> {
        let cells_of = |line| {
            let mut cells = split(line)?;
            while cells.pop_if(|(_, cell)| *cell == self.blank).is_some() {}
            Ok::<_, ReadError>(cells)
        };
        let mut has_blank_cells = self.is_floor_blank;
        let mut widths = Vec::new();
        for &line in self.body {
            let cells = cells_of(line)?;
            has_blank_cells = has_blank_cells || cells.iter().any(|&(_, cell)| cell == self.blank);
            widths.push(cells.len());
        }
        if !has_blank_cells && let Some(error) = uneven_row(self.body, &widths) {
            return Err(error);
        }
        let (rows, doubt) = if self.is_list {
            (self.body.to_vec(), None)
        } else {
            with_empty_rows(self.body, has_blank_cells)
        };

        let size = checked_size(widths.into_iter().max().unwrap_or(0), rows.len())?;
        let mut grid = SignGrid::new(Form::Blocks, size);
        for (y, line) in (0..).zip(rows) {
            let padding = std::iter::repeat((line.length(), self.blank));
            let cells = cells_of(line)?.into_iter().chain(padding);
            for (x, (offset, cell)) in (0..size.width).zip(cells) {
                grid.set(Cell::new(x, y), cell, Some(line.position_of(offset)))?;
            }
        }
        grid.doubts.extend(doubt);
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
        let advice = "if these are two mazes, give each a file";
        return (body.to_vec(), Some(Doubt::new(Subject::Grid, choice).with_advice(advice)));
    }
    let blanks =
        gaps.take(Maze::MAX_SIDE.into()).map(|number| Line { number, column: 0, text: "" });
    let mut rows: Vec<_> = body.iter().copied().chain(blanks).collect();
    rows.sort_by_key(|line| line.number);
    let choice = format!("Took line {first_gap}, which is empty, for a row of open cells");
    let doubt = Doubt::new(Subject::OpenRow, choice);
    (rows, Some(doubt.with_advice("delete it if it is not one")))
}
