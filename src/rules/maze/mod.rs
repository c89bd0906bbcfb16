//! Mazes: what they are, how they are made, and the paths through them. A way is a path from the
//! start to a goal, which is a cell with a cheese. The start and the goals are the maze's ends.

mod breadth_first;
pub mod contest;
mod cost;
mod density;
mod edit;
mod editor;
mod layout;
mod micromouse;
mod mud;
mod recipe;
mod shortest;
mod size;
#[cfg(test)]
mod tests;
mod text;
mod text_heading;

use std::fmt;

pub use breadth_first::UNREACHABLE;
pub use cost::Cost;
pub use density::Density;
pub use editor::{Brush, Edit, EditedMaze, Editor, End};
pub use layout::Layout;
pub use mud::Mud;
pub use recipe::Recipe;
pub use size::MazeSize;
pub use text::border_gaps;
pub use text_heading::TextHeading;

use super::grid::{Area, Cell, Direction, Directions, Grid, Size};

/// Walls, costs, a start and one or more cheeses. The ends are always open, and no one can step off
/// the grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Maze {
    walls: Grid<bool>,
    /// What a search pays to enter each cell. `None` when all is plain floor, to save memory.
    costs: Option<Grid<Cost>>,
    start: Cell,
    /// The cells with a cheese, sorted and never empty.
    goals: Vec<Cell>,
    goal_area: Area,
    /// Whether the maze was read from a file that draws its walls between cells.
    has_thin_walls: bool,
}

impl Maze {
    /// The longest side of any maze.
    pub(crate) const MAX_SIDE: u16 = 4096;

    /// A maze of `walls`, opened at its ends. There must be a goal, and every end must be inside.
    pub(crate) fn new(mut walls: Grid<bool>, start: Cell, mut goals: Vec<Cell>) -> Self {
        goals.sort_unstable();
        goals.dedup();
        for &end in goals.iter().chain([&start]) {
            walls[end] = false;
        }
        let goal_area = goals.iter().fold(Area::of(goals[0]), |area, &goal| area.including(goal));
        Self { walls, costs: None, start, goals, goal_area, has_thin_walls: false }
    }

    /// A maze that is only drawn, and never run. Its start and cheese are in the top-left corner,
    /// even if that is wall.
    pub(crate) fn without_ends(walls: Grid<bool>) -> Self {
        let corner = Cell::new(0, 0);
        Self { walls, ..Self::new(Grid::filled(Size::new(1, 1), false), corner, vec![corner]) }
    }

    /// Columns, outer wall included.
    pub fn width(&self) -> u16 {
        self.size().width
    }

    /// Rows, outer wall included.
    pub fn height(&self) -> u16 {
        self.size().height
    }

    /// Where the mouse starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The cells with a cheese; reaching any one ends a run.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether `cell` is inside the maze and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.walls.get(cell).is_some_and(|&is_wall| !is_wall)
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.walls.size()
    }

    pub(crate) fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        self.goal_area.contains(cell) && self.goals.binary_search(&cell).is_ok()
    }

    /// The smallest rectangle round all the cheeses.
    pub(crate) fn goal_area(&self) -> Area {
        self.goal_area
    }

    #[inline]
    pub(crate) fn exits(&self, cell: Cell) -> Directions {
        Directions::matching(|direction: Direction| self.is_open(cell.step(direction)))
    }

    /// In a maze with no way, the one wall that keeps the mouse in its door, or else the one that
    /// keeps it from a cheese's door.
    pub(crate) fn wall_blocking_a_door(&self) -> Option<Cell> {
        let size = self.size();
        let in_front_of = |door: Cell| {
            let is_inside = |&cell: &Cell| size.contains(cell) && !size.is_border(cell);
            let is_shut_in = size.is_border(door) && self.exits(door).count() == 0;
            if is_shut_in { door.neighbours().into_iter().find(is_inside) } else { None }
        };
        if let Some(wall) = in_front_of(self.start) {
            // One of its exits is the door itself.
            return (self.exits(wall).count() > 1).then_some(wall);
        }
        let reached = self.region(self.start);
        let is_reached = |wall: &Cell| wall.neighbours().into_iter().any(|cell| reached[cell]);
        self.goals.iter().filter_map(|&goal| in_front_of(goal)).find(is_reached)
    }

    /// The share of the interior that is wall, to the nearest percent.
    pub(crate) fn density(&self) -> Density {
        let Some(interior) = self.size().interior() else { return Density::clamped(0) };
        let inner_row = |y| &self.walls.row(y)[1..=interior.max.x.into()];
        let walls = (1..=interior.max.y).flat_map(inner_row).filter(|&&is_wall| is_wall).count();
        Density::of(walls, interior.size().cell_count())
    }

    /// The rows from the first to the last that differ in `other`, a maze of the same size.
    pub(crate) fn rows_differing_from(&self, other: &Self) -> Option<Area> {
        let differs = |&y: &u16| {
            self.walls.row(y) != other.walls.row(y)
                || self.costs().map(|costs| costs.row(y)) != other.costs().map(|costs| costs.row(y))
        };
        let (first, last) = ((0..self.height()).find(differs)?, (0..self.height()).rfind(differs)?);
        Some(Area { min: Cell::new(0, first), max: Cell::new(self.width() - 1, last) })
    }
}

/// One line a row: `X` for wall and a space for open.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.walls.values().chunks(self.width().into()) {
            let line: String = row.iter().map(|&wall| if wall { 'X' } else { ' ' }).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
