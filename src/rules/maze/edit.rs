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
        *self = Self::new(self.walls.clone(), to, self.goals.clone())
            .with_thin_walls(self.has_thin_walls);
    }

    /// Moves the cheese that is nearest to `from`.
    pub(crate) fn move_nearest_goal(&mut self, from: Cell, to: Cell) {
        let mut goals = self.goals.clone();
        if let Some(nearest) = goals.iter_mut().min_by_key(|goal| goal.distance(from)) {
            *nearest = to;
        }
        *self =
            Self::new(self.walls.clone(), self.start, goals).with_thin_walls(self.has_thin_walls);
    }

    /// Whole rows that hold every wall that differs from those of `other`, a maze of the same size.
    pub(crate) fn rows_differing_from(&self, other: &Self) -> Option<Area> {
        let width = usize::from(self.width());
        let mut rows =
            (0..).zip(self.walls.values().chunks(width).zip(other.walls.values().chunks(width)));
        let first = rows.find(|(_, (mine, theirs))| mine != theirs)?.0;
        let last =
            rows.filter(|(_, (mine, theirs))| mine != theirs).last().map_or(first, |row| row.0);
        Some(Area { min: Cell::new(0, first), max: Cell::new(self.width() - 1, last) })
    }
}
