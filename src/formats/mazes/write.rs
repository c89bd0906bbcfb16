//! Writes a maze as text.

use super::read_own;
use crate::rules::{
    grid::Cell,
    maze::{Maze, TextHeading},
    seed::Seed,
};

/// Text that opens again as the same maze: walls and spaces where the doors alone say where the
/// ends are, and otherwise with `.` for open cells, `S` for the start and `E` for each goal.
/// A maze with costs is a table under a heading.
pub fn as_text(maze: &Maze) -> String {
    if maze.costs().is_some() {
        return maze.to_own_text();
    }
    let plain = maze.to_string();
    if read_own(&plain).is_ok_and(|reopened| reopened == *maze) {
        plain
    } else {
        maze.to_marked_text()
    }
}

/// Like [`as_text`], but a micromouse maze stays one, as programs for mms need.
pub(super) fn to_text_keeping_format(maze: &Maze) -> String {
    if !maze.is_micromouse() {
        return as_text(maze);
    }
    let piece = |cell: Cell| match (cell.x % 2, cell.y % 2, maze.is_open(cell)) {
        (0, 0, _) => "o",
        (0, _, false) => "|",
        (0, _, true) => " ",
        (_, _, false) => "---",
        _ if cell == maze.start() => " S ",
        _ if maze.is_goal(cell) => " G ",
        _ => "   ",
    };
    let row = |y| (0..maze.width()).map(move |x| Cell::new(x, y)).map(piece).chain(["\n"]);
    (0..maze.height()).flat_map(row).collect()
}

/// With the seed, the mouse makes the same choices when it is opened again.
pub fn as_text_with_seed(maze: &Maze, seed: Seed) -> String {
    let heading = TextHeading::of(maze, Some(seed));
    let rows = if heading.has_costs { maze.to_cost_table() } else { to_text_keeping_format(maze) };
    format!("{heading}\n{rows}")
}
