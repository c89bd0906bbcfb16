//! Searches with a frontier. One is run whole and recorded, so any moment of it can be shown.

mod frontier;
pub mod lessons;
mod method;
mod moment;
#[cfg(test)]
mod tests;

pub use method::Method;
pub use moment::{Moment, Node};

use super::{
    grid::{Cell, Direction, Grid},
    maze::Maze,
};
use frontier::{Frontier, LeastFirst, Queue, Stack};

/// A finished search. Neighbours are taken north, east, south, west.
pub struct Search {
    method: Method,
    heuristic: Heuristic,
    /// Every time that a cell was queued, in order. The first stands for "never".
    entries: Vec<Entry>,
    /// The index of each cell's latest entry. Walls are marked too, so that one look tells both.
    latest: Grid<u32>,
    /// The entry of each cell examined, in order.
    taken: Vec<u32>,
    /// For each size that the frontier reached, from 1 up, the time when it first did.
    frontier_records: Vec<u32>,
    way: Option<Vec<Direction>>,
}

/// Times are counts of cells examined.
#[derive(Clone, Copy)]
struct Entry {
    cell: Cell,
    g: u32,
    queued_at: u32,
    examined_at: u32,
    /// The cell's entry before this one.
    replaces: u32,
}

const NO_ENTRY: u32 = 0;
const WALL: u32 = u32::MAX;
const NEVER: u32 = u32::MAX;

/// The city-block distance to the nearest cheese.
enum Heuristic {
    Nearest(Vec<Cell>),
    /// Worked out in advance, where there are too many cheeses to try each.
    Table(Grid<u32>),
}

impl Heuristic {
    fn of(maze: &Maze) -> Self {
        if maze.goals().len() <= 8 {
            return Self::Nearest(maze.goals().to_vec());
        }
        let no_walls =
            Maze::new(Grid::filled(maze.size(), false), maze.start(), maze.goals().to_vec());
        Self::Table(no_walls.distances(maze.goals()))
    }

    #[inline]
    fn at(&self, cell: Cell) -> u32 {
        match self {
            Self::Nearest(goals) => goals.iter().map(|goal| goal.distance(cell)).min().unwrap_or(0),
            Self::Table(distances) => distances[cell],
        }
    }
}

impl Search {
    /// Searches until a cheese is examined, or the frontier is empty.
    pub fn new(maze: &Maze, method: Method) -> Self {
        let start = Entry {
            cell: maze.start(),
            g: 0,
            queued_at: 0,
            examined_at: NEVER,
            replaces: NO_ENTRY,
        };
        let mut search = Self {
            method,
            heuristic: Heuristic::of(maze),
            // Room that is never used is never touched, and growing would copy the record.
            entries: Vec::with_capacity(maze.size().cell_count() + 1),
            latest: maze.walls().map(|&is_wall| if is_wall { WALL } else { NO_ENTRY }),
            taken: Vec::with_capacity(maze.size().cell_count()),
            frontier_records: vec![0],
            way: None,
        };
        search.entries.extend([start; 2]);
        search.latest[maze.start()] = 1;
        let is_unexamined = |old: &Entry, _| old.examined_at == NEVER;
        match method {
            Method::BreadthFirst => search.run(maze, Queue::default(), |_, _| false),
            Method::DepthFirst => search.run(maze, Stack::default(), is_unexamined),
            Method::Greedy => search.run(maze, LeastFirst::by_h(), |_, _| false),
            Method::AStar => search.run(maze, LeastFirst::by_sum(), |old, g| g < old.g),
        }
        search
    }

    /// `queues_again` is asked about a cell that has been queued before, with its new g.
    fn run<F: Frontier>(
        &mut self,
        maze: &Maze,
        mut frontier: F,
        queues_again: impl Fn(&Entry, u32) -> bool,
    ) {
        frontier.push(1, 0, || 0);
        let mut waiting = 1;
        while let Some(entry) = frontier.pop() {
            let Entry { cell, g, .. } = self.entries[entry as usize];
            if self.latest[cell] != entry {
                continue;
            }
            self.taken.push(entry);
            let now = self.taken.len() as u32;
            self.entries[entry as usize].examined_at = now;
            waiting -= 1;
            if maze.is_goal(cell) {
                self.way = Some(self.way_to(entry));
                return;
            }
            for direction in F::PUSH_ORDER {
                let next = cell.step(direction);
                let Some(&replaces) = self.latest.get(next).filter(|&&entry| entry != WALL) else {
                    continue;
                };
                if replaces == NO_ENTRY || queues_again(&self.entries[replaces as usize], g + 1) {
                    let index = self.entries.len() as u32;
                    self.entries.push(Entry {
                        cell: next,
                        g: g + 1,
                        queued_at: now,
                        examined_at: NEVER,
                        replaces,
                    });
                    self.latest[next] = index;
                    frontier.push(index, g + 1, || self.heuristic.at(next));
                    waiting += usize::from(replaces == NO_ENTRY);
                }
            }
            if waiting > self.frontier_records.len() {
                self.frontier_records.resize(waiting, now);
            }
        }
    }

    /// The entry of the cell from which `entry` was queued.
    fn parent_of(&self, entry: &Entry) -> Option<&Entry> {
        let parent = self.taken[..entry.queued_at as usize].last()?;
        Some(&self.entries[*parent as usize])
    }

    fn way_to(&self, goal: u32) -> Vec<Direction> {
        let mut entry = &self.entries[goal as usize];
        let mut way = Vec::with_capacity(entry.g as usize);
        while let Some(parent) = self.parent_of(entry) {
            way.extend(parent.cell.heading_to(entry.cell));
            entry = parent;
        }
        way.reverse();
        way
    }

    /// The cells taken from the frontier, the start and the cheese included.
    pub fn examined(&self) -> usize {
        self.taken.len()
    }

    /// The most cells that waited at once. One that was queued twice counts once.
    pub fn largest_frontier(&self) -> usize {
        self.frontier_records.len()
    }

    /// The steps from the start to the cheese that it found, if it found one.
    pub fn way(&self) -> Option<&[Direction]> {
        self.way.as_deref()
    }

    pub(crate) fn method(&self) -> Method {
        self.method
    }
}
