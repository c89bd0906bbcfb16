//! Searches with a frontier. A [`Search`] keeps only its result. A [`Record`] also keeps the order
//! in which cells were examined, from which any [`Moment`] of it can be shown.

mod buckets;
mod distance;
mod frontier;
mod heuristic;
mod judge;
pub mod lessons;
mod method;
mod moment;
mod moves;
mod practice;
#[cfg(test)]
mod practice_tests;
mod record;
mod run;
mod stacks_by_sum;
mod strategy;
#[cfg(test)]
mod tests;

pub use distance::Distance;
pub use heuristic::{Estimator, Heuristic};
pub use judge::{Judge, Objection};
pub use method::{Method, MethodProfile};
pub use moment::{CellState, Moment, Node};
pub use moves::{Moves, step_cost};
pub use practice::{Round, exercise, mud_to_practise};
pub use record::Record;
pub use strategy::{Strategy, Weight};

use super::{
    grid::{Cell, Direction, Heading},
    maze::Maze,
};
use frontier::{LeastFirst, Queue, QueuesByCost, Stack};
use run::run;
use stacks_by_sum::StacksBySum;

/// A finished search. Neighbours are taken clockwise from north.
pub struct Search {
    examined: usize,
    largest_frontier: usize,
    way: Option<Way>,
}

struct Way {
    start: Cell,
    headings: Vec<Heading>,
    /// The same steps as directions, or `None` if any of them is diagonal.
    straight_steps: Option<Vec<Direction>>,
    cost: Distance,
}

impl Search {
    /// Searches until a cheese is examined, or the frontier is empty.
    pub fn new(maze: &Maze, method: Method) -> Self {
        Self::with(maze, method.into(), Moves::Straight)
    }

    /// The same, with any heuristic and weight, and with diagonals or without.
    pub fn with(maze: &Maze, strategy: Strategy, moves: Moves) -> Self {
        Self::observed(maze, strategy, moves, |_| {})
    }

    /// Searches, and calls `on_examined` with each cell that is taken from the frontier.
    fn observed(
        maze: &Maze,
        strategy: Strategy,
        moves: Moves,
        on_examined: impl FnMut(Cell),
    ) -> Self {
        match strategy.method() {
            Method::BreadthFirst => run(maze, Queue::new(maze), moves, on_examined),
            Method::DepthFirst => run(maze, Stack(vec![maze.start()]), moves, on_examined),
            Method::Dijkstra if moves == Moves::Straight => {
                run(maze, QueuesByCost::new(maze), moves, on_examined)
            }
            Method::AStar
                if moves == Moves::Straight
                    && strategy.heuristic(moves) == Heuristic::Manhattan
                    && strategy.weight() == Weight::ONE
                    && let &[goal] = maze.goals() =>
            {
                run(maze, StacksBySum::new(maze, goal), moves, on_examined)
            }
            Method::Greedy | Method::AStar | Method::Dijkstra => {
                run(maze, LeastFirst::new(maze, strategy, moves), moves, on_examined)
            }
        }
    }

    /// The cells taken from the frontier, the start and the cheese included.
    pub fn examined(&self) -> usize {
        self.examined
    }

    /// The most cells that waited at once. One that was queued twice counts once.
    pub fn largest_frontier(&self) -> usize {
        self.largest_frontier
    }

    /// The steps from the start to the cheese that it found, if it found a way with no diagonal.
    /// [`Self::cells`] gives any way, and so is the one to use with [`Moves::Diagonal`].
    pub fn way(&self) -> Option<&[Direction]> {
        self.way.as_ref()?.straight_steps.as_deref()
    }

    /// The cells of the way that it found, from the start to the cheese.
    pub fn cells(&self) -> Option<Vec<Cell>> {
        let way = self.way.as_ref()?;
        let mut cells = vec![way.start];
        for heading in &way.headings {
            cells.push(heading.next_after(cells[cells.len() - 1]));
        }
        Some(cells)
    }

    /// What the way that it found costs.
    pub fn cost(&self) -> Option<f64> {
        self.exact_cost().map(Distance::to_f64)
    }

    pub(crate) fn exact_cost(&self) -> Option<Distance> {
        Some(self.way.as_ref()?.cost)
    }

    pub(crate) fn headings(&self) -> Option<&[Heading]> {
        Some(&self.way.as_ref()?.headings)
    }
}

impl Way {
    fn new(maze: &Maze, headings: Vec<Heading>) -> Self {
        let (mut cell, mut cost) = (maze.start(), Distance::default());
        for &heading in &headings {
            cell = heading.next_after(cell);
            cost = cost + step_cost(maze, heading, cell);
        }
        let is_straight = !headings.iter().any(|heading| heading.is_diagonal());
        let straight_steps =
            is_straight.then(|| headings.iter().map(|step| step.direction()).collect());
        Self { start: maze.start(), headings, straight_steps, cost }
    }
}

/// What the cheapest way through `maze` costs, if there is a way.
pub fn cheapest(maze: &Maze, moves: Moves) -> Option<Distance> {
    if maze.costs().is_none() && moves == Moves::Straight {
        return maze.shortest_way().map(|way| Distance::steps(way.len() as u32));
    }
    Search::with(maze, Method::AStar.into(), moves).exact_cost()
}
