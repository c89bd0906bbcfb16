//! A height map with a route across it, flooded from the route until enough cells are open.

use std::collections::VecDeque;

use super::route::Route;
use crate::rules::{
    grid::{Cell, Direction, Grid},
    maze::Maze,
};

/// The greatest height of a cell.
pub const PEAK: u8 = 254;
/// Replaces the height of a cell that the water has reached or must never take.
const TAKEN: u8 = 255;
/// Of the open cells beyond a straight crossing, the route may take this many in a hundred;
/// the rest are kept for side passages.
const ROUTE_SHARE: usize = 50;

pub struct Relief {
    /// The lower a cell, the sooner it opens.
    pub heights: Grid<u8>,
    pub route: Route,
}

impl Relief {
    /// The maze with exactly `open` open cells in its interior, all joined to the entrance.
    pub fn flood(mut self, open: usize) -> Maze {
        let size = self.heights.size();
        let across = usize::from(size.width - 2);
        self.route.tighten(open.saturating_sub(across) * ROUTE_SHARE / 100);
        let route = self.route.cells(size.width - 2);
        let entrance = route[0].step(Direction::West);
        let exit = route[route.len() - 1].step(Direction::East);

        let rim = || {
            let rows =
                (0..size.width).flat_map(|x| [Cell::new(x, 0), Cell::new(x, size.height - 1)]);
            rows.chain(
                (0..size.height).flat_map(|y| [Cell::new(0, y), Cell::new(size.width - 1, y)]),
            )
        };
        rim().for_each(|cell| self.heights[cell] = TAKEN);

        let heights = self.heights.values_mut();
        let mut shore = Shore::default();
        for &cell in &route {
            shore.reach(size.index_of(cell), heights, 0);
        }

        let width = usize::from(size.width);
        for _ in 0..open {
            let Some(index) = shore.take_lowest() else { break };

            for next in [index - width, index + 1, index + width, index - 1] {
                shore.reach(next, heights, heights[next]);
            }
        }
        // Reading the walls off afterwards keeps the flood, whose order is scattered, to one array.
        let mut walls = self.heights.map(|&height| height != TAKEN);
        shore.queues.iter().flatten().for_each(|&index| walls.values_mut()[index as usize] = true);
        rim().for_each(|cell| walls[cell] = true);
        Maze::new(walls, entrance, vec![exit])
    }
}

/// The cells beside the water: a queue for each height, so that ties open evenly all round.
struct Shore {
    queues: [VecDeque<u32>; 256],
    lowest: usize,
}

impl Default for Shore {
    fn default() -> Self {
        Self { queues: std::array::from_fn(|_| VecDeque::new()), lowest: 0 }
    }
}

impl Shore {
    #[inline]
    fn reach(&mut self, index: usize, heights: &mut [u8], height: u8) {
        if std::mem::replace(&mut heights[index], TAKEN) != TAKEN {
            self.queues[usize::from(height)].push_back(index as u32);
            self.lowest = self.lowest.min(height.into());
        }
    }

    #[inline]
    fn take_lowest(&mut self) -> Option<usize> {
        loop {
            match self.queues.get_mut(self.lowest)?.pop_front() {
                Some(index) => return Some(index as usize),
                None => self.lowest += 1,
            }
        }
    }
}
