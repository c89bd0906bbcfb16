//! Rectangles of cells.

use super::{Cell, Direction, Size};

/// A rectangle of at least one cell; both corners belong to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    pub fn of(cell: Cell) -> Self {
        Self { min: cell, max: cell }
    }

    /// The smallest area that holds this one and `cell`.
    #[inline]
    pub fn including(self, cell: Cell) -> Self {
        Self {
            min: Cell::new(self.min.x.min(cell.x), self.min.y.min(cell.y)),
            max: Cell::new(self.max.x.max(cell.x), self.max.y.max(cell.y)),
        }
    }

    /// Wider by `margin` on every side, but not past the top or left of the board.
    pub fn grown(self, margin: u16) -> Self {
        Self {
            min: Cell::new(self.min.x.saturating_sub(margin), self.min.y.saturating_sub(margin)),
            max: Cell::new(self.max.x + margin, self.max.y + margin),
        }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let min = Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Cell::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// The part that is level with `cell` or further towards `side`.
    pub fn beyond(self, cell: Cell, side: Direction) -> Option<Self> {
        let mut half = self;
        match side {
            Direction::North => half.max.y = cell.y,
            Direction::East => half.min.x = cell.x,
            Direction::South => half.min.y = cell.y,
            Direction::West => half.max.x = cell.x,
        }
        self.overlap(half)
    }

    pub fn size(self) -> Size {
        Size::new(self.max.x - self.min.x + 1, self.max.y - self.min.y + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest_to(cell) == cell
    }

    #[inline]
    pub fn nearest_to(self, cell: Cell) -> Cell {
        Cell::new(cell.x.max(self.min.x).min(self.max.x), cell.y.max(self.min.y).min(self.max.y))
    }

    #[inline]
    pub fn distance_to(self, cell: Cell) -> u32 {
        self.nearest_to(cell).distance(cell)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..self.max.y + 1)
            .flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Cell::new(x, y)))
    }
}
