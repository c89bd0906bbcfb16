//! The guaranteed path from entrance to exit, which is shortened when few cells may be open.

use std::iter::repeat_n;

use crate::rules::grid::{Cell, Direction};

pub struct Route {
    /// The route starts in the interior's first column.
    pub start_row: u16,
    /// The route's moves, after which it runs due east to the exit.
    pub moves: Vec<Direction>,
    /// Cells per move, so that a route on a lattice stays on it when shortened.
    pub stride: usize,
}

impl Route {
    /// Removes moves until the route is at most `slack` cells longer than a straight crossing.
    /// The smallest bends go first. If that is not enough, the exit moves towards the starting row.
    pub fn shorten(&mut self, slack: usize) {
        let westward = self.moves.iter().filter(|&&step| step == Direction::West).count();
        let vertical = self.moves.iter().filter(|step| !step.is_horizontal()).count();
        // A move west wastes two moves, as one more move east must undo it.
        let wasted = 2 * westward + vertical;
        let excess = wasted.saturating_sub(slack / self.stride);
        if excess == 0 {
            return;
        }

        // A move and the later one that undoes it pair up like brackets. Dropping inner pairs
        // before outer ones only ever flattens a bend, so the route stays inside the maze.
        // A bend is such a pair: how far apart its moves are, and the index of the first.
        let mut bends = Vec::new();
        let mut unpaired_x: Vec<usize> = Vec::new();
        let mut unpaired_y = Vec::new();
        for (index, step) in self.moves.iter().enumerate() {
            let unpaired = if step.is_horizontal() { &mut unpaired_x } else { &mut unpaired_y };
            match unpaired.pop_if(|earlier| self.moves[*earlier] == step.opposite()) {
                Some(first) => bends.push((index - first, first)),
                None => unpaired.push(index),
            }
        }
        bends.sort_unstable();

        let mut kept: Vec<_> = self.moves.iter().copied().map(Some).collect();
        for &(span, first) in bends.iter().take(excess.div_ceil(2)) {
            kept[first] = None;
            kept[first + span] = None;
        }
        let excess_after_bends = excess.saturating_sub(2 * bends.len());
        for &index in unpaired_y.iter().rev().take(excess_after_bends) {
            kept[index] = None;
        }
        self.moves = kept.into_iter().flatten().collect();
    }

    /// The route's cells in order, as far as `last_column`. The route may cross itself.
    pub fn cells(&self, last_column: u16) -> Vec<Cell> {
        let first = Cell::new(1, self.start_row);
        let steps = self.moves.iter().flat_map(|&step| repeat_n(step, self.stride));
        let mut cells = vec![first];
        cells.extend(first.along(steps));
        let end = cells[cells.len() - 1];
        cells.extend((end.x + 1..=last_column).map(|x| Cell::new(x, end.y)));
        cells
    }
}
