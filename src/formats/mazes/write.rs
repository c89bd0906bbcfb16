//! Writes a maze as text.

use super::read_own;
use crate::rules::{
    grid::Cell,
    maze::{Maze, TextHeading},
    seed::Seed,
};

/// Text that opens again as the same maze: walls and spaces where gaps in the outer wall show
/// the ends, and otherwise with `.` for open cells, `S` for the start and `E` for each goal.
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

/// Text whose heading has `seed`, so that the mouse makes the same choices when it is reopened.
pub fn as_text_with_seed(maze: &Maze, seed: Seed) -> String {
    let heading = TextHeading::of(maze, Some(seed));
    let rows = if heading.has_costs {
        maze.to_cost_table()
    } else if maze.is_micromouse() {
        // Programs for the mms simulator need the maze to keep its thin walls.
        micromouse_drawing(maze)
    } else {
        as_text(maze)
    };
    format!("{heading}\n{rows}")
}

/// The `o---o` drawing that a micromouse maze is saved as.
pub fn micromouse_drawing(maze: &Maze) -> String {
    let piece = |cell: Cell| match (cell.x % 2, cell.y % 2) {
        (0, 0) => "o",
        (0, _) if maze.is_open(cell) => " ",
        (0, _) => "|",
        _ if !maze.is_open(cell) => "---",
        _ if cell == maze.start() => " S ",
        _ if maze.is_goal(cell) => " G ",
        _ => "   ",
    };
    let row = |y| (0..maze.width()).map(move |x| Cell::new(x, y)).map(piece).chain(["\n"]);
    (0..maze.height()).flat_map(row).collect()
}
