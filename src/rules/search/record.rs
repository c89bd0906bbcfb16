//! The order in which a search examined its cells. All else about it follows from that order.

use std::sync::Arc;

use super::{
    Search,
    distance::Distance,
    heuristic::Estimator,
    method::Method,
    moves::{Moves, step_cost},
    strategy::Strategy,
};
use crate::rules::{
    grid::{Cell, Grid, Heading},
    maze::Maze,
};

// Indices into a cell's pair of `times`.
const EXAMINED: usize = 0;
const QUEUED: usize = 1;

/// A recorded search. A time here is a count of the cells examined so far.
#[derive(Clone)]
pub struct Record {
    pub maze: Arc<Maze>,
    pub strategy: Strategy,
    pub moves: Moves,
    pub(super) estimator: Estimator,
    pub(super) examined: Vec<Reached>,
    /// For each cell, when it was examined, and one more than when it was first queued. Both are 0
    /// for never, as memory that starts as zeros costs nothing until it is touched.
    times: Grid<[u32; 2]>,
    waiting: usize,
    /// For each size that the frontier reached, from 1 up, the time when it first did.
    pub(super) frontier_growth_times: Vec<u32>,
}

/// A cell, with the cost and the steps of the way by which it was queued.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub cell: Cell,
    pub g: Distance,
    pub depth: u32,
}

/// When a cell was last queued, and by which step.
pub(super) type Queuing = (u32, Heading);

impl Record {
    /// A record in which nothing is examined yet, and only the start is waiting.
    pub fn new(maze: Arc<Maze>, strategy: Strategy, moves: Moves) -> Self {
        let mut times = Grid::filled(maze.size(), [0; 2]);
        times[maze.start()][QUEUED] = 1;
        Self {
            estimator: Estimator::new(&maze, strategy.heuristic(moves)),
            examined: Vec::with_capacity(maze.size().cell_count()),
            times,
            waiting: 1,
            frontier_growth_times: vec![0],
            maze,
            strategy,
            moves,
        }
    }

    /// Runs a whole search, and records it.
    pub fn of_search(maze: &Arc<Maze>, strategy: Strategy, moves: Moves) -> (Self, Search) {
        let mut record = Self::new(maze.clone(), strategy, moves);
        let search = Search::observed(maze, strategy, moves, |cell| record.examine(cell));
        (record, search)
    }

    pub fn examined(&self) -> usize {
        self.examined.len()
    }

    /// The cheese, if the search has examined one.
    fn found(&self) -> Option<&Reached> {
        self.examined.last().filter(|last| self.maze.is_goal(last.cell))
    }

    pub fn is_over(&self) -> bool {
        self.found().is_some() || self.waiting == 0
    }

    pub fn cost(&self) -> Option<Distance> {
        Some(self.found()?.g)
    }

    /// The cells from the start to the cheese that it found.
    pub fn way(&self) -> Option<Vec<Cell>> {
        let parent = |&cell: &Cell| {
            let just_before_examined = self.times[cell][EXAMINED] - 1;
            let (_, heading) = self.best_offer(cell, just_before_examined).1?;
            Some(heading.opposite().next_after(cell))
        };
        let mut way: Vec<_> = std::iter::successors(Some(self.found()?.cell), parent).collect();
        way.reverse();
        Some(way)
    }

    /// Takes `cell`, which must be waiting, and queues its neighbours unless it is a cheese.
    pub fn examine(&mut self, cell: Cell) {
        let (reached, _) = self.best_offer(cell, self.examined() as u32);
        self.examined.push(reached);
        let now = self.examined() as u32;
        self.times[cell][EXAMINED] = now;
        self.waiting -= 1;
        if self.maze.is_goal(cell) {
            return;
        }
        for (_, next) in self.moves.neighbours(&self.maze, cell) {
            if self.times[next][QUEUED] == 0 {
                self.times[next][QUEUED] = now + 1;
                self.waiting += 1;
            }
        }
        if self.waiting > self.frontier_growth_times.len() {
            self.frontier_growth_times.resize(self.waiting, now);
        }
    }

    /// The time at which `cell` was examined, if that was no later than `time`.
    #[inline]
    pub(super) fn examined_by(&self, cell: Cell, time: u32) -> Option<u32> {
        Some(self.times[cell][EXAMINED]).filter(|at| (1..=time).contains(at))
    }

    #[inline]
    pub(super) fn was_queued_by(&self, cell: Cell, time: u32) -> bool {
        self.times[cell][QUEUED].checked_sub(1).is_some_and(|at| at <= time)
    }

    /// The cost and depth that `cell` had at `time`, and the queuing that gave them. Each neighbour
    /// examined by then offered a way, and the method decides which offer stands. The start has no
    /// queuing.
    #[inline]
    pub(super) fn best_offer(&self, cell: Cell, time: u32) -> (Reached, Option<Queuing>) {
        let mut best = Reached { cell, g: Distance::default(), depth: 0 };
        let mut queuing = None;
        for (heading, neighbour) in self.moves.neighbours(&self.maze, cell) {
            let Some(offered_at) = self.examined_by(neighbour, time) else { continue };
            if self.maze.is_goal(neighbour) {
                continue;
            }
            let from = self.examined[offered_at as usize - 1];
            let g = from.g + step_cost(&self.maze, heading, cell);
            let replaces_best = queuing.is_none_or(|(queued_at, _)| match self.strategy.method() {
                Method::BreadthFirst | Method::Greedy => offered_at < queued_at,
                Method::DepthFirst => offered_at > queued_at,
                Method::Dijkstra | Method::AStar => (g, offered_at) < (best.g, queued_at),
            });
            if replaces_best {
                best = Reached { cell, g, depth: from.depth + 1 };
                queuing = Some((offered_at, heading.opposite()));
            }
        }
        (best, queuing)
    }
}
