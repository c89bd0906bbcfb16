//! The turns of a game, and their text form for typing and saving.

use std::fmt;

use crate::rules::grid::Direction;

/// One thing that happens in a game. It displays as the line that a player types for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Step(Direction),
    DropCrumb,
    BreakWall(Direction),
    /// In real time, one step of the mouse.
    Tick,
}

impl Turn {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Step(_) | Self::BreakWall(_))
    }

    pub fn from_line(line: &str) -> Option<Self> {
        match line {
            "1" => Some(Self::DropCrumb),
            "." => Some(Self::Tick),
            _ => match line.strip_prefix('2') {
                Some(rest) => Direction::from_word(rest.trim()).map(Self::BreakWall),
                None => Direction::from_word(line).map(Self::Step),
            },
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Step(direction) => write!(f, "{}", direction.letter()),
            Self::DropCrumb => f.write_str("1"),
            Self::BreakWall(direction) => write!(f, "2{}", direction.letter()),
            Self::Tick => f.write_str("."),
        }
    }
}
