//! The eight ways to face: for a micromouse, and for a search with diagonals.

use super::{Cell, Direction};

/// Eighths of a turn, clockwise from north.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Heading(u8);

impl Heading {
    /// Clockwise from north.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    #[inline]
    pub fn eighths(self) -> u8 {
        self.0
    }

    /// Turns by `eighths` of a full turn, clockwise for a positive number.
    #[inline]
    pub fn turned(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) % 8)
    }

    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 % 2 == 1
    }

    /// A diagonal gives the direction to its left, so north-east gives north.
    #[inline]
    pub fn direction(self) -> Direction {
        Direction::from_bits(usize::from(self.0 / 2))
    }

    /// What a step adds to X and to Y.
    #[inline]
    pub fn offset(self) -> (i16, i16) {
        const OFFSETS: [(i16, i16); 8] =
            [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
        OFFSETS[usize::from(self.0 % 8)]
    }

    /// `None` unless the two cells touch at a side or a corner.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|&heading| heading.next_after(from) == to)
    }

    #[inline]
    pub fn next_after(self, cell: Cell) -> Cell {
        let (dx, dy) = self.offset();
        cell.shifted(dx, dy)
    }

    /// How a step is written in a path: a letter, or for a diagonal, two in brackets.
    pub fn letters(self) -> &'static str {
        ["n", "(ne)", "e", "(se)", "s", "(sw)", "w", "(nw)"][usize::from(self.0)]
    }
}

impl From<Direction> for Heading {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self(direction as u8 * 2)
    }
}
