//! The `shortest` brain: is given the whole map and walks a shortest way.

use super::{Brain, Decision, Senses};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
};

#[derive(Clone)]
pub struct Shortest {
    way: std::vec::IntoIter<Direction>,
}

impl Shortest {
    /// With no way, it has no steps to take, and so says at once that there is none.
    pub fn new(maze: &Maze, from: Cell) -> Self {
        Self { way: maze.shortest_way_from(from).unwrap_or_default().into_iter() }
    }
}

impl Brain for Shortest {
    fn decide(&mut self, _senses: &Senses) -> Decision {
        self.way.next().map_or(Decision::NoWay, Decision::Go)
    }

    fn walls_changed(&mut self) {
        // Dropping the way makes this brain stop, so a new one that reads the new map replaces it.
        self.way = Default::default();
    }

    fn plan(&self, _from: Cell) -> Vec<Direction> {
        self.way.as_slice().to_vec()
    }

    fn has_mapped(&self, _cell: Cell) -> bool {
        true
    }
}
