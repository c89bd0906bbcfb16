//! Breadth-first search of a maze: distances, regions and crossings.

use super::Maze;
use crate::rules::grid::{Cell, Grid};

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

impl Maze {
    /// Visits every cell that can be reached from `sources`, nearest first, with its distance.
    pub(crate) fn visit_breadth_first(&self, sources: &[Cell], mut visit: impl FnMut(Cell, u32)) {
        let mut closed = self.walls.clone();
        // Closes an open cell, and says whether it was open.
        let mut try_close =
            |cell| closed.size().contains(cell) && !std::mem::replace(&mut closed[cell], true);
        let mut frontier: Vec<Cell> =
            sources.iter().copied().filter(|&cell| try_close(cell)).collect();
        let mut next_frontier = Vec::new();
        let mut distance = 0;
        while !frontier.is_empty() {
            for cell in frontier.drain(..) {
                visit(cell, distance);
                next_frontier.extend(cell.neighbours().into_iter().filter(|&next| try_close(next)));
            }
            std::mem::swap(&mut frontier, &mut next_frontier);
            distance += 1;
        }
    }

    /// Steps from the nearest of `sources` to each cell, or [`UNREACHABLE`].
    pub(crate) fn distances(&self, sources: &[Cell]) -> Grid<u32> {
        let mut distances = Grid::filled(self.size(), UNREACHABLE);
        self.visit_breadth_first(sources, |cell, distance| distances[cell] = distance);
        distances
    }

    /// The cells that can be reached from `cell`.
    pub(crate) fn region(&self, cell: Cell) -> Grid<bool> {
        let mut region = Grid::filled(self.size(), false);
        self.visit_breadth_first(&[cell], |cell, _| region[cell] = true);
        region
    }

    /// Whether any open way joins the interior's first and last columns.
    pub(crate) fn has_crossing(&self) -> bool {
        let Some(interior) = self.size().interior() else { return false };
        let first_column: Vec<_> = (1..=interior.max.y).map(|y| Cell::new(1, y)).collect();
        let mut crossed = false;
        self.visit_breadth_first(&first_column, |cell, _| crossed |= cell.x == interior.max.x);
        crossed
    }
}
