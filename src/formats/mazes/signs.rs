//! The result of the first step of reading a maze file: a grid of *signs*. A sign is a character or
//! a table's field that stands for a cell. The second step, the legend, gives each a meaning.

use super::{Doubt, ReadError, error::MAX_SIGNS, lines::Position, symbol::Symbol};
use crate::rules::{
    grid::{Cell, Grid, Size},
    maze::Cost,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A grid of characters or a picture, in which a wall fills a whole cell.
    Blocks,
    /// Walls are drawn between cells, which lie at odd coordinates. `walls` lists the wall signs.
    ThinWalls { walls: &'static str },
    /// A Moving AI benchmark map, which has fixed wall signs and cannot mark a start or a goal.
    Map { walls: &'static str },
    /// The game's own text: `X` is wall, the ends are marked, and numbers are costs.
    Saved { has_thin_walls: bool },
}

#[derive(Debug, Clone)]
pub struct Sign {
    /// How the sign is written.
    pub symbol: Symbol,
    pub count: usize,
    /// The first two positions where it is seen, if the file is text.
    pub positions: Vec<Position>,
}

#[derive(Debug, Clone)]
pub struct SignGrid {
    pub(super) form: Form,
    pub signs: Vec<Sign>,
    /// Each cell's index into `signs`.
    pub cells: Grid<u8>,
    /// Costs that belong to single cells and not to signs, such as the cost under the start.
    pub(super) cell_costs: Vec<(Cell, Cost)>,
    /// The guesses made in finding the grid, which the user should be told of.
    pub(super) doubts: Vec<Doubt>,
}

impl SignGrid {
    /// An empty grid. The caller must then [`set`](Self::set) every cell exactly once.
    pub(super) fn new(form: Form, size: Size) -> Self {
        let cells = Grid::filled(size, 0);
        Self { form, signs: Vec::new(), cells, cell_costs: Vec::new(), doubts: Vec::new() }
    }

    pub(super) fn from_fn(
        form: Form,
        size: Size,
        symbol: impl Fn(Cell) -> char,
    ) -> Result<Self, ReadError> {
        let mut grid = Self::new(form, size);
        size.cells().try_for_each(|cell| grid.set(cell, symbol(cell), None))?;
        Ok(grid)
    }

    #[inline]
    pub(super) fn set(
        &mut self,
        cell: Cell,
        symbol: impl Into<Symbol>,
        position: Option<Position>,
    ) -> Result<(), ReadError> {
        let symbol = symbol.into();
        let index = match self.index_of(&symbol) {
            Some(index) => index,
            None if self.signs.len() == MAX_SIGNS && self.has_fields() => {
                return Err(ReadError::TooManyValues { found: self.list() });
            }
            // So many different characters are ordinary text, and not a maze.
            None if self.signs.len() == MAX_SIGNS => return Err(ReadError::NoMaze),
            None => {
                self.signs.push(Sign { symbol, count: 0, positions: Vec::new() });
                self.signs.len() - 1
            }
        };
        let sign = &mut self.signs[index];
        sign.count += 1;
        if sign.count <= 2 {
            sign.positions.extend(position);
        }
        self.cells[cell] = index as u8;
        Ok(())
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.index_of(&character.into()).is_some()
    }

    #[inline]
    pub(super) fn index_of(&self, symbol: &Symbol) -> Option<usize> {
        self.signs.iter().position(|sign| sign.symbol == *symbol)
    }

    /// Whether any sign is longer than a character.
    pub(super) fn has_fields(&self) -> bool {
        self.signs.iter().any(|sign| sign.symbol.as_char().is_none())
    }

    /// Whether any sign is a number, other than the 0 and 1 of floors and walls.
    pub fn has_numbers(&self) -> bool {
        let mut symbols = self.signs.iter().map(|sign| &sign.symbol);
        symbols.any(|symbol| symbol.is_number() && !matches!(symbol, Symbol::Char('0' | '1')))
    }

    /// The sign, if any, that is on all four corners and at least three quarters of the border.
    /// A grid that is all border has no outer wall.
    pub(super) fn outer_wall(&self) -> Option<&Symbol> {
        let inside = self.cells.size().interior()?;
        let (right, bottom) = (inside.max.x + 1, inside.max.y + 1);
        let index = self.cells[Cell::new(0, 0)];
        let is_wall = |&(x, y): &(u16, u16)| self.cells[Cell::new(x, y)] == index;
        let top_and_bottom = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
        let border = top_and_bottom.chain((1..bottom).flat_map(|y| [(0, y), (right, y)]));
        let fills_corners = [(right, 0), (0, bottom), (right, bottom)].iter().all(is_wall);
        let fills_border = 4 * border.clone().filter(is_wall).count() >= 3 * border.count();
        (fills_corners && fills_border).then_some(&self.signs[usize::from(index)].symbol)
    }

    /// Lists the signs for a message, the commonest first: `'#' (41), space (20), 'A' (1)`.
    pub(super) fn list(&self) -> String {
        const MAX_LISTED: usize = 12;
        let mut signs: Vec<_> = self.signs.iter().collect();
        signs.sort_by_key(|sign| std::cmp::Reverse(sign.count));
        let entry = |sign: &&Sign| format!("{} ({})", sign.symbol.name(), sign.count);
        let mut entries: Vec<_> = signs.iter().take(MAX_LISTED).map(entry).collect();
        if signs.len() > MAX_LISTED {
            entries.push(format!("and {} more", signs.len() - MAX_LISTED));
        }
        entries.join(", ")
    }
}
