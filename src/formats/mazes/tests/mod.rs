//! Tests of reading and writing maze files.

mod forms;
mod legends;
mod pictures;

use super::*;
use crate::arguments::remedies;
use crate::rules::{grid::Cell, maze::Recipe, seed::Seed, testing::*};

/// The maze and what the user is told of any guesses, or else the error's message.
fn open_with(
    bytes: impl AsRef<[u8]>,
    given: &GivenSigns,
    ends: Ends,
) -> Result<(Maze, String), String> {
    let opened = read(bytes.as_ref(), given).and_then(|found| found.to_maze(ends));
    let (maze, doubts) = opened.map_err(|error| remedies::explain(&error))?;
    Ok((maze, remedies::remark(&doubts).unwrap_or_default()))
}

fn opened(bytes: impl AsRef<[u8]>) -> Result<(Maze, String), String> {
    open_with(bytes, &GivenSigns::default(), Ends::default())
}

fn parse(text: &str) -> ParsedMaze {
    read(text.as_bytes(), &GivenSigns::default()).unwrap()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// `row` with `between` between its characters.
fn spaced(row: &str, between: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(between)
}
