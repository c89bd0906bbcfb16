//! Reads the "classroom" format: a grid with one character or spreadsheet field for each cell.

mod decimals;
mod rows;

use super::{ParsedMaze, ReadError, checked_size};
use crate::rules::grid::{Area, Cell, Grid};
use rows::Rows;

const WALLS: [char; 5] = ['X', 'x', '#', '█', '1'];
const FLOORS: [char; 2] = ['.', '0'];
const STARTS: [char; 4] = ['S', 's', 'P', 'p'];
const GOALS: [char; 6] = ['E', 'e', 'G', 'g', 'K', 'k'];

pub fn read(text: &str) -> Result<ParsedMaze, ReadError> {
    let text = decimals::as_digits(text);
    let rows = Rows::find(&text)?;
    let size = checked_size(rows.width, rows.lines.len())?;
    let mut walls = Grid::filled(size, false);
    let mut start = None;
    let mut goals = Vec::new();
    for (y, &line) in (0..).zip(&rows.lines) {
        for (x, (offset, symbol)) in (0..size.width).zip(rows.cells(line)?) {
            let cell = Cell::new(x, y);
            walls[cell] = WALLS.contains(&symbol);
            if GOALS.contains(&symbol) {
                goals.push(cell);
            } else if STARTS.contains(&symbol) && start.replace(cell).is_some() {
                return Err(line.error_at(offset, "this is a second start"));
            }
        }
    }

    // Ends that are not marked are taken from the unmarked gaps in the outer wall.
    let mut doors = border_gaps(&walls);
    doors.retain(|gap| !gap.iter().any(|cell| start == Some(*cell) || goals.contains(cell)));
    let mut ends_error = None;
    match (start.is_some(), !goals.is_empty(), &doors[..]) {
        (false, false, [entrance, exit]) => {
            start = Some(entrance[0]);
            goals.clone_from(exit);
        }
        (false, true, [entrance]) => start = Some(entrance[0]),
        (true, false, [exit]) => goals.clone_from(exit),
        (false, false, [_, _, extra, ..]) => {
            let line = rows.lines[usize::from(extra[0].y)];
            let offset = rows
                .cells(line)?
                .get(usize::from(extra[0].x))
                .map_or(extra[0].x.into(), |&(offset, _)| offset);
            let problem = format!(
                "this is one of {} gaps in the outer wall, so the ends are unclear; mark them S and E, or give --from and --to",
                doors.len()
            );
            ends_error = Some(line.error_at(offset, problem));
        }
        _ => {}
    }
    Ok(ParsedMaze { ends_error, ..ParsedMaze::new(walls, start, goals) })
}

/// Each run of open cells on the border: those on the left first, then top, bottom and right.
fn border_gaps(walls: &Grid<bool>) -> Vec<Vec<Cell>> {
    let Area { min, max } = walls.size().area();
    let (top_right, bottom_left) = (Cell::new(max.x, 0), Cell::new(0, max.y));
    let sides = [(min, bottom_left), (min, top_right), (bottom_left, max), (top_right, max)];
    // An open corner means that the maze has no outer wall, so open border cells are not doors.
    if [min, max, top_right, bottom_left].into_iter().any(|corner| !walls[corner]) {
        return Vec::new();
    }
    let runs = |(min, max)| -> Vec<Vec<Cell>> {
        let side: Vec<_> = Area { min, max }.cells().collect();
        side.split(|&cell| walls[cell]).filter(|run| !run.is_empty()).map(Vec::from).collect()
    };
    sides.into_iter().flat_map(runs).collect()
}
