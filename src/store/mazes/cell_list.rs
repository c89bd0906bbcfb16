//! Reads the mms simulator's cell lists: `X Y N E S W` for each cell, with 0,0 at bottom left.

use super::{Line, ParsedMaze, ReadError, checked_size, lines, micromouse::with_contest_ends};
use crate::rules::grid::{Cell, Direction, Grid};

fn parse_entry(line: Line) -> Option<[usize; 6]> {
    let mut fields = line.text.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    let mut numbers = [0; 6];
    for number in &mut numbers {
        *number = fields.next()?.parse().ok()?;
    }
    fields.next().is_none().then_some(numbers)
}

pub fn read(text: &str) -> Option<Result<ParsedMaze, ReadError>> {
    let list = lines(text).skip_while(|&line| parse_entry(line).is_none());
    let has_coordinates = list.clone().filter_map(parse_entry).any(|[x, y, ..]| x > 1 || y > 1);
    // Six columns of 0 and 1 may just as well be a grid, so they count only if they make sense.
    let found = read_list(list);
    if has_coordinates || found.is_ok() { Some(found) } else { None }
}

fn read_list<'a>(list: impl Iterator<Item = Line<'a>> + Clone) -> Result<ParsedMaze, ReadError> {
    let last =
        list.clone().filter(|&line| parse_entry(line).is_some()).last().ok_or(ReadError::NoMaze)?;
    let entries = list.clone().filter_map(parse_entry);
    let max_x = entries.clone().map(|[x, ..]| x).max().unwrap_or(0);
    let max_y = entries.map(|[_, y, ..]| y).max().unwrap_or(0);
    // Walls take up grid cells too, so listed cell `n` is at `2n + 1`, with one more wall after it.
    let grid_length = |max: usize| max.saturating_mul(2).saturating_add(3);
    let size = checked_size(grid_length(max_x), grid_length(max_y))?;

    // `None` until the list says whether a grid cell is a wall.
    let mut walls: Grid<Option<bool>> = Grid::filled(size, None);
    for line in list.take_while(|line| line.number <= last.number) {
        let Some([x, y, sides @ ..]) =
            parse_entry(line).filter(|numbers| numbers[2..].iter().all(|&side| side <= 1))
        else {
            return Err(line.error_at(
                0,
                "each line of a cell list should be X Y N E S W, with 0 or 1 for each side",
            ));
        };
        let cell = Cell::new(2 * x as u16 + 1, size.height - 2 - 2 * y as u16);
        if walls[cell].replace(false).is_some() {
            return Err(line.error_at(0, format!("cell {x},{y} is listed twice")));
        }
        for (side, wall) in Direction::ALL.into_iter().zip(sides) {
            let is_wall = wall == 1;
            let listed_before = walls[cell.step(side)].replace(is_wall);
            if listed_before == Some(!is_wall) {
                return Err(line.error_at(
                    0,
                    format!(
                        "cell {x},{y} and the one to its {} disagree about the wall between them",
                        side.name()
                    ),
                ));
            }
        }
    }
    if let Some(cell) =
        size.cells().find(|&cell| cell.x % 2 == 1 && cell.y % 2 == 1 && walls[cell].is_none())
    {
        return Err(last.error_at(
            0,
            format!("the list ends without cell {},{}", cell.x / 2, (size.height - 2 - cell.y) / 2),
        ));
    }
    Ok(with_contest_ends(walls.map(|wall| wall.unwrap_or(true)), None, Vec::new()))
}
