//! Draws the icons for a maze's *ends*: the start and the cheese.

use super::{
    geometry::{Point, circle},
    page::{CHARCOAL, Page, WHITE},
};
use crate::rules::{grid::Cell, maze::Maze};

pub fn draw_ends(page: &mut Page, maze: &Maze, radius: f32, centre_of: impl Fn(Cell) -> Point) {
    draw_start(page, centre_of(maze.start()), radius);
    maze.goals().iter().for_each(|&goal| draw_cheese(page, centre_of(goal), radius));
}

/// Draws a legend of the two icons, and returns the x at which the next entry may start.
pub fn draw_legend(page: &mut Page, [left, baseline]: Point, size: f32) -> f32 {
    let (radius, middle) = (size / 2.0, baseline - size / 3.0);
    let (name_indent, entry_gap) = (size * 1.4, size * 1.5);
    draw_start(page, [left + radius, middle], radius);
    let left = page.text([left + name_indent, baseline], size, "Start") + entry_gap;
    draw_cheese(page, [left + radius, middle], radius);
    page.text([left + name_indent, baseline], size, "Cheese") + entry_gap
}

/// A dot in a ring.
fn draw_start(page: &mut Page, centre: Point, radius: f32) {
    for (share, colour) in [(1.0, CHARCOAL), (0.8, WHITE), (0.45, CHARCOAL)] {
        page.fill([circle(centre, radius * share, 32)], colour);
    }
}

/// A wedge with holes in it.
fn draw_cheese(page: &mut Page, [x, y]: Point, radius: f32) {
    let at = |[right, down]: Point| [x + right * radius, y + down * radius];
    let wedge =
        [[-1.0, 0.0], [0.5, -0.8], [1.0, -0.3], [1.0, 0.75], [-1.0, 0.75], [-1.0, 0.0]].map(at);
    page.fill([wedge.to_vec()], WHITE);
    page.line(&wedge, radius * 0.14, CHARCOAL);
    page.line(&[wedge[0], wedge[2]], radius * 0.1, CHARCOAL);
    let holes = [[-0.5, 0.35], [0.1, 0.2], [0.6, 0.35]];
    page.fill(holes.map(|hole| circle(at(hole), radius * 0.15, 12)), CHARCOAL);
}
