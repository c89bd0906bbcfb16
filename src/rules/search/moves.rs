//! The steps that a search may take, and what they cost.

use super::distance::Distance;
use crate::rules::{
    grid::{Cell, Heading},
    maze::Maze,
};

/// Which cells count as neighbours. They are taken clockwise from north.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// The four beside a cell.
    #[default]
    Straight,
    /// Also the four at its corners. Such a step costs √2 times the cell that it enters, and needs
    /// both cells beside it open.
    Diagonal,
}

impl Moves {
    pub(crate) fn diagonal_if(is_diagonal: bool) -> Self {
        if is_diagonal { Self::Diagonal } else { Self::Straight }
    }

    /// The open neighbours of `cell`, in order, with the heading of each.
    #[inline]
    pub(crate) fn neighbours(
        self,
        maze: &Maze,
        cell: Cell,
    ) -> impl Iterator<Item = (Heading, Cell)> {
        let is_open = move |heading: Heading| maze.is_open(heading.next_after(cell));
        let cuts_corner = move |heading: Heading| {
            heading.is_diagonal() && !(is_open(heading.turned(-1)) && is_open(heading.turned(1)))
        };
        let eighths_apart = if self == Self::Diagonal { 1 } else { 2 };
        let headings = Heading::ALL.into_iter().step_by(eighths_apart);
        let clear = headings.filter(move |&heading| is_open(heading) && !cuts_corner(heading));
        clear.map(move |heading| (heading, heading.next_after(cell)))
    }
}

/// What it costs to enter `cell` by a step of that heading.
#[inline]
pub fn step_cost(maze: &Maze, heading: Heading, cell: Cell) -> Distance {
    let length = if heading.is_diagonal() { Distance::DIAGONAL } else { Distance::STRAIGHT };
    length * maze.cost_of(cell).get().into()
}
