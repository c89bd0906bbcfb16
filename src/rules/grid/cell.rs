//! Cell coordinates, and steps and lines between cells.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Direction;
use crate::rules::parse::{self, Expected};

/// A position on a board, counted from 0 at the top left.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    SerializeDisplay,
    DeserializeFromStr,
)]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The next cell that way. Past the top or left it wraps to one that no board contains.
    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        self.shifted(dx, dy)
    }

    #[inline]
    pub(crate) fn shifted(self, dx: i16, dy: i16) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    #[inline]
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [self.shifted(0, -1), self.shifted(1, 0), self.shifted(0, 1), self.shifted(-1, 0)]
    }

    /// City-block distance.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// A step that leads nearer to `other`, along the longer of the two gaps.
    pub(crate) fn heading_to(self, other: Self) -> Option<Direction> {
        if self == other {
            None
        } else if self.x.abs_diff(other.x) >= self.y.abs_diff(other.y) {
            Some(if other.x > self.x { Direction::East } else { Direction::West })
        } else {
            Some(if other.y > self.y { Direction::South } else { Direction::North })
        }
    }

    /// The cells after this one on a straight line to `end`. No step is diagonal.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let offset = move |cell: Self| {
            (i64::from(cell.x) - i64::from(self.x), i64::from(cell.y) - i64::from(self.y))
        };
        // The cross product is proportional to the cell's distance from the ideal line.
        let deviation = move |cell: &Self| {
            let (dx, dy) = offset(*cell);
            let (end_dx, end_dy) = offset(end);
            (dx * end_dy - dy * end_dx).abs()
        };
        let next = move |at: &Self| {
            at.neighbours()
                .into_iter()
                .filter(|next| next.distance(end) < at.distance(end))
                .min_by_key(deviation)
        };
        std::iter::successors(Some(self), next).skip(1)
    }

    /// The cells entered by taking `way` from here.
    pub(crate) fn along(
        self,
        way: impl IntoIterator<Item = Direction>,
    ) -> impl Iterator<Item = Self> {
        way.into_iter().scan(self, |at, direction| {
            *at = at.step(direction);
            Some(*at)
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        parse::pair(bare, &[','])
            .map(|(x, y)| Self::new(x, y))
            .ok_or_else(|| Expected::new("a cell as X,Y, such as 7,4"))
    }
}
