//! What the player of Blackout has been shown, which is also all that a bot may use.

use super::Plan;
use crate::rules::{
    grid::{Area, Cell, Grid},
    maze::Maze,
    walking::{Answer, Move},
};

/// How far the lantern reaches, in cells.
const LANTERN_RADIUS: u16 = 3;

#[derive(Clone)]
pub struct Knowledge {
    pub at: Cell,
    pub exit: Cell,
    pub pots_left: u8,
    pub crumbs: u8,
    pub picks: u8,
    pub moves_left: u32,
    /// Whether each cell is wall, where that has been seen.
    pub walls: Grid<Option<bool>>,
    /// The cells that the lantern lights now.
    pub lit: Vec<Cell>,
    /// Cells that cannot hold gold: the border, and those walked on or broken open.
    ruled_out: Grid<bool>,
    /// The rectangle in which the answers of warmer and colder place the next pot.
    gold_area: Area,
}

impl Knowledge {
    pub(super) fn at_entrance(maze: &Maze, plan: &Plan) -> Self {
        let size = maze.size();
        let mut known = Self {
            at: maze.start(),
            exit: maze.goals()[0],
            pots_left: plan.pots,
            crumbs: plan.crumbs,
            picks: plan.picks,
            moves_left: 0,
            walls: Grid::from_fn(size, |cell| size.is_border(cell).then(|| !maze.is_open(cell))),
            lit: Vec::new(),
            ruled_out: Grid::from_fn(size, |cell| size.is_border(cell)),
            gold_area: size.area(),
        };
        known.update_lit_cells(maze);
        known
    }

    pub fn may_hold_gold(&self, cell: Cell) -> bool {
        self.pots_left > 0
            && self.gold_area.contains(cell)
            && !self.ruled_out[cell]
            && self.walls[cell] != Some(true)
    }

    pub fn is_inner_wall(&self, cell: Cell) -> bool {
        self.walls.get(cell) == Some(&Some(true)) && !self.walls.size().is_border(cell)
    }

    pub(super) fn gold_area_centre(&self) -> Cell {
        Cell::new(
            self.gold_area.min.x.midpoint(self.gold_area.max.x),
            self.gold_area.min.y.midpoint(self.gold_area.max.y),
        )
    }

    pub(super) fn learn_from_step(&mut self, maze: &Maze, step: Move) {
        let narrowed = match step.answer {
            Answer::Bump => return,
            Answer::Warmer => self.gold_area.beyond(step.to(), step.direction),
            Answer::Colder => self.gold_area.beyond(step.from, step.direction.opposite()),
            Answer::Gold => {
                self.pots_left -= 1;
                None
            }
        };
        self.at = step.to();
        // Once a pot is found, the next could be anywhere.
        self.gold_area = narrowed.unwrap_or(maze.size().area());
        self.ruled_out[self.at] = true;
        self.update_lit_cells(maze);
    }

    pub(super) fn learn_from_broken_wall(&mut self, maze: &Maze, wall: Cell) {
        self.ruled_out[wall] = true;
        self.update_lit_cells(maze);
    }

    /// A mouse's paw print reveals its own cell and the walls around it.
    pub(super) fn learn_from_prints(&mut self, maze: &Maze, print: Cell) {
        for cell in
            cells_around(print, 1, maze).filter(|&cell| cell == print || !maze.is_open(cell))
        {
            self.walls[cell] = Some(!maze.is_open(cell));
        }
    }

    /// Lights the floor that is in range and in line of sight, and the walls beside that floor.
    fn update_lit_cells(&mut self, maze: &Maze) {
        let at = self.at;
        // The extra 1 rounds off the circle, which would otherwise have a spike on each side.
        let is_near = |cell: &Cell| {
            at.x.abs_diff(cell.x).pow(2) + at.y.abs_diff(cell.y).pow(2)
                <= LANTERN_RADIUS * LANTERN_RADIUS + 1
        };
        let is_in_sight = |cell: Cell| {
            at.line_to(cell).all(|between| maze.is_open(between))
                || cell.line_to(at).all(|between| maze.is_open(between))
        };
        let floors: Vec<_> = cells_around(at, LANTERN_RADIUS, maze)
            .filter(is_near)
            .filter(|&cell| maze.is_open(cell) && is_in_sight(cell))
            .collect();
        let borders_light =
            |cell: &Cell| floors.iter().any(|&floor| Area::of(floor).grown(1).contains(*cell));
        self.lit = cells_around(at, LANTERN_RADIUS, maze)
            .filter(|cell| is_near(cell) && !maze.is_open(*cell) && borders_light(cell))
            .collect();
        self.lit.extend(floors);
        for &cell in &self.lit {
            self.walls[cell] = Some(!maze.is_open(cell));
        }
    }
}

fn cells_around(cell: Cell, radius: u16, maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    Area::of(cell).grown(radius).overlap(maze.size().area()).into_iter().flat_map(Area::cells)
}
