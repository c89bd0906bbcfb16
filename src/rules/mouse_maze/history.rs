//! Undo and redo, and the drawings that are kept after another maze has replaced them.

use std::mem;

use super::source::{Drawing, MazeSource, Origin};

pub const KEPT_DRAWINGS: usize = 10;
/// The oldest versions that are not kept are forgotten once they hold this many cells together.
const MAX_CELLS: usize = 128 << 20;

/// What led from one version to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Edit,
    Replacement,
}

type Step = (MazeSource, Change);

#[derive(Clone)]
pub struct History {
    /// In both lists, the step nearest to the present is last.
    past: Vec<Step>,
    future: Vec<Step>,
    /// The latest is last. Each is also in the past, the present or the future.
    kept: Vec<Drawing>,
}

impl History {
    /// Undo leads from `present` through the drawings that were kept in earlier launches.
    pub fn new(present: &MazeSource, kept: Vec<Drawing>) -> Self {
        let earlier = kept.iter().filter(|&drawing| Some(drawing) != present.drawing());
        let step = |drawing: &Drawing| {
            (present.with_origin(Origin::Own(drawing.clone())), Change::Replacement)
        };
        Self { past: earlier.map(step).collect(), future: Vec::new(), kept }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn kept(&self) -> &[Drawing] {
        &self.kept
    }

    /// Notes that `before` has given way to another version.
    pub fn record(&mut self, before: MazeSource, change: Change) {
        self.keep_if_replaced(&before, change);
        let is_kept =
            |source: &MazeSource| source.drawing().is_some_and(|own| self.kept.contains(own));
        // Redo ends here, so the kept drawings that it led to go behind everything else.
        let stranded = self.future.drain(..).filter(|(source, _)| is_kept(source));
        self.past.splice(..0, stranded.map(|(source, _)| (source, Change::Replacement)));
        self.past.push((before, change));

        let mut cells = 0;
        self.past.reverse();
        self.past.retain(|(source, _)| {
            cells += if is_kept(source) { 0 } else { source.size().cell_count() };
            cells <= MAX_CELLS || is_kept(source)
        });
        self.past.reverse();
    }

    pub fn undo(&mut self, present: &mut MazeSource) {
        if let Some(step) = self.past.pop() {
            let step_back = self.take(step, present);
            self.future.push(step_back);
        }
    }

    pub fn redo(&mut self, present: &mut MazeSource) {
        if let Some(step) = self.future.pop() {
            let step_back = self.take(step, present);
            self.past.push(step_back);
        }
    }

    /// Returns the step that leads back again.
    fn take(&mut self, (source, change): Step, present: &mut MazeSource) -> Step {
        self.keep_if_replaced(present, change);
        (mem::replace(present, source), change)
    }

    fn keep_if_replaced(&mut self, source: &MazeSource, change: Change) {
        if let (Some(drawing), Change::Replacement) = (source.drawing(), change) {
            self.kept.retain(|kept| kept.maze != drawing.maze);
            // Two windows together may have saved more, and those go one at a time.
            if self.kept.len() >= KEPT_DRAWINGS {
                self.kept.remove(0);
            }
            self.kept.push(drawing.clone());
        }
    }
}
