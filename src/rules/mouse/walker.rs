//! The position of a mouse or player in a maze, and the marks on the cells it has left.
//!
//! The *live path* runs from the start to the walker, with every loop and dead end left out.

use crate::rules::{
    grid::{Cell, Direction, Grid, Heading},
    maze::Maze,
};

/// The paw print on one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    /// The heading by which the walker last left the cell.
    pub heading: Heading,
    /// How often the walker has left the cell. The count stops at 2,047.
    pub visits: u16,
    /// Whether the cell is on the live path.
    pub is_live: bool,
}

// A mark is packed into two bytes: the direction, three flags, then the visits.
// A fresh mark is one made since the brain was last reset.
const FRESH: u16 = 0b100;
const LIVE: u16 = 0b1000;
/// The step was an eighth of a turn to the right of the direction.
const DIAGONAL: u16 = 0b1_0000;
const VISITS_SHIFT: u16 = 5;
const MAX_VISITS: u16 = u16::MAX >> VISITS_SHIFT;

#[inline]
fn unpack_heading(packed: u16) -> Heading {
    Heading::from(Direction::from_bits(packed.into())).turned((packed & DIAGONAL != 0).into())
}

/// A mouse or a player in a maze, without whatever steers it.
#[derive(Clone)]
pub struct Walker {
    at: Cell,
    facing: Direction,
    steps: u64,
    marked: usize,
    marks: Grid<u16>,
}

impl Walker {
    pub fn at_start_of(maze: &Maze) -> Self {
        let marks = Grid::filled(maze.size(), 0);
        Self { at: maze.start(), facing: Direction::East, steps: 0, marked: 0, marks }
    }

    pub fn at(&self) -> Cell {
        self.at
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many cells have a mark.
    pub fn marked(&self) -> usize {
        self.marked
    }

    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let packed = *self.marks.get(cell).filter(|&&packed| packed != 0)?;
        Some(Mark {
            heading: unpack_heading(packed),
            visits: packed >> VISITS_SHIFT,
            is_live: packed & LIVE != 0,
        })
    }

    /// Whether the walker has stood on `cell`.
    #[inline]
    pub fn has_been(&self, cell: Cell) -> bool {
        cell == self.at || self.mark(cell).is_some()
    }

    /// Whether the walker has stood on `cell` or beside it.
    pub fn has_sensed(&self, cell: Cell) -> bool {
        self.has_been(cell) || cell.neighbours().into_iter().any(|next| self.has_been(next))
    }

    #[inline]
    pub(super) fn has_fresh_mark(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_some_and(|packed| packed & FRESH != 0)
    }

    /// Hides the marks so far from the brain. They are still drawn.
    pub(super) fn expire_marks(&mut self) {
        for packed in self.marks.values_mut() {
            *packed &= !FRESH;
        }
    }

    /// Takes a step and marks the cell left behind. Returns false if a wall is in the way.
    #[inline]
    pub fn step(&mut self, maze: &Maze, direction: Direction) -> bool {
        let is_open = maze.is_open(self.at.step(direction));
        if is_open {
            self.move_towards(direction.into());
        }
        is_open
    }

    /// Takes a step that is known to be free.
    #[inline(always)]
    pub fn move_towards(&mut self, heading: Heading) {
        let diagonal = if heading.is_diagonal() { DIAGONAL } else { 0 };
        self.leave_mark(LIVE | diagonal | heading.direction() as u16);
        self.at = heading.next_after(self.at);
        self.facing = heading.direction();
        self.erase_loop_from(self.at);
    }

    /// Puts the walker back at `start`, which empties the live path. This counts as one step.
    pub fn carry_to(&mut self, start: Cell) {
        self.leave_mark(self.facing as u16);
        self.at = start;
        self.erase_loop_from(start);
    }

    #[inline(always)]
    fn leave_mark(&mut self, flags: u16) {
        let packed = &mut self.marks[self.at];
        self.marked += usize::from(*packed == 0);
        let visits = ((*packed >> VISITS_SHIFT) + 1).min(MAX_VISITS);
        *packed = visits << VISITS_SHIFT | FRESH | flags;
        self.steps += 1;
    }

    /// If `cell` is on the live path, stepping onto it has closed a loop. This follows the marks
    /// round that loop, and takes them off the live path.
    #[inline]
    fn erase_loop_from(&mut self, mut cell: Cell) {
        while self.marks[cell] & LIVE != 0 {
            self.marks[cell] &= !LIVE;
            cell = unpack_heading(self.marks[cell]).next_after(cell);
        }
    }
}
