//! The priority queue of `LeastFirst`. h is a cell's estimated distance to the cheese.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{distance::Distance, strategy::Priority};

/// A priority, h and an index packed into one number, which compares as the three would in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u128);

impl Key {
    /// Each of the largest maze's 2^24 cells is queued at most 8 times, and h is below 2^35.
    const INDEX_BITS: u32 = 28;

    #[inline]
    pub fn new(priority: Priority, h: Distance, index: usize) -> Self {
        let tie_breaker = h.0 << Self::INDEX_BITS | index as u64;
        Self(u128::from(priority.0) << u64::BITS | u128::from(tie_breaker))
    }

    #[inline]
    pub fn priority(self) -> Priority {
        Priority((self.0 >> u64::BITS) as u64)
    }

    #[inline]
    fn whole_priority(self) -> u64 {
        self.priority().0 / Priority::STEP
    }

    #[inline]
    pub fn h(self) -> Distance {
        Distance(self.0 as u64 >> Self::INDEX_BITS)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize % (1 << Self::INDEX_BITS)
    }
}

/// A priority queue with a bucket for each whole priority. A bucket is sorted once, when its turn
/// comes, which is far quicker than keeping every key in a heap.
#[derive(Default)]
pub struct Buckets {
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
    /// A key is inserted into `sorted` if no more than this many come out before it.
    const MAX_SHIFT: usize = 8;

    pub fn starting_at(first: Priority) -> Self {
        let (current, ring) = (first.0 / Priority::STEP, vec![Vec::new(); Self::RING]);
        Self { current, ring, ..Self::default() }
    }

    #[inline(always)]
    pub fn push(&mut self, key: Key) {
        if key.whole_priority() > self.current {
            self.ring[key.whole_priority() as usize % Self::RING].push(key);
            self.in_ring += 1;
            return;
        }
        let mut index = self.sorted.len();
        let is_slow_to_insert =
            index > Self::MAX_SHIFT && self.sorted[index - Self::MAX_SHIFT] < key;
        if is_slow_to_insert {
            return self.late.push(Reverse(key));
        }
        self.sorted.push(key);
        while index > 0 && self.sorted[index - 1] < key {
            self.sorted.swap(index - 1, index);
            index -= 1;
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Key> {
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
