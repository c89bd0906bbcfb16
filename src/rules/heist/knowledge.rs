//! All that the player has been shown, and so all that a bot may use.

use super::Plan;
use crate::rules::{
    grid::{Area, Cell, Grid},
    hunt::{Answer, Move},
    maze::Maze,
};

/// How far the lantern reaches, in cells.
const REACH: u16 = 3;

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
    /// In the lantern's light now.
    pub lit: Vec<Cell>,
    /// Cells that have been walked on, or were once wall.
    barren: Grid<bool>,
    /// Where the answers so far put the pot being sensed.
    warm: Area,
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
            barren: Grid::from_fn(size, |cell| size.is_border(cell)),
            warm: size.area(),
        };
        known.look_round(maze);
        known
    }

    pub fn may_hold_gold(&self, cell: Cell) -> bool {
        self.pots_left > 0
            && self.warm.contains(cell)
            && !self.barren[cell]
            && self.walls[cell] != Some(true)
    }

    pub fn is_inner_wall(&self, cell: Cell) -> bool {
        self.walls.get(cell) == Some(&Some(true)) && !self.walls.size().is_border(cell)
    }

    pub(super) fn middle_of_the_warmth(&self) -> Cell {
        Cell::new(
            self.warm.min.x.midpoint(self.warm.max.x),
            self.warm.min.y.midpoint(self.warm.max.y),
        )
    }

    pub(super) fn learn_from_step(&mut self, maze: &Maze, step: Move) {
        let narrowed = match step.answer {
            Answer::Ouch => return,
            Answer::Warmer => self.warm.beyond(step.to(), step.direction),
            Answer::Colder => self.warm.beyond(step.from, step.direction.opposite()),
            Answer::Hooray => {
                self.pots_left -= 1;
                None
            }
        };
        (self.at, self.warm) = (step.to(), narrowed.unwrap_or(maze.size().area()));
        self.barren[self.at] = true;
        self.look_round(maze);
    }

    pub(super) fn learn_from_breach(&mut self, maze: &Maze, wall: Cell) {
        self.barren[wall] = true;
        self.look_round(maze);
    }

    /// Prints glow enough to show their own cell and the walls beside it.
    pub(super) fn learn_from_prints(&mut self, maze: &Maze, print: Cell) {
        for cell in around(print, 1, maze).filter(|&cell| cell == print || !maze.is_open(cell)) {
            self.walls[cell] = Some(!maze.is_open(cell));
        }
    }

    fn look_round(&mut self, maze: &Maze) {
        let at = self.at;
        let is_near = |cell: &Cell| {
            at.x.abs_diff(cell.x).pow(2) + at.y.abs_diff(cell.y).pow(2) <= REACH * REACH + 1
        };
        let is_in_sight = |cell: Cell| {
            at.line_to(cell).all(|on| maze.is_open(on))
                || cell.line_to(at).all(|on| maze.is_open(on))
        };
        let floors: Vec<_> = around(at, REACH, maze)
            .filter(is_near)
            .filter(|&cell| maze.is_open(cell) && is_in_sight(cell))
            .collect();
        let borders_light =
            |cell: &Cell| floors.iter().any(|&floor| Area::of(floor).grown(1).contains(*cell));
        self.lit = around(at, REACH, maze)
            .filter(|cell| is_near(cell) && !maze.is_open(*cell) && borders_light(cell))
            .collect();
        self.lit.extend(floors);
        self.lit.iter().for_each(|&cell| self.walls[cell] = Some(!maze.is_open(cell)));
    }
}

fn around(cell: Cell, reach: u16, maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    Area::of(cell).grown(reach).overlap(maze.size().area()).into_iter().flat_map(Area::cells)
}
