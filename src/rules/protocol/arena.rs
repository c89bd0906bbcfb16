//! A maze as the commands of the micromouse simulator mms see it: cells with thin walls between
//! them, and positions in half cells. A block is one square of our own grid, and a post is a corner
//! where four cells meet.

use std::sync::Arc;

use crate::rules::{
    grid::{Cell, Direction, Heading, Size},
    maze::Maze,
};

/// A position, in half cells east and north of the bottom-left corner. Both numbers are odd in a
/// cell's middle, and both are even on a post.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    x: i32,
    y: i32,
}

impl Point {
    pub fn step(self, heading: Heading) -> Self {
        let (right, down) = heading.offset();
        Self { x: self.x + i32::from(right), y: self.y - i32::from(down) }
    }

    /// The middle of the cell that holds this point. A point between two cells belongs to the one
    /// north or east of it.
    pub fn middle(self) -> Self {
        Self { x: self.x | 1, y: self.y | 1 }
    }
}

/// Converts between points and blocks. A block is half a cell in a micromouse maze, and a whole
/// cell in any other.
#[derive(Clone)]
pub struct Arena {
    pub maze: Arc<Maze>,
    pub is_micromouse: bool,
}

impl Arena {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self { is_micromouse: maze.is_micromouse(), maze }
    }

    /// The size in mms's cells.
    pub fn size(&self) -> Size {
        let blocks = self.maze.size();
        if self.is_micromouse { Size::new(blocks.width / 2, blocks.height / 2) } else { blocks }
    }

    pub(super) fn half_steps_in_a_block(&self) -> u64 {
        if self.is_micromouse { 1 } else { 2 }
    }

    pub(super) fn point_of(&self, block: Cell) -> Point {
        let (x, y) = (i32::from(block.x), i32::from(self.maze.height() - 1 - block.y));
        if self.is_micromouse { Point { x, y } } else { Point { x: 2 * x + 1, y: 2 * y + 1 } }
    }

    /// The block under a point. A point outside the maze gives a block outside it.
    pub(super) fn block_at(&self, Point { x, y }: Point) -> Cell {
        let (x, y) = if self.is_micromouse { (x, y) } else { (x.div_euclid(2), y.div_euclid(2)) };
        Cell::new(x as u16, (i32::from(self.maze.height()) - 1 - y) as u16)
    }

    pub(super) fn is_open(&self, point: Point) -> bool {
        let is_floor = |point| self.maze.is_open(self.block_at(point));
        // Where a block is a whole cell, a post is closed, and an edge needs floor on both sides.
        match (point.x % 2 == 0, point.y % 2 == 0) {
            _ if self.is_micromouse => is_floor(point),
            (true, true) => false,
            (true, false) => is_floor(point) && is_floor(point.step(Direction::West.into())),
            (false, true) => is_floor(point) && is_floor(point.step(Direction::South.into())),
            (false, false) => is_floor(point),
        }
    }

    pub(super) fn is_in_start_cell(&self, point: Point) -> bool {
        point.middle() == self.point_of(self.maze.start())
    }

    pub(super) fn is_in_cheese_cell(&self, point: Point) -> bool {
        self.maze.is_goal(self.block_at(point.middle()))
    }

    /// Whether a scored run finishes here. mms takes the centre, wherever a file puts the cheese.
    pub(super) fn is_in_finish_cell(&self, point: Point) -> bool {
        if self.is_micromouse {
            Maze::contest_goals(self.maze.size()).contains(&self.block_at(point.middle()))
        } else {
            self.is_in_cheese_cell(point)
        }
    }

    /// Whether the start is at the bottom left and the cheese in the centre, as mms has them.
    pub(super) fn has_contest_ends(&self) -> bool {
        let size = self.maze.size();
        self.is_micromouse
            && self.maze.start() == Maze::contest_start(size)
            && self.maze.goals().iter().all(|goal| Maze::contest_goals(size).contains(goal))
    }

    /// The block in the middle of mms's cell `x`,`y`; `None` outside the maze.
    pub(super) fn middle_of(&self, x: i32, y: i32) -> Option<Cell> {
        let cell = Cell::new(x.try_into().ok()?, y.try_into().ok()?);
        self.size().contains(cell).then(|| self.block_at(Point { x: 2 * x + 1, y: 2 * y + 1 }))
    }
}
