//! Solves a room exactly, by breadth-first search over positions. A *line* is a series of turns,
//! and a room's *par* is the length of its shortest winning line.

use std::{
    collections::hash_map::Entry,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use rustc_hash::FxHashMap;

use super::{CellSet, Ending, Position, Room, Turn, TurnResult};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    Won(BestLine),
    Unwinnable,
    /// The limit on positions was reached first, or the solver was cancelled.
    TooManyPositions,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BestLine {
    /// The fewest turns that win, and among those, the fewest waits.
    pub turns: Vec<Turn>,
    /// The most waits in a row in any line that wins in as few turns.
    pub longest_wait: u16,
}

impl Solution {
    pub fn best(&self) -> Option<&BestLine> {
        match self {
            Self::Won(best) => Some(best),
            Self::Unwinnable | Self::TooManyPositions => None,
        }
    }

    pub fn line(&self) -> Option<&[Turn]> {
        self.best().map(|best| &best.turns[..])
    }

    pub fn par(&self) -> Option<usize> {
        self.line().map(<[Turn]>::len)
    }
}

impl Room {
    pub fn solve(&self) -> Solution {
        Solver::default().solve(self)
    }

    /// The fewest steps to all the gold that is left, with no mice and every gate open.
    pub fn steps_to_gold(&self, position: &Position) -> Option<usize> {
        let gold: Vec<_> = self.gold_left(position).collect();
        if gold.is_empty() {
            return Some(0);
        }
        let cleared = Self { mice: Vec::new(), gates: CellSet::default(), ..self.clone() };
        Self { start: position.player, gold, ..cleared }.solve().par()
    }
}

/// A solver with a limit on positions. Cancelling it cancels its clones too.
#[derive(Debug, Clone)]
pub struct Solver {
    max_positions: usize,
    is_cancelled: Arc<AtomicBool>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_limit(Self::MAX_POSITIONS)
    }
}

impl Solver {
    /// This many positions take about 150 MB.
    pub const MAX_POSITIONS: usize = 400_000;

    pub fn with_limit(max_positions: usize) -> Self {
        Self { max_positions, is_cancelled: Arc::default() }
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn solve(&self, room: &Room) -> Solution {
        self.solve_from(room, room.first_position())
    }

    pub fn solve_from(&self, room: &Room, position: Position) -> Solution {
        self.search(position, |position, turn| room.play(position, turn))
    }

    /// Solves under whatever rules `play` has, so that a room can be tried with a rule changed.
    pub fn search(
        &self,
        start: Position,
        play: impl Fn(&Position, Turn) -> Option<TurnResult>,
    ) -> Solution {
        let mut nodes =
            vec![Node { position: start, parent: 0, turn: Turn::Wait, waits: Waits::default() }];
        let mut indices = FxHashMap::from_iter([(start, 0)]);
        // A layer is the range of nodes that are the same number of turns from the start.
        let mut layer = 0..1;
        while !layer.is_empty() {
            let mut win: Option<Node> = None;
            let branches = layer.clone().flat_map(|parent| Turn::ALL.map(|turn| (parent, turn)));
            for (parent, turn) in branches {
                let Some(result) = play(&nodes[parent].position, turn) else { continue };
                let waits = nodes[parent].waits.after(turn);
                let node = Node { position: result.position, parent, turn, waits };
                match result.ending {
                    Some(Ending::Escaped) => win.get_or_insert(node).merge(node),
                    Some(Ending::TooLate) => {}
                    None => match indices.entry(node.position) {
                        Entry::Vacant(entry) => {
                            entry.insert(nodes.len());
                            nodes.push(node);
                        }
                        // Another line of the same length has reached this position.
                        Entry::Occupied(entry) if *entry.get() >= layer.end => {
                            nodes[*entry.get()].merge(node);
                        }
                        Entry::Occupied(_) => {}
                    },
                }
                if nodes.len() > self.max_positions || self.is_cancelled.load(Ordering::Relaxed) {
                    return Solution::TooManyPositions;
                }
            }
            // The layer is finished first, so that every win of this length has been compared.
            if let Some(win) = win {
                return Solution::Won(win.line_through(&nodes));
            }
            layer = layer.end..nodes.len();
        }
        Solution::Unwinnable
    }
}

/// A position, and the last turn of the best line to it so far.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    parent: usize,
    turn: Turn,
    waits: Waits,
}

impl Node {
    /// Merges another line of the same length, keeping the one with fewer waits.
    fn merge(&mut self, other: Self) {
        let waits = self.waits.merged(other.waits);
        if other.waits.fewest < self.waits.fewest {
            *self = other;
        }
        self.waits = waits;
    }

    /// Follows the parents back to the start, which is node 0.
    fn line_through(self, nodes: &[Self]) -> BestLine {
        let mut node = self;
        let mut turns = vec![node.turn];
        while node.parent != 0 {
            node = nodes[node.parent];
            turns.push(node.turn);
        }
        turns.reverse();
        BestLine { turns, longest_wait: self.waits.longest_run }
    }
}

/// Counts of the turns spent waiting, over all the shortest lines to a position.
#[derive(Clone, Copy, Default)]
struct Waits {
    fewest: u16,
    /// The most waits in a row that any of those lines ends with.
    last_run: u16,
    longest_run: u16,
}

impl Waits {
    fn after(self, turn: Turn) -> Self {
        match turn {
            Turn::Step(_) => Self { last_run: 0, ..self },
            Turn::Wait => Self {
                fewest: self.fewest + 1,
                last_run: self.last_run + 1,
                longest_run: self.longest_run.max(self.last_run + 1),
            },
        }
    }

    fn merged(self, other: Self) -> Self {
        Self {
            fewest: self.fewest.min(other.fewest),
            last_run: self.last_run.max(other.last_run),
            longest_run: self.longest_run.max(other.longest_run),
        }
    }
}
