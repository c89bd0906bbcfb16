//! The exact solver: breadth first over positions.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{CellSet, Ending, Position, Room, Turn, TurnResult};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solution {
    /// The fewest turns that win, and among those, the fewest waits.
    Line(Vec<Turn>),
    Unwinnable,
    /// The limit on positions was reached first.
    TooRich,
}

impl Solution {
    pub fn line(&self) -> Option<&[Turn]> {
        match self {
            Self::Line(turns) => Some(turns),
            Self::Unwinnable | Self::TooRich => None,
        }
    }

    pub fn par(&self) -> Option<usize> {
        self.line().map(<[Turn]>::len)
    }
}

impl Room {
    /// The solver gives up after this many positions, which take about 150 MB.
    pub const POSITION_LIMIT: usize = 400_000;

    pub fn solve(&self) -> Solution {
        self.solve_from(self.first_position())
    }

    /// The fewest steps to all the gold that is left, with no mice and every gate open.
    pub fn steps_to_gold(&self, position: &Position) -> Option<usize> {
        let gold: Vec<_> = self.gold_left(position).collect();
        if gold.is_empty() {
            return Some(0);
        }
        Self {
            start: position.player,
            gold,
            mice: Vec::new(),
            gates: CellSet::default(),
            ..self.clone()
        }
        .solve()
        .par()
    }

    pub fn solve_from(&self, position: Position) -> Solution {
        search(position, Self::POSITION_LIMIT, |position, turn| self.play(position, turn))
    }
}

/// A position, and the best way to it so far.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    parent: usize,
    turn: Turn,
    waits: u32,
}

/// Solves under whatever rules `play` has, so that a room can be tried with a rule changed.
pub fn search(
    start: Position,
    limit: usize,
    play: impl Fn(&Position, Turn) -> Option<TurnResult>,
) -> Solution {
    let mut nodes = vec![Node { position: start, parent: 0, turn: Turn::Wait, waits: 0 }];
    let mut indices = FxHashMap::from_iter([(start, 0)]);
    // The nodes that are the same number of turns from the start.
    let mut layer = 0..1;
    while !layer.is_empty() {
        let mut best_win: Option<Node> = None;
        for (parent, turn) in layer.clone().flat_map(|parent| Turn::ALL.map(|turn| (parent, turn)))
        {
            let Some(result) = play(&nodes[parent].position, turn) else { continue };
            let waits = nodes[parent].waits + u32::from(turn == Turn::Wait);
            let node = Node { position: result.position, parent, turn, waits };
            match result.ending {
                Some(Ending::Escaped) if best_win.is_none_or(|best| waits < best.waits) => {
                    best_win = Some(node)
                }
                Some(_) => {}
                None => match indices.entry(node.position) {
                    Entry::Vacant(entry) => {
                        entry.insert(nodes.len());
                        nodes.push(node);
                    }
                    Entry::Occupied(entry) => {
                        let index = *entry.get();
                        if index >= layer.end && waits < nodes[index].waits {
                            nodes[index] = node;
                        }
                    }
                },
            }
            if nodes.len() > limit {
                return Solution::TooRich;
            }
        }
        if let Some(win) = best_win {
            let back = std::iter::successors(Some(win), |node| {
                (node.parent != 0).then(|| nodes[node.parent])
            });
            let mut line: Vec<_> = back.map(|node| node.turn).collect();
            line.reverse();
            return Solution::Line(line);
        }
        layer = layer.end..nodes.len();
    }
    Solution::Unwinnable
}
