//! The limited view of the maze that a brain is given at each step.

use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    mouse::Walker,
};

/// What a mouse can tell from where it stands. The fields are private, so no brain can look further.
pub struct Senses<'a> {
    maze: &'a Maze,
    walker: &'a Walker,
}

impl<'a> Senses<'a> {
    pub fn new(maze: &'a Maze, walker: &'a Walker) -> Self {
        Self { maze, walker }
    }

    /// The mouse's cell, which it could work out by counting its steps.
    pub fn here(&self) -> Cell {
        self.walker.at()
    }

    #[inline]
    pub fn is_open(&self, side: Direction) -> bool {
        self.maze.is_open(self.here().step(side))
    }

    /// Whether the neighbouring cell has one of this mouse's paw prints.
    #[inline]
    pub fn is_marked(&self, side: Direction) -> bool {
        self.walker.has_fresh_mark(self.here().step(side))
    }

    /// Whether the smell of cheese, which passes through walls, is stronger towards `side`.
    #[inline]
    pub fn smells_cheese(&self, side: Direction) -> bool {
        let cheese = self.maze.goal_area();
        cheese.distance_to(self.here().step(side)) < cheese.distance_to(self.here())
    }
}
