//! Turns a height map into a maze. The route, a path from the entrance to the exit, opens first.
//! Then the lowest cell beside an open one opens, again and again, as in a priority flood.

use std::collections::VecDeque;

use super::route::Route;
use crate::rules::{
    grid::{Cell, Direction, Grid},
    maze::Maze,
};

/// The greatest height of a cell.
pub const MAX_HEIGHT: u8 = 254;
/// Replaces the height of a cell that has been queued, or that must never open.
const QUEUED: u8 = 255;
/// Of the open cells beyond a straight crossing, the route may take this many in a hundred;
/// the rest are kept for side passages.
const ROUTE_PERCENT: usize = 50;

pub struct HeightMap {
    /// The lower a cell, the sooner it opens.
    pub heights: Grid<u8>,
    pub route: Route,
}

impl HeightMap {
    /// The maze with exactly `open_count` open cells in its interior, all joined to the entrance.
    pub fn into_maze(mut self, open_count: usize) -> Maze {
        let size = self.heights.size();
        let straight_crossing = usize::from(size.width - 2);
        self.route.shorten(open_count.saturating_sub(straight_crossing) * ROUTE_PERCENT / 100);
        let route = self.route.cells(size.width - 2);
        let entrance = route[0].step(Direction::West);
        let exit = route[route.len() - 1].step(Direction::East);

        // The outer wall counts as queued, so that the flood never enters it.
        let rows = (0..size.width).flat_map(|x| [Cell::new(x, 0), Cell::new(x, size.height - 1)]);
        let columns =
            (0..size.height).flat_map(|y| [Cell::new(0, y), Cell::new(size.width - 1, y)]);
        let border = rows.chain(columns);
        border.clone().for_each(|cell| self.heights[cell] = QUEUED);

        let heights = self.heights.values_mut();
        let mut queue = BucketQueue::EMPTY;
        for &cell in &route {
            let index = size.index_of(cell);
            if heights[index] != QUEUED {
                queue.push(index, 0);
            }
            heights[index] = QUEUED;
        }

        let width = usize::from(size.width);
        for _ in 0..open_count {
            let Some(index) = queue.pop_lowest() else { break };
            // Which neighbours are new is too unpredictable to branch on. So all are pushed, and
            // those that were queued before land in a bucket of their own, which is emptied.
            for next in [index - width, index + 1, index + width, index - 1] {
                queue.push(next, std::mem::replace(&mut heights[next], QUEUED));
            }
            queue.buckets[usize::from(QUEUED)].clear();
        }
        // The flood jumps about in memory, so it touches only `heights` and the walls are derived
        // afterwards: a cell is wall if it was never queued, or is still in the queue.
        let mut walls = self.heights.map(|&height| height != QUEUED);
        for &index in queue.buckets.iter().flatten() {
            walls.values_mut()[index as usize] = true;
        }
        border.for_each(|cell| walls[cell] = true);
        Maze::new(walls, entrance, vec![exit])
    }
}

/// A priority queue of cell indices with a bucket for each height. Buckets are first in, first
/// out, so that cells of equal height open evenly on all sides.
struct BucketQueue {
    buckets: [VecDeque<u32>; 256],
    lowest: usize,
}

impl BucketQueue {
    const EMPTY: Self = Self { buckets: [const { VecDeque::new() }; 256], lowest: 0 };

    #[inline]
    fn push(&mut self, index: usize, height: u8) {
        self.buckets[usize::from(height)].push_back(index as u32);
        self.lowest = self.lowest.min(height.into());
    }

    #[inline]
    fn pop_lowest(&mut self) -> Option<usize> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop_front() {
                Some(index) => return Some(index as usize),
                None => self.lowest += 1,
            }
        }
    }
}
