//! Where a maze lies on its page.

use super::{geometry::Point, png::PIXELS_PER_POINT};
use crate::formats::mazes::PrintedBoard;
use crate::rules::{grid::Cell, maze::Maze};

/// An inch, so that a tiny maze does not get huge cells.
const LARGEST_CELL: f32 = 72.0;

/// Maps cells to points. It keeps to whole pixels of a PNG, so that all walls are equally thick.
pub struct Placement {
    corner: Point,
    /// The side of a cell.
    pub cell: f32,
}

fn floor_to_pixel(points: f32) -> f32 {
    (points * PIXELS_PER_POINT).floor() / PIXELS_PER_POINT
}

impl Placement {
    /// Centres the maze between the corners `min` and `max`, leaving `spare` cells on each axis.
    pub fn within(maze: &Maze, min: Point, max: Point, spare: f32) -> Self {
        let cells = [maze.width(), maze.height()].map(f32::from);
        let [across, down] = [0, 1].map(|axis| (max[axis] - min[axis]) / (cells[axis] + spare));
        let cell = floor_to_pixel(across.min(down).min(LARGEST_CELL));
        let corner =
            [0, 1].map(|axis| floor_to_pixel((min[axis] + max[axis] - cell * cells[axis]) / 2.0));
        Self { corner, cell }
    }

    pub fn in_pixels(&self, maze: &Maze, page: Point) -> PrintedBoard {
        let pixels = |points: f32| (points * PIXELS_PER_POINT).round() as u16;
        let costs = maze.costs().into_iter().flat_map(|costs| costs.values());
        PrintedBoard {
            page: page.map(|side| pixels(side).into()),
            corner: self.corner.map(pixels),
            block: pixels(self.cell),
            columns: maze.width(),
            rows: maze.height(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            is_micromouse: maze.is_micromouse(),
            costs: costs.map(|cost| cost.get()).collect(),
        }
    }

    /// The point that is `x` and `y` cells from the maze's top left corner.
    pub fn point(&self, [x, y]: [f32; 2]) -> Point {
        [self.corner[0] + x * self.cell, self.corner[1] + y * self.cell]
    }

    /// The point that is `right` and `down` cells from the top left corner of `cell`.
    pub fn point_in(&self, cell: Cell, [right, down]: [f32; 2]) -> Point {
        self.point([f32::from(cell.x) + right, f32::from(cell.y) + down])
    }

    /// The same as [`Self::point`], but on a pixel's corner, so that shapes meet with no seam.
    pub fn pixel_corner(&self, position: [f32; 2]) -> Point {
        self.point(position).map(floor_to_pixel)
    }

    /// The same as [`Self::point`], but moved by half a cell, to the centre of the pixel that is
    /// sampled when a PNG is read back.
    pub fn middle(&self, position: [f32; 2]) -> Point {
        let half_pixel = 0.5 / PIXELS_PER_POINT;
        self.point(position).map(|along| along + floor_to_pixel(self.cell / 2.0) + half_pixel)
    }

    pub fn middle_of(&self, cell: Cell) -> Point {
        self.middle([cell.x, cell.y].map(f32::from))
    }
}
