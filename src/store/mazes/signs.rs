//! What the first step of reading finds: a grid of signs, which mean nothing yet.

use super::{Doubt, ReadError, lines::Place};
use crate::rules::grid::{Cell, Grid, Size};

/// The signs for a form that has no characters of its own.
pub const SOLID: char = '█';
pub const BLANK: char = ' ';
const MAX_SIGNS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A grid of characters, or a picture.
    Blocks,
    /// Walls between cells. Its cells are at odd coordinates.
    ThinWalls { walls: &'static str },
    /// Its walls are fixed, and it has no way to give ends.
    Map { walls: &'static str },
}

#[derive(Debug, Clone)]
pub struct Sign {
    pub symbol: char,
    pub count: usize,
    /// Where it is first seen, and next, in a text file.
    pub places: Vec<Place>,
}

#[derive(Debug, Clone)]
pub struct SignGrid {
    pub(super) form: Form,
    pub signs: Vec<Sign>,
    /// Each is an index into `signs`.
    pub cells: Grid<u8>,
    pub(super) doubts: Vec<Doubt>,
}

impl SignGrid {
    /// Every cell must then be set, once.
    pub(super) fn new(form: Form, size: Size) -> Self {
        Self { form, signs: Vec::new(), cells: Grid::filled(size, 0), doubts: Vec::new() }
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
        symbol: char,
        place: Option<Place>,
    ) -> Result<(), ReadError> {
        let index = match self.index_of(symbol) {
            Some(index) => index,
            None if self.signs.len() == MAX_SIGNS => return Err(ReadError::NoMaze),
            None => {
                self.signs.push(Sign { symbol, count: 0, places: Vec::new() });
                self.signs.len() - 1
            }
        };
        let sign = &mut self.signs[index];
        sign.count += 1;
        if sign.count <= 2 {
            sign.places.extend(place);
        }
        self.cells[cell] = index as u8;
        Ok(())
    }

    #[inline]
    pub(super) fn index_of(&self, symbol: char) -> Option<usize> {
        self.signs.iter().position(|sign| sign.symbol == symbol)
    }

    /// The sign that forms an outer wall: all four corners, and most of what is between them.
    pub(super) fn rim(&self) -> Option<usize> {
        let size = self.cells.size();
        size.interior()?;
        let (right, bottom) = (size.width - 1, size.height - 1);
        let sign = self.cells[Cell::new(0, 0)];
        let rows = (0..size.width).flat_map(|x| [Cell::new(x, 0), Cell::new(x, bottom)]);
        let border = rows.chain((1..bottom).flat_map(|y| [Cell::new(0, y), Cell::new(right, y)]));
        let share = border.clone().filter(|&cell| self.cells[cell] == sign).count();
        let corners =
            [(right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.cells[Cell::new(x, y)]);
        (corners == [sign; 3] && 4 * share >= 3 * border.count()).then_some(sign.into())
    }

    /// As in `'#' (41), space (20), 'A' (1)`, the commonest first.
    pub(super) fn list(&self) -> String {
        const MAX_LISTED: usize = 12;
        let mut signs: Vec<_> = self.signs.iter().collect();
        signs.sort_by_key(|sign| std::cmp::Reverse(sign.count));
        let listed = signs
            .iter()
            .take(MAX_LISTED)
            .map(|sign| format!("{} ({})", name_of_sign(sign.symbol), sign.count));
        let rest =
            (signs.len() > MAX_LISTED).then(|| format!("and {} more", signs.len() - MAX_LISTED));
        listed.chain(rest).collect::<Vec<_>>().join(", ")
    }
}

pub fn name_of_sign(symbol: char) -> String {
    if symbol == ' ' { "space".to_owned() } else { format!("{symbol:?}") }
}
