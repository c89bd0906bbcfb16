//! The size of a board, and rectangles of its cells.

use std::{fmt, ops::RangeInclusive};

use super::{Cell, Direction};
use crate::rules::parse::{self, Expected};

/// The extent of a board, in cells. Neither side is ever 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// Reads `29x19`, with each side in `sides`.
    pub fn parse(text: &str, sides: RangeInclusive<u16>) -> Result<Self, Expected> {
        // Unreadable text counts as 0x0, so that it too gets the error that gives the range.
        let (width, height) = parse::pair(text, &['x', 'X', '×', '*']).unwrap_or_default();
        Self::new(width, height).within(sides)
    }

    /// Returns this size if both sides are in `sides`, and otherwise an error that gives the range.
    pub fn within(self, sides: RangeInclusive<u16>) -> Result<Self, Expected> {
        if sides.contains(&self.width) && sides.contains(&self.height) {
            return Ok(self);
        }
        let (least, most) = sides.into_inner();
        Err(Expected(format!("a size as WxH, each side from {least} to {most}")))
    }

    pub fn cell_count(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether `cell` is in the outermost ring.
    pub fn is_border(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x == self.width - 1 || cell.y == self.height - 1
    }

    #[inline]
    pub fn index_of(self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is outside {self}");
        usize::from(cell.y) * usize::from(self.width) + usize::from(cell.x)
    }

    pub fn cell_at(self, index: usize) -> Cell {
        let width = usize::from(self.width);
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    pub fn area(self) -> Area {
        Area { min: Cell::new(0, 0), max: Cell::new(self.width - 1, self.height - 1) }
    }

    /// The cells inside the outermost ring, or `None` if there are none.
    pub fn interior(self) -> Option<Area> {
        (self.width > 2 && self.height > 2)
            .then(|| Area { min: Cell::new(1, 1), max: Cell::new(self.width - 2, self.height - 2) })
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.area().cells()
    }

    /// A character for each cell, and a line for each row.
    pub fn to_text(self, symbol: impl Fn(Cell) -> char) -> String {
        let row = |y| (0..self.width).map(move |x| Cell::new(x, y)).map(&symbol).chain(['\n']);
        (0..self.height).flat_map(row).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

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

    /// The part that is level with `cell` or further towards `side`, or `None` if no part is.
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

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..self.max.y + 1)
            .flat_map(move |y| (self.min.x..self.max.x + 1).map(move |x| Cell::new(x, y)))
    }
}
