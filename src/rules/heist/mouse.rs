//! The mouse of a heist: the player's mouse, and their clock.

use super::Plan;
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    mouse::{BrainKind, Outcome, Run},
};

/// Eating a crumb takes this many of the player's moves.
const NIBBLING_MOVES: usize = 4;

/// Its whole way is worked out at the start, so that the moves left can be told exactly.
#[derive(Clone)]
pub struct HeistMouse {
    /// The cell it is on after each of its steps, from the entrance to the cheese.
    way: Vec<Cell>,
    /// Time is counted in ticks so fine that a move and a mouse's step are both whole numbers of them.
    elapsed: usize,
    move_length: usize,
    step_length: usize,
    crumbs: Vec<Cell>,
}

impl HeistMouse {
    pub(super) fn new(maze: &Maze, plan: &Plan) -> Option<Self> {
        let mut run = Run::new(maze, BrainKind::Backtrack, plan.recipe.seed);
        let mut way = vec![maze.start()];
        way.extend(maze.start().along(std::iter::from_fn(|| run.step(maze))));
        let (move_length, step_length) = (way.len() - 1, usize::from(plan.clock));
        let is_sound = run.outcome() == Some(Outcome::Cheese) && step_length > 0;
        is_sound.then_some(Self { way, elapsed: 0, move_length, step_length, crumbs: Vec::new() })
    }

    fn steps_taken(&self) -> usize {
        (self.elapsed / self.step_length).min(self.way.len() - 1)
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
        ((self.way.len() - 1) * self.step_length)
            .saturating_sub(self.elapsed)
            .div_ceil(self.move_length) as u32
    }

    /// Runs for one step of its own, or else for one of the player's moves. Returns the cells entered.
    pub(super) fn run_on(&mut self, one_step: bool) -> &[Cell] {
        let before = self.steps_taken();
        self.elapsed += if one_step { self.step_length } else { self.move_length };
        let entered = &self.way[before + 1..=self.steps_taken()];
        self.crumbs.retain(|crumb| !entered.contains(crumb));
        entered
    }

    /// It will turn aside where its way comes nearest to the crumb, eat, and go back.
    pub(super) fn lure(&mut self, maze: &Maze, crumb: Cell) {
        let distances = maze.distances(&[crumb]);
        let ahead = self.steps_taken()..self.way.len() - 1;
        let Some(fork) = ahead.min_by_key(|&index| distances[self.way[index]]) else { return };
        let nearer = |&cell: &Cell| {
            cell.neighbours()
                .into_iter()
                .find(|&next| distances.get(next).is_some_and(|&steps| steps < distances[cell]))
        };
        let there: Vec<_> = std::iter::successors(Some(self.way[fork]), nearer).collect();
        let nibbling = std::iter::repeat_n(
            crumb,
            (NIBBLING_MOVES * self.move_length).div_ceil(self.step_length),
        );
        let detour =
            there[1..].iter().copied().chain(nibbling).chain(there.iter().rev().skip(1).copied());
        self.way.splice(fork + 1..fork + 1, detour);
        self.crumbs.push(crumb);
    }
}
