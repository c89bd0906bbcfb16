//! The geometry that all the games share: cells, directions, rectangles, and a [`Grid`] of values.

mod cell;
mod direction;
mod heading;
mod rectangle;

use std::ops::{Index, IndexMut};

pub use cell::Cell;
pub use direction::{Direction, Directions};
pub use heading::Heading;
pub use rectangle::{Area, Size};

/// One value for each cell of a rectangle, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.cell_count()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.cell_count());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn row(&self, y: u16) -> &[T] {
        &self.values[self.size.index_of(Cell::new(0, y))..][..self.size.width.into()]
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index_of(cell)]
    }
}
