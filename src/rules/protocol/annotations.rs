//! The colours, text and walls that a user's program has drawn, at every step of its run and in
//! bounded memory. The commands are those of the micromouse simulator mms. They name mms's cells,
//! which [`Arena`] turns into blocks, the squares of our grid.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Arena;
use crate::rules::grid::{Cell, Direction};

/// The most [`Spot`]s that are kept. A drawing on any further spot is dropped.
const MAX_SPOTS: usize = 200_000;
/// Past this many changes, the history keeps only every second step, then every fourth, and so on.
const MAX_CHANGES: usize = 500_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DrawCommand {
    /// Paints one layer of mms's cell `x`,`y`. A `paint` of `None` clears the spot.
    Set { x: i32, y: i32, layer: Layer, paint: Option<Paint> },
    /// Clears one layer of every cell.
    ClearAll(Layer),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Colour,
    Text,
    Wall(Direction),
}

/// One layer of one cell, which holds one paint at a time. `block` is the middle of an mms cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    pub block: Cell,
    pub layer: Layer,
}

impl Spot {
    /// A wall belongs to both of its cells, so it is always filed under the same one.
    fn new(block: Cell, layer: Layer, arena: &Arena) -> Self {
        if let Layer::Wall(side @ (Direction::South | Direction::East)) = layer {
            let beyond =
                if arena.is_micromouse { block.step(side).step(side) } else { block.step(side) };
            if arena.maze.size().contains(beyond) {
                return Self { block: beyond, layer: Layer::Wall(side.opposite()) };
            }
        }
        Self { block, layer }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Paint {
    Colour(Ink),
    Text(Label),
    Wall,
}

/// One of mms's colours, by its letter. A capital is the dark form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ink(pub u8);

impl Ink {
    pub const LETTERS: &[u8] = b"kwabcgoryABCGORYV";

    pub fn named(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [letter] if Self::LETTERS.contains(&letter) => Some(Self(letter)),
            _ => None,
        }
    }
}

/// Ten characters of printable ASCII, padded with spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Label([u8; 2 * Label::ROW]);

impl Label {
    const ROW: usize = 5;

    /// The first ten characters of `text`, or `None` if they are blank.
    pub fn new(text: &str) -> Option<Self> {
        let mut shown = text.chars().map(|symbol| match symbol {
            ' '..='~' if symbol != '\\' => symbol as u8,
            _ => b'?',
        });
        let bytes = std::array::from_fn(|_| shown.next().unwrap_or(b' '));
        (bytes != [b' '; 2 * Self::ROW]).then_some(Self(bytes))
    }

    /// The number of characters in the longer of the two rows.
    pub fn width(self) -> usize {
        self.0.chunks(Self::ROW).map(|row| row.trim_ascii_end().len()).max().unwrap_or(0)
    }

    /// The text as it is shown, in two rows of five characters.
    pub fn rows(self) -> String {
        let row = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim_end().to_owned();
        let (top, bottom) = self.0.split_at(Self::ROW);
        format!("{}\n{}", row(top), row(bottom)).trim_end().to_owned()
    }
}

#[derive(Clone, Copy)]
struct Change {
    step: u64,
    paint: Option<Paint>,
}

#[derive(Default)]
pub struct Annotations {
    /// The changes to each spot, earliest first.
    history: FxHashMap<Spot, Vec<Change>>,
    changes: usize,
    /// Steps that differ only in this many low bits share one change, the latest.
    merged_bits: u32,
    /// What is painted now, so that clearing a layer costs no more than painting it did.
    painted: FxHashMap<Layer, FxHashSet<Cell>>,
    revision: u64,
}

impl Annotations {
    /// Records `command` as drawn at `step`, which must not be less than in any earlier call.
    pub fn apply(&mut self, command: DrawCommand, arena: &Arena, step: u64) {
        match command {
            DrawCommand::Set { x, y, layer, paint } => {
                if let Some(block) = arena.middle_of(x, y) {
                    self.set(Spot::new(block, layer, arena), Change { step, paint });
                }
            }
            DrawCommand::ClearAll(layer) => {
                for block in self.painted.remove(&layer).unwrap_or_default() {
                    self.set(Spot { block, layer }, Change { step, paint: None });
                }
            }
        }
    }

    /// Goes up whenever anything is drawn.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// All that shows once the mouse has taken `step` steps.
    pub fn at(&self, step: u64) -> impl Iterator<Item = (Spot, Paint)> {
        self.history.iter().filter_map(move |(&spot, changes)| {
            let so_far = &changes[..changes.partition_point(|change| change.step <= step)];
            Some((spot, so_far.last()?.paint?))
        })
    }

    fn set(&mut self, spot: Spot, change: Change) {
        let latest = self.history.get(&spot).and_then(|changes| changes.last()).copied();
        let is_full = latest.is_none() && self.history.len() >= MAX_SPOTS;
        if is_full || latest.and_then(|latest| latest.paint) == change.paint {
            return;
        }
        let changes = self.history.entry(spot).or_insert_with(|| Vec::with_capacity(1));
        let merged = |step: u64| step >> self.merged_bits;
        if changes.pop_if(|latest| merged(latest.step) == merged(change.step)).is_none() {
            self.changes += 1;
        }
        changes.push(change);

        let painted = self.painted.entry(spot.layer).or_default();
        if change.paint.is_some() {
            painted.insert(spot.block);
        } else {
            painted.remove(&spot.block);
        }
        self.revision += 1;
        while self.changes > MAX_CHANGES {
            self.halve_history();
        }
    }

    /// Merges the changes of neighbouring steps, and keeps the latest of each group.
    fn halve_history(&mut self) {
        self.merged_bits += 1;
        let bits = self.merged_bits;
        for changes in self.history.values_mut() {
            let groups = changes.chunk_by(|one, next| one.step >> bits == next.step >> bits);
            *changes = groups.filter_map(<[Change]>::last).copied().collect();
        }
        self.changes = self.history.values().map(Vec::len).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{maze::Recipe, seed::Seed};

    #[test]
    fn endless_drawing_keeps_a_bounded_history_and_an_exact_present() {
        let arena = Arena::new(Recipe::new(Seed(1)).generate().into());
        let label = |step: u64| Label::new(&step.to_string()).map(Paint::Text);
        let mut annotations = Annotations::default();
        for step in 0..60_000 {
            for x in 0..20 {
                let command = DrawCommand::Set { x, y: 0, layer: Layer::Text, paint: label(step) };
                annotations.apply(command, &arena, step);
            }
        }
        assert!(annotations.history.values().map(Vec::len).sum::<usize>() <= MAX_CHANGES);
        let shown = |step| annotations.at(step).map(|(_, paint)| Some(paint)).collect::<Vec<_>>();
        assert_eq!(shown(59_999), [label(59_999); 20]);
        assert_eq!(shown(1_001), [label(999); 20]);
    }
}
