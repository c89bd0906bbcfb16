//! What drawing on a maze may do: the brushes, and the cells that they leave alone.

use std::sync::Arc;

use super::{Cost, Maze};
use crate::rules::{
    editing::{self, Pen, Surface},
    grid::{Cell, Size},
};

pub type Edit = editing::Edit<Brush, End>;
pub type Editor = Pen<Brush, End>;

/// What the player has chosen to paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Wall,
    /// Gives open cells this cost, and leaves walls standing.
    Ground(Cost),
}

/// An end of the maze, which the player can place or drag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    /// The nearest cheese, if there are several.
    Cheese,
}

impl Brush {
    /// The brushes that a key steps through, each with its name.
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Wall, "Wall"),
        (Self::Ground(Cost::MUD), "Mud"),
        (Self::Ground(Cost::WATER), "Water"),
        (Self::Ground(Cost::FLOOR), "Floor"),
    ];
}

/// The maze being edited. It is copied on the first change, so an unchanged one keeps its identity.
pub struct EditedMaze<'a> {
    pub maze: Arc<Maze>,
    /// Cells with a racer on them, which cannot become wall.
    pub occupied: &'a [Cell],
}

impl Default for Editor {
    fn default() -> Self {
        Self::new(Brush::Wall, Cell::new(1, 1))
    }
}

impl EditedMaze<'_> {
    fn end_at(&self, cell: Cell) -> Option<End> {
        if cell == self.maze.start() {
            return Some(End::Start);
        }
        self.maze.is_goal(cell).then_some(End::Cheese)
    }

    /// Moves an end to `to`, or returns false if one is there already. Of several cheeses, the
    /// nearest to `from` moves.
    fn move_end(&mut self, end: End, from: Cell, to: Cell) -> bool {
        if self.end_at(to).is_some() {
            return false;
        }
        match end {
            End::Start => Arc::make_mut(&mut self.maze).move_start(to),
            End::Cheese => Arc::make_mut(&mut self.maze).move_nearest_goal(from, to),
        }
        true
    }
}

impl Surface for EditedMaze<'_> {
    type Brush = Brush;
    type Piece = End;

    fn size(&self) -> Size {
        self.maze.size()
    }

    fn shows(&self, brush: Brush, cell: Cell) -> bool {
        match brush {
            Brush::Wall => !self.maze.is_open(cell),
            Brush::Ground(cost) => cost == self.maze.cost_of(cell),
        }
    }

    fn paint(&mut self, brush: Brush, cell: Cell) {
        if !self.maze.is_open(cell) || self.shows(brush, cell) {
            return;
        }
        match brush {
            Brush::Wall if self.end_at(cell).is_some() || self.occupied.contains(&cell) => {}
            Brush::Wall => Arc::make_mut(&mut self.maze).set_wall(cell, true),
            Brush::Ground(cost) => Arc::make_mut(&mut self.maze).set_cost(cell, cost),
        }
    }

    fn erase(&mut self, brush: Brush, cell: Cell) {
        match brush {
            Brush::Wall if self.maze.is_open(cell) => {}
            Brush::Wall => Arc::make_mut(&mut self.maze).set_wall(cell, false),
            Brush::Ground(_) => self.paint(Brush::Ground(Cost::FLOOR), cell),
        }
    }

    fn clear(&mut self) {
        Arc::make_mut(&mut self.maze).clear_interior();
    }

    fn piece_at(&self, _: Brush, cell: Cell) -> Option<End> {
        self.end_at(cell)
    }

    fn place(&mut self, end: End, cell: Cell) {
        self.move_end(end, cell, cell);
    }

    /// A dragged end keeps to open cells, so that it does not carve a tunnel on its way.
    fn drag(&mut self, end: End, from: Cell, to: Cell) -> bool {
        self.maze.is_open(to) && self.move_end(end, from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::{Direction, Grid};

    const START: Cell = Cell::new(0, 0);
    const CHEESE: Cell = Cell::new(4, 0);

    /// A room of 5 by 2 with a racer on 2,0, after `edits`.
    fn edited(edits: &[Edit]) -> Arc<Maze> {
        let maze = Maze::new(Grid::filled(Size::new(5, 2), false), START, vec![CHEESE]);
        let mut drawing = EditedMaze { maze: Arc::new(maze), occupied: &[Cell::new(2, 0)] };
        let mut editor = Editor::default();
        edits.iter().for_each(|&edit| editor.apply(edit, &mut drawing));
        drawing.maze
    }

    #[test]
    fn a_stroke_leaves_no_gap_but_spares_racers_and_ends() {
        let maze = edited(&[Edit::Press(Cell::new(1, 0)), Edit::DragTo(CHEESE)]);
        assert_eq!(maze.to_string(), " X X \n     \n");
    }

    #[test]
    fn a_dragged_end_skips_walls_and_the_other_end() {
        let wall = Cell::new(1, 1);
        let drag = [Edit::Paint, Edit::Press(START), Edit::DragTo(wall), Edit::DragTo(CHEESE)];
        let maze = edited(&drag);
        assert_eq!((maze.start(), maze.is_open(wall)), (START, false));
        let maze =
            edited(&[Edit::Press(CHEESE), Edit::DragTo(wall), Edit::Release, Edit::DragTo(CHEESE)]);
        assert_eq!(maze.goals(), [wall]);
    }

    #[test]
    fn the_keyboard_draws_on_with_the_last_brush_and_stays_inside() {
        let [east, south] = [Direction::East, Direction::South].map(Edit::DrawTowards);
        assert_eq!(edited(&[east, south, east]).to_string(), "     \n XXX \n");
        let erase = [east, east, Edit::Paint, Edit::DrawTowards(Direction::West)];
        assert_eq!(edited(&erase).to_string(), "     \n X   \n");
    }

    #[test]
    fn ground_is_painted_round_walls_and_erased_by_its_own_brush() {
        let (left, right) = (Cell::new(0, 1), Cell::new(4, 1));
        let mud = [
            Edit::Paint,
            Edit::SetBrush(Brush::Ground(Cost::MUD)),
            Edit::Press(left),
            Edit::DragTo(right),
        ];
        assert_eq!(edited(&mud).to_cost_table(), "S . . . E\n5 X 5 5 5\n");
        let erased =
            edited(&[&mud[..], &[Edit::Release, Edit::Press(right), Edit::DragTo(left)]].concat());
        assert_eq!(erased, edited(&[Edit::Paint]));
        let moved = edited(&[&mud[..], &[Edit::Release, Edit::Place(End::Cheese)]].concat());
        assert_eq!(moved.to_cost_table(), "S . . . .\n5 X 5 5 E5\n");
    }
}
