//! Several copies of a maze laid out as one terrain, so that one camera and one tilemap show them all.

use crate::window::prelude::*;

/// By default there is one board, whose cells are the terrain's.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Boards {
    count: u16,
    size: Size,
    /// In cells: room for a heading above each board, and a gap between two.
    heading: u16,
    gap: u16,
}

impl Default for Boards {
    fn default() -> Self {
        Self { count: 1, size: Size::new(Maze::MAX_SIDE, Maze::MAX_SIDE), heading: 0, gap: 0 }
    }
}

impl Boards {
    pub fn new(count: usize, size: Size) -> Self {
        let mut boards =
            Self { count: count as u16, size, heading: 0, gap: size.width.div_ceil(40) };
        // About an eighth of the height of a wide window that they fill.
        let extent = boards.extent();
        boards.heading = extent.height.max(extent.width / 2).div_ceil(7);
        boards
    }

    fn columns(self) -> u16 {
        self.count.min(2)
    }

    fn pitch(self) -> Size {
        Size::new(self.size.width + self.gap, self.size.height + self.heading)
    }

    fn extent(self) -> Size {
        Size::new(
            self.pitch().width * self.columns() - self.gap,
            self.pitch().height * self.count.div_ceil(2),
        )
    }

    /// The cell of the terrain on which `board` shows `cell`.
    pub fn place(self, board: usize, cell: Cell) -> Cell {
        let (column, row) = (board as u16 % 2, board as u16 / 2);
        Cell::new(
            column * self.pitch().width + cell.x,
            row * self.pitch().height + self.heading + cell.y,
        )
    }

    pub fn area_of(self, board: usize) -> Area {
        Area {
            min: self.place(board, Cell::new(0, 0)),
            max: self.place(board, self.size.area().max),
        }
    }

    /// The board that a cell of the terrain is on, and the maze's cell there.
    #[inline]
    pub fn locate(self, cell: Cell) -> Option<(usize, Cell)> {
        let pitch = self.pitch();
        let (column, row) = (u16::from(cell.x >= pitch.width), u16::from(cell.y >= pitch.height));
        let own = Cell::new(
            cell.x - column * pitch.width,
            (cell.y - row * pitch.height).checked_sub(self.heading)?,
        );
        let board = 2 * row + column;
        (board < self.count && self.size.contains(own)).then_some((board.into(), own))
    }

    /// The cell of `board` that is nearest to a cell of the terrain.
    pub fn nearest_on(self, board: usize, cell: Cell) -> Cell {
        let area = self.area_of(board);
        let nearest = area.nearest_to(cell);
        Cell::new(nearest.x - area.min.x, nearest.y - area.min.y)
    }

    /// What lies between the boards is wall.
    pub fn terrain(self, maze: &Maze) -> Maze {
        let is_wall = |cell| self.locate(cell).is_none_or(|(_, own)| !maze.is_open(own));
        let goals = maze.goals().iter().map(|&goal| self.place(0, goal)).collect();
        Maze::new(Grid::from_fn(self.extent(), is_wall), self.place(0, maze.start()), goals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_of_every_board_has_one_place_and_is_found_there() {
        let size = Size::new(7, 5);
        for count in 1..=4 {
            let boards = Boards::new(count, size);
            let found: Vec<_> =
                boards.extent().cells().filter_map(|at| Some((at, boards.locate(at)?))).collect();
            assert_eq!(found.len(), count * size.cell_count());
            assert!(found.into_iter().all(|(at, (board, cell))| boards.place(board, cell) == at));
        }
    }
}
