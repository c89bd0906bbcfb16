//! The frontier of the usual A*, which has a Manhattan h, one cheese, no weight and no diagonals.
//! It gives cells in the order of `LeastFirst`, in about half the time. A cell's *sum* is g + h.

use std::cmp::Reverse;

use super::frontier::Frontier;
use crate::rules::{
    grid::{Cell, Grid, Heading},
    maze::Maze,
};

/// The number of stacks, which is more than one step can add to a sum.
const RING: usize = 128;
/// Counting beats comparing while a stack has no more than this many values of h for each entry.
const MAX_VALUES_AN_ENTRY: usize = 16;

#[derive(Clone, Copy)]
struct Entry {
    h: u32,
    cell: Cell,
}

/// Every sum is whole, so there is a stack for each, which is sorted when its turn comes. A step
/// that keeps the sum lowers h below all the others in that stack, so its place is on top.
pub struct StacksBySum<'a> {
    maze: &'a Maze,
    goal: Cell,
    ring: [Vec<Entry>; RING],
    /// The sum of the stack that is being emptied.
    sum: u32,
    /// The length of that stack before the last cell's neighbours were offered.
    sorted_length: usize,
    g_of_last: u32,
    /// The lowest byte of each waiting cell's g. That is enough to compare two offers, as they
    /// differ by less than [`RING`].
    best_offers: Grid<u8>,
}

impl<'a> StacksBySum<'a> {
    pub fn new(maze: &'a Maze, goal: Cell) -> Self {
        let sum = maze.start().distance(goal);
        let mut ring = [const { Vec::new() }; RING];
        ring[sum as usize % RING].push(Entry { h: sum, cell: maze.start() });
        let best_offers = Grid::filled(maze.size(), 0);
        Self { maze, goal, ring, sum, sorted_length: 0, g_of_last: 0, best_offers }
    }

    #[inline(always)]
    fn stack(&mut self, sum: u32) -> &mut Vec<Entry> {
        &mut self.ring[sum as usize % RING]
    }
}

impl Frontier for StacksBySum<'_> {
    #[inline(always)]
    fn offer(&mut self, _: Heading, cell: Cell, is_waiting: bool) -> bool {
        let g = self.g_of_last + u32::from(self.maze.cost_of(cell).get());
        if is_waiting && (g as u8).wrapping_sub(self.best_offers[cell]).cast_signed() >= 0 {
            return false;
        }
        self.best_offers[cell] = g as u8;
        let h = cell.distance(self.goal);
        self.stack(g + h).push(Entry { h, cell });
        true
    }

    #[inline(always)]
    fn take(&mut self) -> Option<Cell> {
        let (mut sum, sorted_length) = (self.sum, self.sorted_length);
        // At most two steps lead towards the cheese. They tie, so the first must come out first.
        if let [first, second] = &mut self.stack(sum)[sorted_length..] {
            std::mem::swap(first, second);
        }
        if self.stack(sum).is_empty() {
            sum = (sum..).take(RING).find(|&later| !self.stack(later).is_empty())?;
            sort_for_popping(self.stack(sum));
        }
        let Entry { h, cell } = self.stack(sum).pop()?;
        (self.sum, self.sorted_length, self.g_of_last) = (sum, self.stack(sum).len(), sum - h);
        Some(cell)
    }
}

/// Puts the least h on top and, among equals, the entry that was pushed first.
fn sort_for_popping(stack: &mut [Entry]) {
    let estimates = || stack.iter().map(|entry| entry.h);
    let (Some(least), Some(most)) = (estimates().min(), estimates().max()) else { return };
    let slot = |h: u32| (most - h) as usize;
    if slot(least) > MAX_VALUES_AN_ENTRY * stack.len() {
        stack.reverse();
        return stack.sort_by_key(|entry| Reverse(entry.h));
    }
    // A counting sort. `ends` has the index just past the entries of each h.
    let mut ends = vec![0_u32; slot(least) + 1];
    estimates().for_each(|h| ends[slot(h)] += 1);
    let mut total = 0;
    for end in &mut ends {
        total += *end;
        *end = total;
    }
    let unsorted = stack.to_vec();
    for entry in unsorted {
        let end = &mut ends[slot(entry.h)];
        *end -= 1;
        stack[*end as usize] = entry;
    }
}
