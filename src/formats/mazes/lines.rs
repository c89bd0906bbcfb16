//! Splits a maze file into lines that know their position in it, so that an error can point there.

use super::ReadError;

/// A line, or a piece of one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Line<'a> {
    pub number: usize,
    /// How many characters of the line come before `text`.
    pub column: usize,
    pub text: &'a str,
}

/// A position in a file. The line and the column count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Line<'_> {
    /// `offset` counts characters from 0.
    pub fn position_of(self, offset: usize) -> Position {
        Position { line: self.number, column: self.column + offset + 1 }
    }

    pub fn error_at(self, offset: usize, problem: impl Into<String>) -> ReadError {
        let Position { line, column } = self.position_of(offset);
        ReadError::Syntax { line, column, problem: problem.into() }
    }

    pub fn indent(self) -> usize {
        self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }

    pub fn length(self) -> usize {
        self.text.chars().count()
    }
}

/// The lines that have anything on them, without their trailing spaces.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let texts = text.lines().map(|line| line.trim_end_matches(' '));
    let all = (1..).zip(texts).map(|(number, text)| Line { number, column: 0, text });
    all.filter(|line| !line.text.trim().is_empty())
}
