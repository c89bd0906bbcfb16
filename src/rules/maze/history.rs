//! Undo and redo. A drawn or opened maze can be restored after anything replaces it.

use std::sync::Arc;

use super::{Maze, Recipe};

/// The oldest versions are forgotten once all of them together hold this many cells.
const MAX_CELLS: usize = 128 << 20;

/// Where a maze comes from.
#[derive(Debug, Clone)]
pub struct MazeSource {
    pub recipe: Recipe,
    /// A maze that was drawn or opened, which stands in for the recipe's.
    pub drawing: Option<Arc<Maze>>,
}

impl MazeSource {
    /// Drawings are compared by identity, as comparing their cells could take longer than a frame.
    fn has_same_drawing(&self, other: &Self) -> bool {
        self.drawing.as_ref().map(Arc::as_ptr) == other.drawing.as_ref().map(Arc::as_ptr)
    }

    pub fn is_same_maze(&self, other: &Self) -> bool {
        self.has_same_drawing(other) && (self.drawing.is_some() || self.recipe == other.recipe)
    }

    fn stored_cells(&self) -> usize {
        self.drawing.as_ref().map_or(0, |maze| maze.size().cell_count())
    }
}

pub struct History {
    past: Vec<MazeSource>,
    present: MazeSource,
    future: Vec<MazeSource>,
}

impl History {
    pub fn new(present: MazeSource) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Lets undo go one step further back, to a drawing from an earlier launch.
    pub fn prepend(&mut self, drawing: Arc<Maze>) {
        self.past.insert(0, MazeSource { recipe: self.present.recipe, drawing: Some(drawing) });
    }

    /// Notes the maze on show, and returns whether a generated one has just replaced a drawing.
    /// Going from one generated maze to another is not a step, as nothing is lost by it.
    pub fn record(&mut self, now: MazeSource) -> bool {
        let before = std::mem::replace(&mut self.present, now);
        if before.has_same_drawing(&self.present) {
            return false;
        }
        self.past.push(before);
        self.future.clear();
        while self.past.iter().map(MazeSource::stored_cells).sum::<usize>() > MAX_CELLS {
            self.past.remove(0);
        }
        self.present.drawing.is_none()
    }

    pub fn undo(&mut self) -> Option<MazeSource> {
        let earlier = self.past.pop()?;
        self.future.push(std::mem::replace(&mut self.present, earlier.clone()));
        Some(earlier)
    }

    pub fn redo(&mut self) -> Option<MazeSource> {
        let later = self.future.pop()?;
        self.past.push(std::mem::replace(&mut self.present, later.clone()));
        Some(later)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::seed::Seed;

    fn generated(seed: u64) -> MazeSource {
        MazeSource { recipe: Recipe::new(Seed(seed)), drawing: None }
    }

    fn drawn(seed: u64) -> MazeSource {
        let source = generated(seed);
        MazeSource { drawing: Some(Arc::new(source.recipe.generate())), ..source }
    }

    #[test]
    fn a_replaced_drawing_comes_back_past_any_number_of_generated_mazes() {
        let (mut history, drawing) = (History::new(generated(1)), drawn(1));
        assert!(!history.record(drawing.clone()));
        assert!(history.record(generated(2)));
        assert!(!history.record(generated(3)));
        assert!(history.undo().unwrap().is_same_maze(&drawing));
        assert!(history.undo().unwrap().is_same_maze(&generated(1)));
        assert!(history.undo().is_none());
        assert!(history.redo().unwrap().is_same_maze(&drawing));
        assert!(history.redo().unwrap().is_same_maze(&generated(3)));
    }

    #[test]
    fn a_drawing_from_an_earlier_sitting_can_be_undone_to_and_a_new_one_ends_redo() {
        let earlier = drawn(1);
        let mut history = History::new(generated(2));
        history.prepend(earlier.drawing.clone().unwrap());
        assert!(history.undo().unwrap().is_same_maze(&earlier));
        history.record(drawn(3));
        assert!(history.redo().is_none());
    }
}
