//! The sizes in which a maze can be generated.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Maze;
use crate::rules::{
    grid::{Area, Cell, Size},
    parse::Expected,
};

/// The size of a generated maze, outer wall included: 5 to 4096 a side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct MazeSize(Size);

impl MazeSize {
    pub(crate) const SIDES: RangeInclusive<u16> = 5..=Maze::MAX_SIDE;

    /// `None` when a side is out of range.
    pub fn new(width: u16, height: u16) -> Option<Self> {
        Size::new(width, height).within(Self::SIDES).ok().map(Self)
    }

    /// The allowed size that is nearest to `size` times `factor`.
    pub(crate) fn scaled(size: Size, factor: f32) -> Self {
        // Odd sides suit the corridor layouts.
        let side = |side: u16| {
            ((f32::from(side) * factor) as u16 | 1).clamp(*Self::SIDES.start(), *Self::SIDES.end())
        };
        Self(Size::new(side(size.width), side(size.height)))
    }

    pub(crate) fn get(self) -> Size {
        self.0
    }

    pub(crate) fn interior(self) -> Area {
        Area { min: Cell::new(1, 1), max: Cell::new(self.0.width - 2, self.0.height - 2) }
    }
}

impl Default for MazeSize {
    fn default() -> Self {
        Self(Size::new(29, 19))
    }
}

impl fmt::Display for MazeSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MazeSize {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        Size::parse(text, Self::SIDES).map(Self)
    }
}
