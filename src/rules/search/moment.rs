//! A search as it stood after some number of cells had been examined.

use super::{Entry, Method, NO_ENTRY, Search, WALL};
use crate::rules::grid::Cell;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    search: &'a Search,
    examined: u32,
}

/// A cell that has been reached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub cell: Cell,
    pub g: u32,
    pub h: u32,
    /// The cell that it was reached from; `None` for the start.
    pub parent: Option<Cell>,
    /// Counted from 1; `None` while it is in the frontier.
    pub order: Option<u32>,
}

impl Search {
    /// Past its end, it stays as it ended.
    pub(crate) fn after(&self, examined: usize) -> Moment<'_> {
        Moment { search: self, examined: examined.min(self.examined()) as u32 }
    }
}

impl Moment<'_> {
    pub fn examined(&self) -> usize {
        self.examined as usize
    }

    pub fn is_finished(&self) -> bool {
        self.examined() == self.search.examined()
    }

    pub fn largest_frontier(&self) -> usize {
        self.search.frontier_records.partition_point(|&time| time <= self.examined)
    }

    /// The index of the entry that stands for `cell` at this moment.
    #[inline]
    fn entry_for(&self, cell: Cell) -> Option<usize> {
        let mut index = Some(self.search.latest[cell]).filter(|&index| index != WALL)?;
        while index != NO_ENTRY && self.search.entries[index as usize].queued_at > self.examined {
            index = self.search.entries[index as usize].replaces;
        }
        (index != NO_ENTRY).then_some(index as usize)
    }

    fn order_of(&self, entry: &Entry) -> Option<u32> {
        Some(entry.examined_at).filter(|&order| order <= self.examined)
    }

    fn node_of(&self, index: usize) -> Node {
        let entry = &self.search.entries[index];
        Node {
            cell: entry.cell,
            g: entry.g,
            h: self.search.heuristic.at(entry.cell),
            parent: self.search.parent_of(entry).map(|parent| parent.cell),
            order: self.order_of(entry),
        }
    }

    pub fn node(&self, cell: Cell) -> Option<Node> {
        self.entry_for(cell).map(|index| self.node_of(index))
    }

    /// The `order` of [`Self::node`] alone, which is quicker.
    #[inline]
    pub fn order(&self, cell: Cell) -> Option<Option<u32>> {
        self.entry_for(cell).map(|index| self.order_of(&self.search.entries[index]))
    }

    /// The cell that is examined next.
    pub fn next(&self) -> Option<Node> {
        self.search.taken.get(self.examined()).map(|&entry| self.node_of(entry as usize))
    }

    /// The waiting cells, in the order in which they would be taken. It reads the whole record.
    pub fn frontier(&self) -> Vec<Node> {
        let entries = &self.search.entries;
        let queued = 1..entries.partition_point(|entry| entry.queued_at <= self.examined);
        let is_waiting = |&index: &usize| {
            self.order_of(&entries[index]).is_none()
                && self.entry_for(entries[index].cell) == Some(index)
        };
        let mut nodes: Vec<_> =
            queued.filter(is_waiting).map(|index| self.node_of(index)).collect();
        match self.search.method {
            Method::BreadthFirst => {}
            Method::DepthFirst => nodes.reverse(),
            Method::Greedy => nodes.sort_by_key(|node| node.h),
            Method::AStar => nodes.sort_by_key(|node| (node.g + node.h, node.h)),
        }
        nodes
    }

    /// One sentence on why the next cell is next.
    pub fn reason(&self) -> Option<String> {
        let Node { cell, g, h, .. } = self.next()?;
        Some(match self.search.method {
            _ if self.examined == 0 => format!("{cell} is the start, and the only cell waiting."),
            Method::BreadthFirst => format!("{cell} is next: it has waited longest (g = {g})."),
            Method::DepthFirst => format!("{cell} is next: it is on top of the stack."),
            Method::Greedy => format!("{cell} is next: no waiting cell looks nearer (h = {h})."),
            Method::AStar => {
                format!("{cell} is next: no sum is less than its {g} + {h} = {}.", g + h)
            }
        })
    }
}
