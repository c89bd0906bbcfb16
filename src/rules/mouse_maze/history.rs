//! Undo and redo, and the drawings that are kept after another maze has replaced them.

use std::mem;

use super::source::{Drawing, MazeSource, Origin};
use crate::rules::editing::Versions;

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
    steps: Versions<Step>,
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
        Self { steps: Versions::with_past(earlier.map(step).collect()), kept }
    }

    pub fn can_undo(&self) -> bool {
        !self.steps.past.is_empty()
    }

    pub fn kept(&self) -> &[Drawing] {
        &self.kept
    }

    /// Notes that `before` has given way to another version.
    pub fn record(&mut self, before: MazeSource, change: Change) {
        keep_if_replaced(&mut self.kept, &before, change);
        let is_kept =
            |source: &MazeSource| source.drawing().is_some_and(|own| self.kept.contains(own));
        // Redo ends here, so the kept drawings that it led to go behind everything else.
        let stranded = self.steps.future.drain(..).filter(|(source, _)| is_kept(source));
        self.steps.past.splice(..0, stranded.map(|(source, _)| (source, Change::Replacement)));
        self.steps.record((before, change));

        let mut cells = 0;
        self.steps.past.reverse();
        self.steps.past.retain(|(source, _)| {
            cells += if is_kept(source) { 0 } else { source.size().cell_count() };
            cells <= MAX_CELLS || is_kept(source)
        });
        self.steps.past.reverse();
    }

    pub fn undo(&mut self, present: &mut MazeSource) {
        self.steps.undo(|step| take(step, present, &mut self.kept));
    }

    pub fn redo(&mut self, present: &mut MazeSource) {
        self.steps.redo(|step| take(step, present, &mut self.kept));
    }
}

/// Returns the step that leads back again.
fn take((source, change): Step, present: &mut MazeSource, kept: &mut Vec<Drawing>) -> Step {
    keep_if_replaced(kept, present, change);
    (mem::replace(present, source), change)
}

fn keep_if_replaced(kept: &mut Vec<Drawing>, source: &MazeSource, change: Change) {
    if let (Some(drawing), Change::Replacement) = (source.drawing(), change) {
        kept.retain(|earlier| earlier.maze != drawing.maze);
        // Two windows together may have saved more, and those go one at a time.
        if kept.len() >= KEPT_DRAWINGS {
            kept.remove(0);
        }
        kept.push(drawing.clone());
    }
}
