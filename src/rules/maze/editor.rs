//! What drawing on a maze may do: the cursor, the brushs, and the cells that they leave alone.

use std::sync::Arc;

use super::Maze;
use crate::rules::grid::{Cell, Direction, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    MoveCursor(Direction),
    /// Moves the cursor, painting or erasing as was done last.
    DrawTowards(Direction),
    /// Paints or erases at the cursor.
    ToggleWall,
    PlaceStart,
    /// Moves the nearest cheese to the cursor.
    PlaceCheese,
    ClearWalls,
    /// The pointer goes down, and takes up the brush that suits that cell.
    Press(Cell),
    DragTo(Cell),
    Release,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Brush {
    Wall,
    Eraser,
    Start,
    Cheese,
}

impl Brush {
    /// The brush that a press on `cell` takes up.
    fn for_cell(maze: &Maze, cell: Cell) -> Self {
        if !maze.is_open(cell) {
            Self::Eraser
        } else if cell == maze.start() {
            Self::Start
        } else if maze.is_goal(cell) {
            Self::Cheese
        } else {
            Self::Wall
        }
    }
}

/// The maze being edited. It is copied on the first change, so an unchanged one keeps its identity.
pub struct EditedMaze<'a> {
    pub maze: Arc<Maze>,
    /// Cells with a racer on them, which cannot become wall.
    pub occupied: &'a [Cell],
}

impl EditedMaze<'_> {
    /// Uses `brush` on `cell`, and says whether that was allowed. A cheese comes from near `from`.
    fn apply(&mut self, brush: Brush, from: Cell, cell: Cell) -> bool {
        let is_allowed = self.maze.size().contains(cell)
            && match (brush, Brush::for_cell(&self.maze, cell)) {
                (_, Brush::Start | Brush::Cheese) => false,
                (Brush::Wall, suited) => suited == Brush::Wall && !self.occupied.contains(&cell),
                (Brush::Eraser, suited) => suited == Brush::Eraser,
                (Brush::Start | Brush::Cheese, _) => true,
            };
        if is_allowed {
            let maze = Arc::make_mut(&mut self.maze);
            match brush {
                Brush::Wall | Brush::Eraser => maze.set_wall(cell, brush == Brush::Wall),
                Brush::Start => maze.move_start(cell),
                Brush::Cheese => maze.move_nearest_goal(from, cell),
            }
        }
        is_allowed
    }

    fn apply_at(&mut self, brush: Brush, cell: Cell) {
        self.apply(brush, cell, cell);
    }
}

#[derive(Clone)]
pub struct Editor {
    cursor: Cell,
    /// The brush that the pointer is dragging.
    held: Option<Brush>,
    /// The wall or the eraser, whichever the keyboard used last.
    last_used: Brush,
}

impl Default for Editor {
    fn default() -> Self {
        Self { cursor: Cell::new(1, 1), held: None, last_used: Brush::Wall }
    }
}

impl Editor {
    pub fn cursor_in(&self, size: Size) -> Cell {
        size.area().nearest_to(self.cursor)
    }

    pub fn is_dragging(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn apply(&mut self, edit: Edit, drawing: &mut EditedMaze) {
        let cursor = self.cursor_in(drawing.maze.size());
        self.cursor = cursor;
        match edit {
            Edit::MoveCursor(direction) | Edit::DrawTowards(direction)
                if !drawing.maze.size().contains(cursor.step(direction)) => {}
            Edit::MoveCursor(direction) => self.cursor = cursor.step(direction),
            Edit::DrawTowards(direction) => {
                self.cursor = cursor.step(direction);
                drawing.apply_at(self.last_used, cursor);
                drawing.apply_at(self.last_used, self.cursor);
            }
            Edit::ToggleWall => {
                let is_open = drawing.maze.is_open(cursor);
                self.last_used = if is_open { Brush::Wall } else { Brush::Eraser };
                drawing.apply_at(self.last_used, cursor);
            }
            Edit::PlaceStart => drawing.apply_at(Brush::Start, cursor),
            Edit::PlaceCheese => drawing.apply_at(Brush::Cheese, cursor),
            Edit::ClearWalls => Arc::make_mut(&mut drawing.maze).clear_interior(),
            Edit::Press(cell) => {
                let brush = Brush::for_cell(&drawing.maze, cell);
                self.cursor = cell;
                self.held = Some(brush);
                drawing.apply_at(brush, cell);
            }
            Edit::DragTo(cell) => self.drag_to(cell, drawing),
            Edit::Release => self.release(),
        }
    }

    fn drag_to(&mut self, to: Cell, drawing: &mut EditedMaze) {
        match self.held {
            Some(brush @ (Brush::Wall | Brush::Eraser)) => {
                self.cursor.line_to(to).for_each(|cell| drawing.apply_at(brush, cell));
                self.cursor = to;
            }
            // A dragged end keeps to open cells, so that it does not carve a tunnel on its way.
            Some(end) if drawing.maze.is_open(to) && drawing.apply(end, self.cursor, to) => {
                self.cursor = to;
            }
            Some(_) | None => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Grid;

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
        let drag = [Edit::ToggleWall, Edit::Press(START), Edit::DragTo(wall), Edit::DragTo(CHEESE)];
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
        let erase = [east, east, Edit::ToggleWall, Edit::DrawTowards(Direction::West)];
        assert_eq!(edited(&erase).to_string(), "     \n X   \n");
    }
}
