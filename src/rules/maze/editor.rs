//! What drawing on a maze may do: the cursor, the brushes, and the cells that they leave alone.

use std::sync::Arc;

use super::{Cost, Maze};
use crate::rules::grid::{Cell, Direction, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    MoveCursor(Direction),
    /// Moves the cursor, painting or erasing as was done last.
    DrawTowards(Direction),
    /// Paints at the cursor, or erases what the brush would paint.
    Paint,
    PlaceStart,
    /// Moves the nearest cheese to the cursor.
    PlaceCheese,
    ClearWalls,
    SetBrush(Brush),
    /// The pointer goes down, and takes up the operation that suits that cell.
    Press(Cell),
    DragTo(Cell),
    Release,
}

/// What the player has chosen to paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Wall,
    /// It leaves walls standing.
    Ground(Cost),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Operation {
    Paint(Brush),
    EraseWall,
    MoveStart,
    MoveCheese,
}

impl Brush {
    /// Those that a key steps through, each with its name.
    pub const NAMED: [(Self, &str); 4] = [
        (Self::Wall, "Wall"),
        (Self::Ground(Cost::MUD), "Mud"),
        (Self::Ground(Cost::WATER), "Water"),
        (Self::Ground(Cost::FLOOR), "Floor"),
    ];

    /// A stroke that begins on what the brush paints erases it.
    fn operation_on(self, maze: &Maze, cell: Cell) -> Operation {
        match self {
            Self::Wall if !maze.is_open(cell) => Operation::EraseWall,
            Self::Ground(cost) if cost == maze.cost_of(cell) => {
                Operation::Paint(Self::Ground(Cost::FLOOR))
            }
            _ => Operation::Paint(self),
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
    /// Says whether that changed anything. A cheese comes from near `from`.
    fn apply(&mut self, operation: Operation, from: Cell, cell: Cell) -> bool {
        let (is_open, is_end) =
            (self.maze.is_open(cell), cell == self.maze.start() || self.maze.is_goal(cell));
        let is_allowed = self.maze.size().contains(cell)
            && match operation {
                Operation::Paint(Brush::Wall) => {
                    is_open && !is_end && !self.occupied.contains(&cell)
                }
                Operation::Paint(Brush::Ground(cost)) => is_open && self.maze.cost_of(cell) != cost,
                Operation::EraseWall => !is_open,
                Operation::MoveStart | Operation::MoveCheese => !is_end,
            };
        if is_allowed {
            let maze = Arc::make_mut(&mut self.maze);
            match operation {
                Operation::Paint(Brush::Wall) => maze.set_wall(cell, true),
                Operation::Paint(Brush::Ground(cost)) => maze.set_cost(cell, cost),
                Operation::EraseWall => maze.set_wall(cell, false),
                Operation::MoveStart => maze.move_start(cell),
                Operation::MoveCheese => maze.move_nearest_goal(from, cell),
            }
        }
        is_allowed
    }

    fn apply_at(&mut self, operation: Operation, cell: Cell) {
        self.apply(operation, cell, cell);
    }
}

#[derive(Clone)]
pub struct Editor {
    cursor: Cell,
    brush: Brush,
    /// What the pointer is doing while it is down.
    held: Option<Operation>,
    /// Painting or erasing, whichever the keyboard did last.
    last_used: Operation,
}

impl Default for Editor {
    fn default() -> Self {
        let brush = Brush::Wall;
        Self { cursor: Cell::new(1, 1), brush, held: None, last_used: Operation::Paint(brush) }
    }
}

impl Editor {
    pub fn cursor_in(&self, size: Size) -> Cell {
        size.area().nearest_to(self.cursor)
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn apply(&mut self, edit: Edit, edited: &mut EditedMaze) {
        let size = edited.maze.size();
        let cursor = self.cursor_in(size);
        self.cursor = cursor;
        match edit {
            Edit::MoveCursor(direction) | Edit::DrawTowards(direction)
                if !size.contains(cursor.step(direction)) => {}
            Edit::MoveCursor(direction) => self.cursor = cursor.step(direction),
            Edit::DrawTowards(direction) => {
                self.cursor = cursor.step(direction);
                edited.apply_at(self.last_used, cursor);
                edited.apply_at(self.last_used, self.cursor);
            }
            Edit::Paint => {
                self.last_used = self.brush.operation_on(&edited.maze, cursor);
                edited.apply_at(self.last_used, cursor);
            }
            Edit::PlaceStart => edited.apply_at(Operation::MoveStart, cursor),
            Edit::PlaceCheese => edited.apply_at(Operation::MoveCheese, cursor),
            Edit::ClearWalls => Arc::make_mut(&mut edited.maze).clear_interior(),
            Edit::SetBrush(brush) => {
                self.brush = brush;
                self.last_used = Operation::Paint(brush);
            }
            Edit::Press(cell) if size.contains(cell) => self.press(cell, edited),
            Edit::Press(_) => {}
            Edit::DragTo(cell) => self.drag_to(cell, edited),
            Edit::Release => self.release(),
        }
    }

    fn press(&mut self, cell: Cell, edited: &mut EditedMaze) {
        let operation = if cell == edited.maze.start() {
            Operation::MoveStart
        } else if edited.maze.is_goal(cell) {
            Operation::MoveCheese
        } else {
            self.brush.operation_on(&edited.maze, cell)
        };
        self.cursor = cell;
        self.held = Some(operation);
        edited.apply_at(operation, cell);
    }

    fn drag_to(&mut self, to: Cell, edited: &mut EditedMaze) {
        match self.held {
            Some(operation @ (Operation::Paint(_) | Operation::EraseWall)) => {
                self.cursor.line_to(to).for_each(|cell| edited.apply_at(operation, cell));
                self.cursor = to;
            }
            // A dragged end keeps to open cells, so that it does not carve a tunnel on its way.
            Some(end) if edited.maze.is_open(to) && edited.apply(end, self.cursor, to) => {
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
        let moved = edited(&[&mud[..], &[Edit::Release, Edit::PlaceCheese]].concat());
        assert_eq!(moved.to_cost_table(), "S . . . .\n5 X 5 5 E5\n");
    }
}
