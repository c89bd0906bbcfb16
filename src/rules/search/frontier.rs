//! The containers in which searches keep their waiting cells. A cell that is queued again leaves
//! its old entry behind, which always comes out later and is then skipped. g is a cell's cost so
//! far, and h is the estimate of the rest.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    distance::Distance,
    heuristic::{Estimator, Heuristic},
    method::Method,
    moves::{Moves, step_cost},
    strategy::{Priority, Strategy},
};
use crate::rules::{
    grid::{Cell, Grid, Heading},
    maze::Maze,
};

/// The cells that wait to be examined. A new frontier holds only the start.
pub trait Frontier {
    /// Whether neighbours must be offered backwards, so that they come out in order.
    const IS_REVERSED: bool = false;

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
    #[inline]
    fn offer(&mut self, _: Heading, cell: Cell, is_waiting: bool) -> bool {
        if !is_waiting {
            self.cells.push(cell);
        }
        !is_waiting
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

/// The frontier of Dijkstra, greedy and A*. It gives the least priority first, then the least h,
/// then the cell that was queued first.
pub struct LeastFirst<'a> {
    maze: &'a Maze,
    strategy: Strategy,
    estimator: Estimator,
    offers: BestOffers,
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
            offers: BestOffers::new(maze, strategy, moves),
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
        let is_queued = self.offers.keep_if_best(cell, g, is_waiting);
        if is_queued {
            self.queue(cell, g);
        }
        is_queued
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Cell> {
        let key = self.keys.pop()?;
        self.g_of_last = self.strategy.g_in(key.priority(), key.h());
        Some(self.queued[key.index()])
    }
}

/// The least g that each waiting cell has been offered, in as little memory as will hold it.
/// Memory that starts as zeros costs nothing until it is touched.
enum BestOffers {
    /// No later offer can replace the first, so nothing is stored.
    FirstStands,
    /// Without diagonals, every g is a whole number of steps.
    Whole(Grid<u32>),
    Exact(Grid<u64>),
}

impl BestOffers {
    fn new(maze: &Maze, strategy: Strategy, moves: Moves) -> Self {
        match moves {
            _ if strategy.method() == Method::Greedy => Self::FirstStands,
            // With no h, neighbours make their offers in order of g, and each adds the same to it.
            Moves::Straight if strategy.heuristic(moves) == Heuristic::Zero => Self::FirstStands,
            Moves::Straight => Self::Whole(Grid::filled(maze.size(), 0)),
            Moves::Diagonal => Self::Exact(Grid::filled(maze.size(), 0)),
        }
    }

    #[inline(always)]
    fn keep_if_best(&mut self, cell: Cell, g: Distance, is_waiting: bool) -> bool {
        fn keep<T: Ord + Copy>(least: &mut T, offer: T, is_waiting: bool) -> bool {
            let is_best = !is_waiting || offer < *least;
            if is_best {
                *least = offer;
            }
            is_best
        }
        match self {
            Self::FirstStands => !is_waiting,
            Self::Whole(least) => {
                keep(&mut least[cell], (g.0 / Distance::STRAIGHT.0) as u32, is_waiting)
            }
            Self::Exact(least) => keep(&mut least[cell], g.0, is_waiting),
        }
    }
}

/// A priority, h and an index packed into one number, which compares as the three would in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u128);

impl Key {
    /// Each of the largest maze's 2^24 cells is queued at most 8 times, and h is below 2^35.
    const INDEX_BITS: u32 = 28;

    #[inline]
    fn new(priority: Priority, h: Distance, index: usize) -> Self {
        Self(
            u128::from(priority.0) << u64::BITS
                | u128::from(h.0 << Self::INDEX_BITS | index as u64),
        )
    }

    #[inline]
    fn priority(self) -> Priority {
        Priority((self.0 >> u64::BITS) as u64)
    }

    #[inline]
    fn whole_priority(self) -> u64 {
        self.priority().0 / Priority::STEP
    }

    #[inline]
    fn h(self) -> Distance {
        Distance(self.0 as u64 >> Self::INDEX_BITS)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize % (1 << Self::INDEX_BITS)
    }
}

/// A priority queue with a bucket for each whole priority. A bucket is sorted once, when its turn
/// comes, which is far quicker than keeping every key in a heap.
struct Buckets {
    /// The whole priority of the bucket that is being emptied.
    current: u64,
    /// The keys up to that priority, with the least last.
    sorted: Vec<Key>,
    /// Keys of the current bucket that came after it was sorted, and would be slow to insert.
    late: BinaryHeap<Reverse<Key>>,
    /// A ring of the buckets that are still to come. Its length is a power of two.
    ring: Vec<Vec<Key>>,
    in_ring: usize,
}

impl Buckets {
    /// The number of buckets, which is more than one step can add to a priority: 99 √2 for the
    /// step's cost, and 100 × 2 for its weighted h.
    const RING: usize = 512;
    /// A key is put straight into its place if no more than this many come out before it.
    const MAX_SHIFT: usize = 8;

    fn starting_at(first: Priority) -> Self {
        let ring = vec![Vec::new(); Self::RING];
        Self {
            current: first.0 / Priority::STEP,
            sorted: Vec::new(),
            late: BinaryHeap::new(),
            ring,
            in_ring: 0,
        }
    }

    #[inline(always)]
    fn push(&mut self, key: Key) {
        if key.whole_priority() > self.current {
            self.ring[key.whole_priority() as usize % Self::RING].push(key);
            self.in_ring += 1;
            return;
        }
        let mut place = self.sorted.len();
        if place > Self::MAX_SHIFT && self.sorted[place - Self::MAX_SHIFT] < key {
            return self.late.push(Reverse(key));
        }
        self.sorted.push(key);
        while place > 0 && self.sorted[place - 1] < key {
            self.sorted.swap(place - 1, place);
            place -= 1;
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        match (self.sorted.last(), self.late.peek()) {
            (Some(sorted), Some(Reverse(late))) if sorted < late => self.sorted.pop(),
            (_, Some(_)) => self.late.pop().map(|Reverse(key)| key),
            (Some(_), None) => self.sorted.pop(),
            (None, None) => self.start_next_bucket(),
        }
    }

    fn start_next_bucket(&mut self) -> Option<Key> {
        while self.sorted.is_empty() && self.in_ring > 0 {
            self.current += 1;
            std::mem::swap(&mut self.sorted, &mut self.ring[self.current as usize % Self::RING]);
        }
        self.in_ring -= self.sorted.len();
        self.sorted.sort_unstable_by(|one, other| other.cmp(one));
        self.sorted.pop()
    }
}
