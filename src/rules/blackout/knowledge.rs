//! What the player of Blackout has been shown, which is also all that a bot may use.

use super::Plan;
use crate::rules::{
    grid::{Area, Cell, Grid},
    maze::Maze,
    walking::{Answer, Move},
};

/// How far the lantern reaches, in cells.
const LANTERN_RADIUS: u16 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownTile {
    Unseen,
    Floor,
    Wall,
}

#[derive(Clone)]
pub struct Knowledge {
    pub at: Cell,
    pub exit: Cell,
    pub pots_left: u8,
    pub crumbs: u8,
    pub pickaxes: u8,
    pub moves_left: u32,
    pub tiles: Grid<KnownTile>,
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
            pickaxes: plan.pickaxes,
            moves_left: 0,
            tiles: Grid::filled(size, KnownTile::Unseen),
            ruled_out: Grid::from_fn(size, |cell| size.is_border(cell)),
            gold_area: size.area(),
        };
        for cell in size.cells().filter(|&cell| size.is_border(cell)) {
            known.reveal(maze, cell);
        }
        known.learn_from_lantern(maze);
        known
    }

    pub fn may_hold_gold(&self, cell: Cell) -> bool {
        self.pots_left > 0
            && self.gold_area.contains(cell)
            && !self.ruled_out[cell]
            && self.tiles[cell] != KnownTile::Wall
    }

    pub fn is_inner_wall(&self, cell: Cell) -> bool {
        self.tiles.get(cell) == Some(&KnownTile::Wall) && !self.tiles.size().is_border(cell)
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.tiles.get(cell) == Some(&KnownTile::Floor)
    }

    /// The maze from the player to `goal`, with every unseen cell taken to be wall.
    pub fn pessimistic_maze(&self, goal: Cell) -> Maze {
        Maze::new(self.tiles.map(|&tile| tile != KnownTile::Floor), self.at, vec![goal])
    }

    pub(super) fn gold_area_centre(&self) -> Cell {
        let Area { min, max } = self.gold_area;
        Cell::new(min.x.midpoint(max.x), min.y.midpoint(max.y))
    }

    pub(super) fn learn_from_step(&mut self, maze: &Maze, step: Move) {
        let gold_area = match step.answer {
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
        self.gold_area = gold_area.unwrap_or(maze.size().area());
        self.ruled_out[self.at] = true;
        self.learn_from_lantern(maze);
    }

    pub(super) fn learn_from_broken_wall(&mut self, maze: &Maze, wall: Cell) {
        self.ruled_out[wall] = true;
        self.learn_from_lantern(maze);
    }

    /// A mouse's paw print reveals its own cell and the walls around it.
    pub(super) fn learn_from_prints(&mut self, maze: &Maze, print: Cell) {
        for cell in cells_around(print, 1, maze) {
            if cell == print || !maze.is_open(cell) {
                self.reveal(maze, cell);
            }
        }
    }

    /// Reveals the floor that is in range and in line of sight, and the walls beside that floor.
    fn learn_from_lantern(&mut self, maze: &Maze) {
        let at = self.at;
        // The extra 1 rounds off the circle, which would otherwise have a spike on each side.
        let is_near = |cell: &Cell| {
            at.x.abs_diff(cell.x).pow(2) + at.y.abs_diff(cell.y).pow(2)
                <= LANTERN_RADIUS * LANTERN_RADIUS + 1
        };
        // A line of cells can differ from its reverse, so either one will do.
        let is_in_sight = |cell: Cell| {
            at.line_to(cell).all(|between| maze.is_open(between))
                || cell.line_to(at).all(|between| maze.is_open(between))
        };
        let in_range = || cells_around(at, LANTERN_RADIUS, maze).filter(is_near);
        let is_lit_floor = |&cell: &Cell| maze.is_open(cell) && is_in_sight(cell);
        let floors: Vec<_> = in_range().filter(is_lit_floor).collect();
        for cell in in_range() {
            let is_beside = |&floor: &Cell| Area::of(floor).grown(1).contains(cell);
            if floors.contains(&cell) || (!maze.is_open(cell) && floors.iter().any(is_beside)) {
                self.reveal(maze, cell);
            }
        }
    }

    fn reveal(&mut self, maze: &Maze, cell: Cell) {
        self.tiles[cell] = if maze.is_open(cell) { KnownTile::Floor } else { KnownTile::Wall };
    }
}

fn cells_around(cell: Cell, radius: u16, maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    Area::of(cell).grown(radius).overlap(maze.size().area()).into_iter().flat_map(Area::cells)
}
