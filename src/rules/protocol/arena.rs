//! A maze as mms's commands see it: cells with thin walls, and positions in half cells.

use std::sync::Arc;

use crate::rules::{
    grid::{Cell, Direction, Heading, Size},
    maze::Maze,
};

/// Half cells east and north of the bottom-left corner. Both are odd in a cell's middle, and both
/// even on a post.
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

    /// The middle of its cell. A gap is part of the cell north or east of it.
    pub fn middle(self) -> Self {
        Self { x: self.x | 1, y: self.y | 1 }
    }
}

/// In a micromouse maze a half step is a block. In any other, a whole cell is.
#[derive(Clone)]
pub struct Arena {
    pub maze: Arc<Maze>,
    pub is_micromouse: bool,
}

impl Arena {
    pub fn new(maze: Arc<Maze>) -> Self {
        Self { is_micromouse: maze.is_micromouse(), maze }
    }

    /// In mms's cells.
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

    /// Outside the maze, it is a block that the maze does not contain.
    pub(super) fn block_at(&self, Point { x, y }: Point) -> Cell {
        let (x, y) = if self.is_micromouse { (x, y) } else { (x >> 1, y >> 1) };
        Cell::new(x as u16, (i32::from(self.maze.height()) - 1 - y) as u16)
    }

    pub(super) fn is_open(&self, point: Point) -> bool {
        let is_floor = |point| self.maze.is_open(self.block_at(point));
        if self.is_micromouse {
            return is_floor(point);
        }
        match (point.x % 2 == 0, point.y % 2 == 0) {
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

    /// Where a run finishes for the score. mms takes the centre, whatever a file marks.
    pub(super) fn is_in_goal_cell(&self, point: Point) -> bool {
        if self.is_micromouse {
            Maze::contest_goals(self.maze.size()).contains(&self.block_at(point.middle()))
        } else {
            self.is_in_cheese_cell(point)
        }
    }

    /// Whether the ends are where a program for mms takes them to be.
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
