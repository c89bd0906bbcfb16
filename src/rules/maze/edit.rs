//! Changes to a maze.

use super::Maze;
use crate::rules::grid::{Area, Cell};

impl Maze {
    /// The ends stay open whatever is asked.
    pub(crate) fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        self.walls[cell] = is_wall && cell != self.start && !self.is_goal(cell);
    }

    pub(crate) fn clear_interior(&mut self) {
        self.size()
            .interior()
            .into_iter()
            .flat_map(Area::cells)
            .for_each(|cell| self.walls[cell] = false);
    }

    pub(crate) fn move_start(&mut self, to: Cell) {
        *self = Self::new(self.walls.clone(), to, self.goals.clone());
    }

    pub(crate) fn move_goal(&mut self, from: Cell, to: Cell) {
        let goals = self.goals.iter().copied().filter(|&goal| goal != from).chain([to]).collect();
        *self = Self::new(self.walls.clone(), self.start, goals);
    }

    /// Whole rows that hold every wall that differs from those of `other`, a maze of the same size.
    pub(crate) fn rows_unlike(&self, other: &Self) -> Option<Area> {
        let width = usize::from(self.width());
        let mut rows =
            (0..).zip(self.walls.values().chunks(width).zip(other.walls.values().chunks(width)));
        let first = rows.find(|(_, (mine, theirs))| mine != theirs)?.0;
        let last =
            rows.filter(|(_, (mine, theirs))| mine != theirs).last().map_or(first, |row| row.0);
        Some(Area { min: Cell::new(0, first), max: Cell::new(self.width() - 1, last) })
    }
}
