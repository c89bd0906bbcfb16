//! Reads the forms that give each cell's four walls: binary `.maz` files, and the text lists of mms,
//! a micromouse simulator. Each cell, wall and post becomes one square *block* of our grid, so a
//! maze of W by H cells is 2W+1 by 2H+1 blocks.

use super::{
    Form, Line, ReadError, SignGrid, checked_size, lines,
    symbol::{BLANK, SOLID},
};
use crate::rules::grid::{Cell, Direction, Grid};

const MAZ_SIDE: usize = 16;
/// The bits of a `.maz` byte for the walls to the north, east, south and west.
const WALL_BITS: [u8; 4] = [1, 2, 4, WEST_BIT];
const WEST_BIT: u8 = 8;
/// Solvers keep their notes in the other bits of a byte.
const ALL_WALL_BITS: u8 = 0b1111;

#[derive(Clone, Copy, PartialEq)]
enum Block {
    /// No cell has described this block yet. A post stays so, and counts as wall.
    Unlisted,
    Open,
    Wall,
}

struct Blocks(Grid<Block>);

impl Blocks {
    fn new(columns: usize, rows: usize) -> Result<Self, ReadError> {
        let blocks = |cells: usize| cells.saturating_mul(2).saturating_add(1);
        Ok(Self(Grid::filled(checked_size(blocks(columns), blocks(rows))?, Block::Unlisted)))
    }

    /// Records a cell and its north, east, south and west `walls`. Cell 0,0 is at the bottom left.
    fn add_cell(&mut self, x: usize, y: usize, walls: [bool; 4]) -> Result<(), String> {
        let centre = Cell::new(2 * x as u16 + 1, self.0.size().height - 2 - 2 * y as u16);
        if self.0[centre] != Block::Unlisted {
            return Err(format!("cell {x},{y} is listed twice"));
        }
        self.0[centre] = Block::Open;
        for (side, is_wall) in Direction::ALL.into_iter().zip(walls) {
            let block = if is_wall { Block::Wall } else { Block::Open };
            let earlier = std::mem::replace(&mut self.0[centre.step(side)], block);
            if earlier != Block::Unlisted && earlier != block {
                let side = side.name();
                return Err(format!(
                    "cell {x},{y} and the one to its {side} disagree about the wall between them"
                ));
            }
        }
        Ok(())
    }

    fn missing_cell(&self) -> Option<Cell> {
        let size = self.0.size();
        let mut centres = size.cells().filter(|block| block.x % 2 == 1 && block.y % 2 == 1);
        let centre = centres.find(|&centre| self.0[centre] == Block::Unlisted)?;
        Some(Cell::new(centre.x / 2, (size.height - 2 - centre.y) / 2))
    }

    fn into_signs(self) -> Result<SignGrid, ReadError> {
        let sign = |block| if self.0[block] == Block::Open { BLANK } else { SOLID };
        SignGrid::from_fn(Form::ThinWalls { walls: "█" }, self.0.size(), sign)
    }
}

/// A `.maz` file has one byte for each cell, column by column.
pub fn read_binary(bytes: &[u8]) -> Option<Result<SignGrid, ReadError>> {
    if bytes.len() != MAZ_SIDE * MAZ_SIDE {
        return None;
    }
    let mut blocks = Blocks::new(MAZ_SIDE, MAZ_SIDE).ok()?;
    let added = bytes.iter().enumerate().try_for_each(|(index, byte)| {
        blocks.add_cell(index / MAZ_SIDE, index % MAZ_SIDE, WALL_BITS.map(|bit| byte & bit != 0))
    });
    let has_west_wall = bytes[..MAZ_SIDE].iter().all(|byte| byte & WEST_BIT != 0);
    // The form has no signature, so a fault is reported only if no byte could be ordinary text.
    match added {
        Ok(()) if has_west_wall => Some(blocks.into_signs()),
        Err(problem) if bytes.iter().all(|&byte| byte <= ALL_WALL_BITS) => {
            Some(Err(ReadError::Unreadable(format!("in this .maz file, {problem}"))))
        }
        _ => None,
    }
}

/// A line of six numbers, `X Y N E S W`.
fn parse_entry(line: Line) -> Option<[usize; 6]> {
    let mut fields = line.text.split([' ', '\t', ',', ';', '"']).filter(|field| !field.is_empty());
    let mut numbers = [0; 6];
    for number in &mut numbers {
        *number = fields.next()?.parse().ok()?;
    }
    fields.next().is_none().then_some(numbers)
}

fn has_valid_sides(numbers: &[usize; 6]) -> bool {
    numbers[2..].iter().all(|&side| side <= 1)
}

/// Reads a cell list. Returns `None` if `text` is some other form.
pub fn read(text: &str) -> Option<Result<SignGrid, ReadError>> {
    let list = lines(text).skip_while(|&line| parse_entry(line).is_none());
    let entries = list.clone().filter_map(parse_entry);
    // Six columns may just as well be a grid with a digit for each end, or a table of wall bits.
    // Only entries with a coordinate over 1 tell a list from those.
    let telling = entries.filter(|entry @ &[x, y, ..]| has_valid_sides(entry) && x.max(y) > 1);
    let has_two_digits = telling.clone().any(|[x, y, ..]| x.max(y) > 9);
    let is_clearly_a_list = has_two_digits || telling.count() > 2;
    let found = read_list(list);
    (is_clearly_a_list || found.is_ok()).then_some(found)
}

fn read_list<'a>(list: impl Iterator<Item = Line<'a>> + Clone) -> Result<SignGrid, ReadError> {
    let last =
        list.clone().filter(|&line| parse_entry(line).is_some()).last().ok_or(ReadError::NoMaze)?;
    let entries = list.clone().filter_map(parse_entry);
    let count_along =
        |axis: usize| entries.clone().map(|entry| entry[axis].saturating_add(1)).max().unwrap_or(0);
    let mut blocks = Blocks::new(count_along(0), count_along(1))?;
    for line in list.take_while(|line| line.number <= last.number) {
        let Some([x, y, sides @ ..]) = parse_entry(line).filter(has_valid_sides) else {
            let problem =
                "each line of a cell list should be X Y N E S W, with 0 or 1 for each side";
            return Err(line.error_at(0, problem));
        };
        let walls = sides.map(|side| side == 1);
        blocks.add_cell(x, y, walls).map_err(|problem| line.error_at(0, problem))?;
    }
    match blocks.missing_cell() {
        Some(cell) => Err(last.error_at(0, format!("the list ends without cell {cell}"))),
        None => blocks.into_signs(),
    }
}
