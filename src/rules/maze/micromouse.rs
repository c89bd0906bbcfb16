//! Micromouse mazes, which have thin walls between their cells. A block is one square of our grid.
//! The blocks at odd coordinates are the cells, and those between are the walls and corner posts.

use super::Maze;
use crate::rules::grid::{Cell, Size};

impl Maze {
    /// Notes whether the maze came from a file that draws thin walls.
    pub(crate) fn with_thin_walls(self, has_thin_walls: bool) -> Self {
        Self { has_thin_walls, ..self }
    }

    pub(crate) fn has_thin_walls(&self) -> bool {
        self.has_thin_walls
    }

    /// Whether the maze was read as a micromouse maze and still is one: its outer wall is closed,
    /// every post stands, every cell is open, and the start and cheeses are in cells.
    pub(crate) fn is_micromouse(&self) -> bool {
        let size = self.size();
        let is_cell = |block: &Cell| block.x % 2 == 1 && block.y % 2 == 1;
        let is_post = |block: &Cell| block.x.is_multiple_of(2) && block.y.is_multiple_of(2);
        let fits = |block: Cell| {
            let must_be_wall = size.is_border(block) || is_post(&block);
            if must_be_wall {
                !self.is_open(block)
            } else {
                self.is_open(block) || !is_cell(&block)
            }
        };
        self.has_thin_walls
            && self.goals.iter().chain([&self.start]).all(is_cell)
            && size.cells().all(fits)
    }

    /// Where a contest starts: the bottom-left cell.
    pub(crate) fn contest_start(size: Size) -> Cell {
        Cell::new(1, size.height - 2)
    }

    /// The centre cells. Along a side with an odd number of cells, they are the same one twice.
    pub(crate) fn contest_goals(size: Size) -> [Cell; 4] {
        let up_to_odd = |coordinate: u16| coordinate | 1;
        let middle = |blocks: u16| [blocks / 2 - 1, blocks / 2].map(up_to_odd);
        let ([left, right], [top, bottom]) = (middle(size.width), middle(size.height));
        [(left, top), (left, bottom), (right, top), (right, bottom)].map(|(x, y)| Cell::new(x, y))
    }
}
