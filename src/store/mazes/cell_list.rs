//! mms cell lists: `X Y N E S W` for each cell, with 0,0 at the bottom left.

use super::{Found, Line, Unreadable, checked_size, lines, micromouse::with_contest_ends};
use crate::rules::grid::{Cell, Direction, Grid};

fn entry(line: Line) -> Option<[usize; 6]> {
    let mut fields = line.text.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    let mut numbers = [0; 6];
    for number in &mut numbers {
        *number = fields.next()?.parse().ok()?;
    }
    fields.next().is_none().then_some(numbers)
}

pub fn read(text: &str) -> Option<Result<Found, Unreadable>> {
    let list = lines(text).skip_while(|&line| entry(line).is_none());
    let has_coordinates = list.clone().filter_map(entry).any(|[x, y, ..]| x > 1 || y > 1);
    // Six columns of 0 and 1 may just as well be a grid, so they count only if they make sense.
    Some(read_list(list)).filter(|found| has_coordinates || found.is_ok())
}

fn read_list<'a>(list: impl Iterator<Item = Line<'a>> + Clone) -> Result<Found, Unreadable> {
    let last =
        list.clone().filter(|&line| entry(line).is_some()).last().ok_or(Unreadable::NoMaze)?;
    let blocks = |field: usize| {
        let most = list.clone().filter_map(entry).map(|numbers| numbers[field]).max().unwrap_or(0);
        most.saturating_mul(2).saturating_add(3)
    };
    let size = checked_size(blocks(0), blocks(1))?;

    let mut blocks: Grid<Option<bool>> = Grid::filled(size, None);
    for line in list.take_while(|line| line.number <= last.number) {
        let Some([x, y, sides @ ..]) =
            entry(line).filter(|numbers| numbers[2..].iter().all(|&side| side <= 1))
        else {
            return Err(line.unclear(
                0,
                "each line of a cell list should be X Y N E S W, with 0 or 1 for each side",
            ));
        };
        let cell = Cell::new(2 * x as u16 + 1, size.height - 2 - 2 * y as u16);
        if blocks[cell].replace(false).is_some() {
            return Err(line.unclear(0, format!("cell {x},{y} is listed twice")));
        }
        for (side, wall) in Direction::ALL.into_iter().zip(sides) {
            if blocks[cell.step(side)].replace(wall == 1) == Some(wall == 0) {
                return Err(line.unclear(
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
        size.cells().find(|&cell| cell.x % 2 == 1 && cell.y % 2 == 1 && blocks[cell].is_none())
    {
        return Err(last.unclear(
            0,
            format!("the list ends without cell {},{}", cell.x / 2, (size.height - 2 - cell.y) / 2),
        ));
    }
    Ok(with_contest_ends(blocks.map(|block| block.unwrap_or(true)), None, Vec::new()))
}
