//! Works out from the answers so far where the gold can still be.

use super::{Answer, BoardSize, Move};
use crate::rules::grid::{Area, Cell, Direction};

/// The cells where the gold can still be.
///
/// Each step crosses a line between two rows or columns, and its answer rules out one side of that
/// line. So the cells form a rectangle, and the player has stood on at most one of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Candidates {
    /// The smallest rectangle that holds every possible cell.
    pub area: Area,
    /// The cell of `area` that is ruled out because the player has stood on it, if there is one.
    walked: Option<Cell>,
}

impl Candidates {
    pub fn after(board: BoardSize, moves: &[Move]) -> Self {
        let at_start = Self { area: board.get().area(), walked: Some(board.start()) };
        moves.iter().fold(at_start, |candidates, &step| candidates.after_move(step))
    }

    /// The answer to a move that was really made is true, so it always leaves the gold's own cell.
    pub fn after_move(self, step: Move) -> Self {
        self.given(step).unwrap_or(self)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.area.contains(cell) && self.walked != Some(cell)
    }

    pub fn count(self) -> u32 {
        self.area.size().cell_count() as u32 - u32::from(self.walked.is_some())
    }

    /// Returns the candidates that agree with the answer to `step`, or `None` if none does.
    pub fn given(self, step: Move) -> Option<Self> {
        let to = step.to();
        match step.answer {
            Answer::Bump => Some(self),
            Answer::Gold => self.contains(to).then_some(Self { area: Area::of(to), walked: None }),
            Answer::Warmer => self.beyond(to, step.direction)?.without(to),
            Answer::Colder => self.beyond(step.from, step.direction.opposite()),
        }
    }

    /// Rules out `cell`, which the player has stood on. Returns `None` if no candidate is left.
    pub fn without(self, cell: Cell) -> Option<Self> {
        let walked = if self.contains(cell) { Some(cell) } else { self.walked };
        Self { walked, ..self }.shrunk_to_fit()
    }

    /// Keeps the candidates that are level with `cell` or further towards `side`.
    fn beyond(self, cell: Cell, side: Direction) -> Option<Self> {
        let area = self.area.beyond(cell, side)?;
        Self { area, walked: self.walked.filter(|&cell| area.contains(cell)) }.shrunk_to_fit()
    }

    /// Drops the walked cell from the area if it is at the end of a single row or column.
    /// `None` if that leaves nothing: a single cell has no heading to itself.
    fn shrunk_to_fit(self) -> Option<Self> {
        let Area { min, max } = self.area;
        let is_one_line = min.x == max.x || min.y == max.y;
        let area = match self.walked.filter(|_| is_one_line) {
            Some(end) if end == min => Area { min: min.step(min.heading_to(max)?), max },
            Some(end) if end == max => Area { min, max: max.step(max.heading_to(min)?) },
            _ => return Some(self),
        };
        Some(Self { area, walked: None })
    }
}
