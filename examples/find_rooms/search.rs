//! A search like the solver's that is several times faster, for sifting rooms by the million.
//!
//! It tells positions apart by their hashes alone, so the solver has the last word on a room.

use std::{collections::hash_map::Entry, hash::BuildHasher};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{
    difficulty::without_distant_trail,
    rules::heist::{Ending, Position, Turn, TurnResult},
};

/// Rooms richer than this are slow to search among, and too loose to be good puzzles.
const MAX_POSITIONS: usize = 2500;

pub enum Outcome {
    /// One of the shortest lines that win, and how many there are.
    Won(Vec<Turn>, u64),
    Unwinnable,
    TooRich,
}

struct Node {
    position: Position,
    parent: usize,
    turn: Turn,
    /// How many shortest lines lead here.
    lines: u64,
}

/// `play` is also told how many turns have been played, so that it can cut long lines short.
pub fn search(
    start: Position,
    play: impl Fn(&Position, Turn, usize) -> Option<TurnResult>,
) -> Outcome {
    let mut nodes = Vec::with_capacity(512);
    nodes.push(Node { position: start, parent: 0, turn: Turn::Wait, lines: 1 });
    let mut indices = FxHashMap::with_capacity_and_hasher(512, FxBuildHasher);
    let (mut layer, mut turns) = (0..1, 0);
    while !layer.is_empty() {
        let (mut win, mut wins) = (None, 0);
        for parent in layer.clone() {
            let Node { position: before, lines, .. } = nodes[parent];
            for turn in Turn::ALL {
                let Some(result) = play(&before, turn, turns) else { continue };
                if result.ending == Some(Ending::Escaped) {
                    win.get_or_insert((parent, turn));
                    wins += lines;
                } else if result.ending.is_none() {
                    let position = without_distant_trail(result.position);
                    match indices.entry(FxBuildHasher.hash_one(position)) {
                        Entry::Vacant(entry) => {
                            entry.insert(nodes.len());
                            nodes.push(Node { position, parent, turn, lines });
                        }
                        Entry::Occupied(entry) if *entry.get() >= layer.end => {
                            nodes[*entry.get()].lines += lines;
                        }
                        Entry::Occupied(_) => {}
                    }
                }
            }
        }
        if win.is_some() {
            let back = |&(index, _): &(usize, Turn)| {
                (index != 0).then(|| (nodes[index].parent, nodes[index].turn))
            };
            let mut line: Vec<_> = std::iter::successors(win, back).map(|(_, turn)| turn).collect();
            line.reverse();
            return Outcome::Won(line, wins);
        }
        if nodes.len() > MAX_POSITIONS {
            return Outcome::TooRich;
        }
        (layer, turns) = (layer.end..nodes.len(), turns + 1);
    }
    Outcome::Unwinnable
}
