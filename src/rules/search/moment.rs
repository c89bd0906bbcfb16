//! A search as it stood after some number of cells had been examined. That number is the time. g is
//! a cell's cost so far, and h is the estimate of the rest.

use std::cmp::Reverse;

use super::{
    distance::Distance,
    method::Method,
    record::{Queuing, Reached, Record},
    strategy::{Priority, Weight},
};
use crate::rules::grid::Cell;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    record: &'a Record,
    time: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CellState {
    Unreached,
    Waiting,
    Examined { order: u32 },
}

/// A cell that has been queued.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub cell: Cell,
    pub g: Distance,
    pub h: Distance,
    /// The number of steps from the start.
    pub depth: u32,
    /// The number that the method orders cells by: g, h, their weighted sum, or the depth.
    pub priority: Priority,
    /// The time at which it was last queued, and the step into it. `None` for the start.
    pub queued: Option<Queuing>,
    /// The time at which the cell was examined, from 1. `None` while it is in the frontier.
    pub order: Option<u32>,
}

impl Node {
    /// The cell that it was reached from.
    pub fn parent(self) -> Option<Cell> {
        self.queued.map(|(_, heading)| heading.opposite().next_after(self.cell))
    }
}

impl Record {
    /// The moment after `examined` cells, or the last moment if the search examined fewer.
    pub fn after(&self, examined: usize) -> Moment<'_> {
        Moment { record: self, time: examined.min(self.examined()) as u32 }
    }

    pub fn now(&self) -> Moment<'_> {
        self.after(usize::MAX)
    }

    /// Every cell that was examined, in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.examined.iter().filter_map(|reached| self.now().node(reached.cell))
    }

    /// A node's priority as its method works it out, such as `7 + 2×5`.
    pub fn sum_of(&self, Node { g, h, .. }: Node, plus: &str, decimals: usize) -> String {
        match self.strategy.weight() {
            Weight::ONE => format!("{g:.decimals$}{plus}{h:.decimals$}"),
            weight => format!("{g:.decimals$}{plus}{}×{h:.decimals$}", weight.get()),
        }
    }
}

impl Moment<'_> {
    pub fn examined(&self) -> usize {
        self.time as usize
    }

    pub fn largest_frontier(&self) -> usize {
        self.record.frontier_growth_times.partition_point(|&time| time <= self.time)
    }

    /// This is quicker than [`Self::node`].
    #[inline]
    pub fn state_of(&self, cell: Cell) -> CellState {
        if !self.record.was_queued_by(cell, self.time) {
            CellState::Unreached
        } else if let Some(order) = self.record.examined_by(cell, self.time) {
            CellState::Examined { order }
        } else {
            CellState::Waiting
        }
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        let order = match self.state_of(cell) {
            CellState::Unreached => return None,
            CellState::Waiting => None,
            CellState::Examined { order } => Some(order),
        };
        let strategy = self.record.strategy;
        let last_waiting_at = order.map_or(self.time, |order| order - 1);
        let (Reached { g, depth, .. }, queued) = self.record.best_offer(cell, last_waiting_at);
        let h = self.record.estimator.at(cell);
        let priority = match strategy.method() {
            Method::BreadthFirst | Method::DepthFirst => Priority::of(Distance::steps(depth)),
            Method::Greedy | Method::Dijkstra | Method::AStar => strategy.priority(g, h),
        };
        Some(Node { cell, g, h, depth, priority, queued, order })
    }

    /// The cell that was examined last.
    pub fn latest(&self) -> Option<Cell> {
        self.record.examined[..self.examined()].last().map(|reached| reached.cell)
    }

    /// The cell that is examined next.
    pub fn next_cell(&self) -> Option<Cell> {
        Some(self.record.examined.get(self.examined())?.cell)
    }

    /// The waiting cells, in the order in which they would be taken. It reads the whole record.
    pub fn frontier(&self) -> Vec<Node> {
        let Record { maze, moves, examined, .. } = self.record;
        let beside =
            examined[..self.examined()].iter().flat_map(|from| moves.neighbours(maze, from.cell));
        let cells = beside.map(|(_, cell)| cell).chain([maze.start()]);
        let mut cells: Vec<_> =
            cells.filter(|&cell| self.state_of(cell) == CellState::Waiting).collect();
        cells.sort_unstable();
        cells.dedup();
        let mut nodes: Vec<_> = cells.into_iter().filter_map(|cell| self.node(cell)).collect();
        match self.record.strategy.method() {
            Method::DepthFirst => {
                nodes.sort_by_key(|node| node.queued.map(|(time, step)| (Reverse(time), step)))
            }
            _ => nodes.sort_by_key(|node| (node.priority, node.h, node.queued)),
        }
        nodes
    }

    /// One sentence on why the next cell is next. If `frontier` is left empty, ties are not named.
    pub fn reason(&self, frontier: &[Node]) -> Option<String> {
        let next @ Node { cell, h, .. } = self.node(self.next_cell()?)?;
        if self.time == 0 {
            return Some(format!("{cell} is the start, and the only cell waiting."));
        }
        let value = next.priority.distance();
        let tied: Vec<_> = frontier.iter().filter(|node| node.priority == next.priority).collect();
        let ties = tied.len();
        let ties_in_h = tied.iter().filter(|node| node.h == h).count();
        let priority_name = self.record.strategy.priority_name();
        let why = match self.record.strategy.method() {
            Method::BreadthFirst => "it has waited longest".to_owned(),
            Method::DepthFirst => "it is on top of the stack".to_owned(),
            _ if frontier.is_empty() => format!("no waiting cell has a smaller {priority_name}"),
            Method::AStar if ties < 2 => {
                format!("it has the smallest sum, {} = {value}", self.record.sum_of(next, " + ", 2))
            }
            Method::AStar if ties_in_h == 1 => {
                format!("{ties} cells tie at {priority_name} = {value}, and it has the smallest h")
            }
            Method::AStar => {
                format!("{ties_in_h} cells share the smallest sum and h, and it has waited longest")
            }
            _ if ties < 2 => format!("it has the smallest {priority_name}, which is {value}"),
            _ => {
                format!("{ties} cells tie at {priority_name} = {value}, and it has waited longest")
            }
        };
        Some(format!("{cell} is next: {why}."))
    }
}
