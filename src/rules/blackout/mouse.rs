//! The mouse that races the player in a game, and so sets the time limit.

use super::Plan;
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    mouse::{BrainKind, Outcome, Run},
};

/// Eating a crumb takes this many of the player's moves.
const EATING_MOVES: usize = 4;

/// Its whole way is worked out at the start, so that the moves left can be told exactly.
#[derive(Clone)]
pub struct BlackoutMouse {
    /// The cell it is on after each of its steps, from the entrance to the cheese.
    way: Vec<Cell>,
    /// Time is counted in ticks so fine that a move and a mouse's step are both whole numbers of them.
    elapsed_ticks: usize,
    ticks_per_move: usize,
    ticks_per_step: usize,
    crumbs: Vec<Cell>,
}

impl BlackoutMouse {
    pub(super) fn new(maze: &Maze, plan: &Plan) -> Option<Self> {
        let mut run = Run::new(maze, BrainKind::Backtrack, plan.recipe.seed);
        let mut way = vec![maze.start()];
        way.extend(maze.start().along(std::iter::from_fn(|| run.step(maze))));
        // With these lengths, the whole way takes exactly `plan.clock` of the player's moves.
        let ticks_per_move = way.len() - 1;
        let ticks_per_step = usize::from(plan.clock);
        let is_valid = run.outcome() == Some(Outcome::Cheese) && ticks_per_step > 0;
        is_valid.then_some(Self {
            way,
            elapsed_ticks: 0,
            ticks_per_move,
            ticks_per_step,
            crumbs: Vec::new(),
        })
    }

    fn steps_taken(&self) -> usize {
        (self.elapsed_ticks / self.ticks_per_step).min(self.way.len() - 1)
    }

    pub fn at(&self) -> Cell {
        self.way[self.steps_taken()]
    }

    /// Each cell it has left and the way it went, the latest last.
    pub fn prints(&self) -> impl Iterator<Item = (Cell, Direction)> {
        self.way[..=self.steps_taken()]
            .windows(2)
            .filter_map(|pair| Some((pair[0], pair[0].heading_to(pair[1])?)))
    }

    /// Dropped, and not yet eaten.
    pub fn crumbs(&self) -> &[Cell] {
        &self.crumbs
    }

    pub fn steps_left(&self) -> usize {
        self.way.len() - 1 - self.steps_taken()
    }

    pub(super) fn has_cheese(&self) -> bool {
        self.steps_left() == 0
    }

    /// The player moves first, so the last of these can still win.
    pub(super) fn moves_left(&self) -> u32 {
        ((self.way.len() - 1) * self.ticks_per_step)
            .saturating_sub(self.elapsed_ticks)
            .div_ceil(self.ticks_per_move) as u32
    }

    /// Runs for one step of its own, or else for one of the player's moves. Returns the cells entered.
    pub(super) fn run_on(&mut self, one_step: bool) -> &[Cell] {
        let before = self.steps_taken();
        self.elapsed_ticks += if one_step { self.ticks_per_step } else { self.ticks_per_move };
        let entered = &self.way[before + 1..=self.steps_taken()];
        self.crumbs.retain(|crumb| !entered.contains(crumb));
        entered
    }

    /// Adds a detour: the mouse leaves its way where that is nearest the crumb, eats, and returns.
    pub(super) fn lure(&mut self, maze: &Maze, crumb: Cell) {
        let distances = maze.distances(&[crumb]);
        let ahead = self.steps_taken()..self.way.len() - 1;
        let Some(turn_off) = ahead.min_by_key(|&index| distances[self.way[index]]) else { return };
        let nearer = |&cell: &Cell| {
            cell.neighbours()
                .into_iter()
                .find(|&next| distances.get(next).is_some_and(|&steps| steps < distances[cell]))
        };
        let to_crumb: Vec<_> = std::iter::successors(Some(self.way[turn_off]), nearer).collect();
        let eating = std::iter::repeat_n(
            crumb,
            (EATING_MOVES * self.ticks_per_move).div_ceil(self.ticks_per_step),
        );
        let detour = to_crumb[1..]
            .iter()
            .copied()
            .chain(eating)
            .chain(to_crumb.iter().rev().skip(1).copied());
        self.way.splice(turn_off + 1..turn_off + 1, detour);
        self.crumbs.push(crumb);
    }
}
