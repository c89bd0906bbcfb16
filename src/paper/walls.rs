//! Draws walls as lines and hatching, which take little ink. Black always crosses the middle of a
//! wall's cell, as that is the pixel that is sampled when a PNG is read back.

use super::{
    geometry::{Point, Polygon, Run, rectangle, runs, segment},
    placement::Placement,
    png::PIXELS_PER_POINT,
};
use crate::rules::{grid::Cell, maze::Maze};

/// The thinnest slanting line that fills the pixels along its middle.
const HAIRLINE: f32 = 1.5 / PIXELS_PER_POINT;
/// About how far apart the lines of hatching are, along a row.
const HATCH_GAP: f32 = 7.0;
const OUTLINE_WIDTH: f32 = 1.0;
const MAX_LINE_PIXELS: u8 = 9;

/// The cell at signed coordinates, or `None` outside the maze.
pub fn cell_at(maze: &Maze, x: i32, y: i32) -> Option<Cell> {
    let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
    maze.size().contains(cell).then_some(cell)
}

/// Whether an outer wall must be drawn in, as the border has open cells besides the start and goals.
pub fn lacks_outer_wall(maze: &Maze) -> bool {
    let is_floor = |cell| maze.is_open(cell) && cell != maze.start() && !maze.is_goal(cell);
    maze.size().cells().any(|cell| maze.size().is_border(cell) && is_floor(cell))
}

/// Joins the middles of neighbouring walls with lines. A *mass*, which is 2 by 2 walls or more, is
/// outlined and hatched.
pub fn as_lines(maze: &Maze, placement: &Placement) -> Vec<Polygon> {
    // Coordinates here are one more than the maze's, to leave a ring of cells for an outer wall.
    let size = [maze.width(), maze.height()].map(|side| i32::from(side) + 2);
    let adds_outer_wall = lacks_outer_wall(maze);
    let is_wall = |x, y| match cell_at(maze, x - 1, y - 1) {
        Some(cell) => !maze.is_open(cell),
        None => adds_outer_wall && (0..size[0]).contains(&x) && (0..size[1]).contains(&y),
    };
    let is_mass =
        |x, y| is_wall(x, y) && is_wall(x + 1, y) && is_wall(x, y + 1) && is_wall(x + 1, y + 1);
    let point = |position: [f32; 2]| placement.middle(position.map(|along| along - 1.0));
    // A line is a sixth of a cell wide. Its pixels are made odd, so that it can be centred on one.
    let pixels = ((placement.cell * PIXELS_PER_POINT / 6.0) as u8 | 1).min(MAX_LINE_PIXELS);
    let width = f32::from(pixels) / PIXELS_PER_POINT;

    let mut polygons = hatching(size, placement.cell, is_mass, point);
    // A diagonal is drawn only where no straight lines join its walls, and a straight line only
    // where it is not inside a mass.
    for step @ [dx, dy] in [[1, 0], [0, 1], [1, 1], [-1, 1]] {
        let is_slanting = dx != 0 && dy != 0;
        let is_drawn = |x, y| {
            if !is_wall(x, y) || !is_wall(x + dx, y + dy) {
                false
            } else if is_slanting {
                !is_wall(x + dx, y) && !is_wall(x, y + dy)
            } else {
                !is_mass(x, y) || !is_mass(x - dy, y - dx)
            }
        };
        let width = if is_slanting { width.max(HAIRLINE) } else { width };
        polygons.extend(lines(runs(size, step, is_drawn), width, point));
    }
    // A wall that touches no other is a post, and stouter so that it is seen.
    let is_post = |x, y| {
        let block = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (x + dx, y + dy)));
        is_wall(x, y) && block.filter(|&(x, y)| is_wall(x, y)).count() == 1
    };
    let post_radius = (f32::from(pixels) + 0.5) / PIXELS_PER_POINT;
    polygons.extend(runs(size, [1, 0], is_post).into_iter().map(|run| {
        let [x, y] = point(run.start.map(|along| along as f32));
        rectangle([x - post_radius, y - post_radius], [x + post_radius, y + post_radius])
    }));
    polygons
}

/// Draws walls as whole hatched cells, outlined against open cells and round the maze.
pub fn as_cells(maze: &Maze, placement: &Placement) -> Vec<Polygon> {
    let size = [maze.width(), maze.height()].map(|side| i32::from(side) + 1);
    let is_inside = |x, y| cell_at(maze, x, y).is_some();
    let is_wall = |x, y| cell_at(maze, x, y).is_some_and(|cell| !maze.is_open(cell));
    let point = |position| placement.point(position);
    let mut polygons = hatching(size, placement.cell, is_wall, point);
    for step @ [dx, dy] in [[1, 0], [0, 1]] {
        let is_edge = |x, y| {
            is_wall(x, y) != is_wall(x - dy, y - dx) || is_inside(x, y) != is_inside(x - dy, y - dx)
        };
        polygons.extend(lines(runs(size, step, is_edge), OUTLINE_WIDTH, point));
    }
    polygons
}

/// Slanting lines over the `covered` squares. One line passes through the middle of each square.
fn hatching(
    size: [i32; 2],
    cell: f32,
    covered: impl Fn(i32, i32) -> bool,
    point: impl Fn([f32; 2]) -> Point,
) -> Vec<Polygon> {
    let parts = (cell / HATCH_GAP).ceil() as i32;
    let runs = runs(size.map(|side| side * parts), [1, 1], |x, y| covered(x / parts, y / parts));
    lines(runs, HAIRLINE, |position| point(position.map(|along| along / parts as f32))).collect()
}

/// Turns each run of grid points into a line, placed on the page by `point`.
pub fn lines(
    runs: Vec<Run>,
    width: f32,
    point: impl Fn([f32; 2]) -> Point,
) -> impl Iterator<Item = Polygon> {
    runs.into_iter().map(move |Run { start, end }| {
        let [from, to] = [start, end].map(|position| point(position.map(|along| along as f32)));
        segment(from, to, width)
    })
}
