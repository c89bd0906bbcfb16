//! What a search keeps its waiting cells in. They are known by the order in which they were queued.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use crate::rules::grid::Direction::{self, *};

pub trait Frontier {
    /// The order that makes a cell's neighbours come out north, east, south, west.
    const PUSH_ORDER: [Direction; 4] = [North, East, South, West];

    fn push(&mut self, entry: u32, g: u32, h: impl FnOnce() -> u32);
    fn pop(&mut self) -> Option<u32>;
}

/// Entries are numbered as they come, so those that wait are a range.
pub struct Queue(Range<u32>);

impl Default for Queue {
    fn default() -> Self {
        Self(1..1)
    }
}

impl Frontier for Queue {
    fn push(&mut self, entry: u32, _: u32, _: impl FnOnce() -> u32) {
        self.0.end = entry + 1;
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.next()
    }
}

#[derive(Default)]
pub struct Stack(Vec<u32>);

impl Frontier for Stack {
    const PUSH_ORDER: [Direction; 4] = [West, South, East, North];

    fn push(&mut self, entry: u32, _: u32, _: impl FnOnce() -> u32) {
        self.0.push(entry);
    }

    fn pop(&mut self) -> Option<u32> {
        self.0.pop()
    }
}

/// The sum, h and the entry are packed into one number, which compares as the three would in turn.
pub struct LeastFirst {
    heap: BinaryHeap<Reverse<u64>>,
    counts_g: bool,
}

// In the largest maze, h is below 2^13, and A* queues each of 2^24 cells at most twice.
const ENTRY_BITS: u32 = 26;
const H_BITS: u32 = 13;

impl LeastFirst {
    pub fn by_h() -> Self {
        Self { heap: BinaryHeap::new(), counts_g: false }
    }

    pub fn by_sum() -> Self {
        Self { heap: BinaryHeap::new(), counts_g: true }
    }
}

impl Frontier for LeastFirst {
    fn push(&mut self, entry: u32, g: u32, h: impl FnOnce() -> u32) {
        let h = u64::from(h());
        let sum = if self.counts_g { u64::from(g) + h } else { 0 };
        self.heap.push(Reverse((sum << H_BITS | h) << ENTRY_BITS | u64::from(entry)));
    }

    fn pop(&mut self) -> Option<u32> {
        self.heap.pop().map(|Reverse(packed)| (packed % (1 << ENTRY_BITS)) as u32)
    }
}
