//! A set of a room's cells, small enough for the solver to keep by the hundred thousand.

use crate::rules::grid::{Cell, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; 3]);

impl CellSet {
    /// The size of the largest room. The set has one bit for each of its cells.
    pub const SIZE: Size = Size::new(15, 11);

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let has_bit = |index: usize| (self.0[index / 64] >> (index % 64)) & 1 == 1;
        Self::SIZE.contains(cell) && has_bit(Self::SIZE.index_of(cell))
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, is_member: bool) {
        let index = Self::SIZE.index_of(cell);
        let (word, bit) = (&mut self.0[index / 64], index % 64);
        *word = (*word & !(1 << bit)) | (u64::from(is_member) << bit);
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.set(cell, true);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.set(cell, false);
    }

    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(mine, theirs)| mine & theirs != 0)
    }

    /// Returns the members in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Self::SIZE.cells().filter(move |&cell| self.contains(cell))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
