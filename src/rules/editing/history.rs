//! Undo and redo for an editor. A *work* is a maze or a room that the player has drawn. When
//! something else replaces a work, the work is *kept*: undo can reach it even after a relaunch.

use std::mem;

/// The number of replaced works that are kept from one launch to the next.
pub const MAX_KEPT: usize = 10;
/// Once the past versions hold this many cells, the oldest are forgotten, unless they are kept.
const MAX_CELLS: usize = 128 << 20;

/// One state of what an editor shows.
pub trait Version: Sized {
    /// What the player makes: a maze or a room.
    type Work: Clone + PartialEq;

    /// Returns `None` for a version that can be made again, such as a generated maze.
    fn work(&self) -> Option<&Self::Work>;

    /// Returns a version like this one that shows `work`.
    fn with_work(&self, work: Self::Work) -> Self;

    fn cell_count(&self) -> usize;

    /// Of two works that look the same, only the later is kept.
    fn look_the_same(one: &Self::Work, other: &Self::Work) -> bool {
        one == other
    }
}

/// What led from one version to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Edit,
    Replacement,
}

#[derive(Debug, Clone)]
pub struct History<V: Version> {
    /// In both lists, the version nearest to the present is last.
    past: Vec<(V, Change)>,
    future: Vec<(V, Change)>,
    /// The replaced works, the latest last. Each is also in the past, the present or the future.
    kept: Vec<V::Work>,
}

impl<V: Version> History<V> {
    /// Undo leads from `present` through the works `kept` in earlier launches.
    pub fn new(present: &V, kept: Vec<V::Work>) -> Self {
        let earlier = kept.iter().filter(|&work| Some(work) != present.work());
        let past = earlier.map(|work| (present.with_work(work.clone()), Change::Replacement));
        Self { past: past.collect(), future: Vec::new(), kept }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn kept(&self) -> &[V::Work] {
        &self.kept
    }

    /// Records that the editor has moved on from the version `before`.
    pub fn record(&mut self, before: V, change: Change) {
        self.keep_if_replaced(&before, change);
        let is_kept = |version: &V| version.work().is_some_and(|work| self.kept.contains(work));
        // A new change ends redo. Kept works must stay reachable, so they move to the far end of
        // the past.
        let stranded = self.future.drain(..).filter(|(version, _)| is_kept(version));
        self.past.splice(..0, stranded.map(|(version, _)| (version, Change::Replacement)));
        self.past.push((before, change));

        // Forget the oldest versions past the limit. Reversed, to count from the newest.
        let mut cells = 0;
        self.past.reverse();
        self.past.retain(|(version, _)| {
            cells += if is_kept(version) { 0 } else { version.cell_count() };
            cells <= MAX_CELLS || is_kept(version)
        });
        self.past.reverse();
    }

    pub fn undo(&mut self, present: &mut V) {
        if let Some((version, change)) = self.past.pop() {
            self.keep_if_replaced(present, change);
            self.future.push((mem::replace(present, version), change));
        }
    }

    pub fn redo(&mut self, present: &mut V) {
        if let Some((version, change)) = self.future.pop() {
            self.keep_if_replaced(present, change);
            self.past.push((mem::replace(present, version), change));
        }
    }

    fn keep_if_replaced(&mut self, version: &V, change: Change) {
        let (Some(work), Change::Replacement) = (version.work(), change) else { return };
        let count_before = self.kept.len();
        self.kept.retain(|earlier| !V::look_the_same(earlier, work));
        let is_new = self.kept.len() == count_before;
        // Two windows together may have saved more than the limit. Even then, only one is dropped.
        if is_new && self.kept.len() >= MAX_KEPT {
            self.kept.remove(0);
        }
        self.kept.push(work.clone());
    }
}
