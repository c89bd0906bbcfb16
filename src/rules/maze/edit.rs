//! The basic changes to a maze's walls, costs and ends, on which the editor's brushes are built.

use super::{Cost, Maze};
use crate::rules::grid::{Cell, Grid};

impl Maze {
    /// Builds or removes a wall. The start and the cheeses stay open, and a reopened cell is floor.
    pub(crate) fn set_wall(&mut self, cell: Cell, is_wall: bool) {
        self.walls[cell] = is_wall && cell != self.start && !self.is_goal(cell);
        if self.walls[cell] {
            self.set_cost(cell, Cost::FLOOR);
        }
    }

    /// Sets the cost of `cell`, which must be open unless the cost is that of floor.
    pub(crate) fn set_cost(&mut self, cell: Cell, cost: Cost) {
        if self.cost_of(cell) != cost {
            let size = self.size();
            self.costs.get_or_insert_with(|| Grid::filled(size, Cost::FLOOR))[cell] = cost;
            if cost == Cost::FLOOR {
                self.drop_costs_if_all_floor();
            }
        }
    }

    /// Leaves bare floor inside the outer wall.
    pub(crate) fn clear_interior(&mut self) {
        self.costs = None;
        if let Some(interior) = self.size().interior() {
            interior.cells().for_each(|cell| self.walls[cell] = false);
        }
    }

    pub(crate) fn move_start(&mut self, to: Cell) {
        self.set_ends(to, self.goals.clone());
    }

    /// Moves the cheese that is nearest to `from`.
    pub(crate) fn move_nearest_goal(&mut self, from: Cell, to: Cell) {
        let mut goals = self.goals.clone();
        if let Some(nearest) = goals.iter_mut().min_by_key(|goal| goal.distance(from)) {
            *nearest = to;
        }
        self.set_ends(self.start, goals);
    }

    fn set_ends(&mut self, start: Cell, goals: Vec<Cell>) {
        let moved = Self::new(self.walls.clone(), start, goals);
        *self = Self { costs: self.costs.take(), has_thin_walls: self.has_thin_walls, ..moved };
    }
}
