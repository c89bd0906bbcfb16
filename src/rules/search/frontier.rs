//! The containers in which searches keep their waiting cells. A cell that is queued again leaves
//! its old entry behind, which always comes out later and is then skipped. g is a cell's cost so
//! far, and h is the estimate of the rest.

use super::{
    buckets::{Buckets, Key},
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

/// The cells that wait to be examined. A new frontier holds only the start.
pub trait Frontier {
    /// Whether neighbours must be offered backwards, so that they come out in order.
    const IS_REVERSED: bool = false;
    /// Whether a cell that is waiting must not be offered again.
    const QUEUES_ONCE: bool = false;

    /// Offers a neighbour of the cell that was taken last. Returns whether it was queued.
    fn offer(&mut self, heading: Heading, cell: Cell, is_waiting: bool) -> bool;
    fn take(&mut self) -> Option<Cell>;
}

/// The frontier of a breadth-first search.
pub struct Queue {
    cells: Vec<Cell>,
    taken: usize,
}

impl Queue {
    const MIN_TO_DROP: usize = 4096;

    pub fn new(maze: &Maze) -> Self {
        Self { cells: vec![maze.start()], taken: 0 }
    }
}

impl Frontier for Queue {
    const QUEUES_ONCE: bool = true;

    #[inline]
    fn offer(&mut self, _: Heading, cell: Cell, _: bool) -> bool {
        self.cells.push(cell);
        true
    }

    #[inline]
    fn take(&mut self) -> Option<Cell> {
        // Dropping what has been taken keeps the queue small enough to stay in the cache.
        if self.taken > Self::MIN_TO_DROP && 2 * self.taken > self.cells.len() {
            self.cells.drain(..std::mem::take(&mut self.taken));
        }
        self.taken += 1;
        self.cells.get(self.taken - 1).copied()
    }
}

/// The frontier of a depth-first search.
pub struct Stack(pub Vec<Cell>);

impl Frontier for Stack {
    const IS_REVERSED: bool = true;

    #[inline]
    fn offer(&mut self, _: Heading, cell: Cell, _: bool) -> bool {
        self.0.push(cell);
        true
    }

    #[inline]
    fn take(&mut self) -> Option<Cell> {
        self.0.pop()
    }
}

/// The frontier of Dijkstra without diagonals, as in Dial's algorithm. Every g is whole, so there
/// is a queue for each. Neighbours offer a cell in order of their g, so the first offer is the best.
pub struct QueuesByCost<'a> {
    maze: &'a Maze,
    /// The g of the queue that is being emptied.
    g: usize,
    taken: usize,
    ring: [Vec<Cell>; QueuesByCost::RING],
}

impl<'a> QueuesByCost<'a> {
    /// More than any cell costs.
    const RING: usize = 128;

    pub fn new(maze: &'a Maze) -> Self {
        let mut ring = [const { Vec::new() }; QueuesByCost::RING];
        ring[0].push(maze.start());
        Self { maze, g: 0, taken: 0, ring }
    }
}

impl Frontier for QueuesByCost<'_> {
    const QUEUES_ONCE: bool = true;

    #[inline(always)]
    fn offer(&mut self, _: Heading, cell: Cell, _: bool) -> bool {
        let g = self.g + usize::from(self.maze.cost_of(cell).get());
        self.ring[g % Self::RING].push(cell);
        true
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Cell> {
        for _ in 0..Self::RING {
            let queue = &mut self.ring[self.g % Self::RING];
            if let Some(&cell) = queue.get(self.taken) {
                self.taken += 1;
                return Some(cell);
            }
            queue.clear();
            (self.g, self.taken) = (self.g + 1, 0);
        }
        None
    }
}

/// The frontier of greedy, any A*, and Dijkstra with diagonals. It gives the least priority first,
/// then the least h, then the cell that was queued first.
pub struct LeastFirst<'a> {
    maze: &'a Maze,
    strategy: Strategy,
    estimator: Estimator,
    /// The least g that each waiting cell has been offered. Greedy has none, as its first offer
    /// stands. It is a bare number, as memory that starts as zeros costs nothing until it is touched.
    best_offers: Option<Grid<u64>>,
    g_of_last: Distance,
    /// Every cell that was queued, in order. A key ends in an index into this.
    queued: Vec<Cell>,
    keys: Buckets,
}

impl<'a> LeastFirst<'a> {
    pub fn new(maze: &'a Maze, strategy: Strategy, moves: Moves) -> Self {
        let estimator = Estimator::new(maze, strategy.heuristic(moves));
        let first = strategy.priority(Distance::default(), estimator.at(maze.start()));
        let mut frontier = Self {
            maze,
            strategy,
            estimator,
            best_offers: (strategy.method() != Method::Greedy)
                .then(|| Grid::filled(maze.size(), 0)),
            g_of_last: Distance::default(),
            queued: Vec::with_capacity(maze.size().cell_count()),
            keys: Buckets::starting_at(first),
        };
        frontier.queue(maze.start(), Distance::default());
        frontier
    }

    #[inline(always)]
    fn queue(&mut self, cell: Cell, g: Distance) {
        let h = self.estimator.at(cell);
        self.keys.push(Key::new(self.strategy.priority(g, h), h, self.queued.len()));
        self.queued.push(cell);
    }
}

impl Frontier for LeastFirst<'_> {
    #[inline(always)]
    fn offer(&mut self, heading: Heading, cell: Cell, is_waiting: bool) -> bool {
        let g = self.g_of_last + step_cost(self.maze, heading, cell);
        match &mut self.best_offers {
            Some(best) if !is_waiting || g.0 < best[cell] => best[cell] = g.0,
            None if !is_waiting => {}
            _ => return false,
        }
        self.queue(cell, g);
        true
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Cell> {
        let key = self.keys.pop()?;
        self.g_of_last = self.strategy.g_in(key.priority(), key.h());
        Some(self.queued[key.index()])
    }
}
