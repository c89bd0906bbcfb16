//! Parses the lines that a user's search sends. docs/own-search.md describes them.

use std::fmt;

use crate::rules::grid::Cell;

/// A cell's X and Y as they were written, which may lie outside any maze.
#[derive(Clone, Copy)]
pub struct Position(pub [i64; 2]);

impl Position {
    pub fn cell(self) -> Option<Cell> {
        let Self([x, y]) = self;
        Some(Cell::new(x.try_into().ok()?, y.try_into().ok()?))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self([x, y]) = self;
        write!(f, "{x},{y}")
    }
}

pub enum Request {
    Ask(Question),
    Expand(Position),
    Path(Vec<i64>),
    NoWay,
}

/// A request whose reply is the same throughout a run.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Question {
    Method,
    Start,
    Goals,
}

impl Request {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace();
        let name = words.next()?;
        let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(match (name, &numbers[..]) {
            ("method", []) => Self::Ask(Question::Method),
            ("start", []) => Self::Ask(Question::Start),
            ("goals", []) => Self::Ask(Question::Goals),
            ("expand", &[x, y]) => Self::Expand(Position([x, y])),
            ("path", _) => Self::Path(numbers),
            ("noWay", []) => Self::NoWay,
            _ => return None,
        })
    }
}
