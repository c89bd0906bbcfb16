//! The mouse that races the player in a game, and so sets the time limit.

use super::{Plan, Turn};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    mouse::{BrainKind, Outcome, Run},
};

/// Eating a crumb takes this many of the player's moves.
pub(super) const EATING_MOVES: usize = 4;

/// The mouse's whole route is worked out at the start, so that the moves left are known exactly.
#[derive(Clone)]
pub struct BlackoutMouse {
    /// The mouse's cell after each of its steps, from the entrance to the cheese.
    route: Vec<Cell>,
    /// Time is in units so small that a player's move and a mouse's step are both whole numbers.
    elapsed: usize,
    move_time: usize,
    step_time: usize,
    crumbs: Vec<Cell>,
}

impl BlackoutMouse {
    pub(super) fn new(maze: &Maze, plan: &Plan) -> Option<Self> {
        let mut run = Run::new(maze, BrainKind::Backtrack, plan.recipe.seed);
        let mut route = vec![maze.start()];
        route.extend(maze.start().along(std::iter::from_fn(|| run.step(maze))));
        // With these times, the whole route takes exactly `plan.clock` of the player's moves.
        let move_time = route.len() - 1;
        let step_time = usize::from(plan.clock);
        let is_valid = run.outcome() == Some(Outcome::Cheese) && step_time > 0;
        is_valid.then_some(Self { route, elapsed: 0, move_time, step_time, crumbs: Vec::new() })
    }

    fn total_steps(&self) -> usize {
        self.route.len() - 1
    }

    fn steps_taken(&self) -> usize {
        (self.elapsed / self.step_time).min(self.total_steps())
    }

    pub fn at(&self) -> Cell {
        self.route[self.steps_taken()]
    }

    /// Returns each cell that the mouse has left and the direction it took, the latest last.
    pub fn prints(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let walked = &self.route[..=self.steps_taken()];
        walked.windows(2).filter_map(|pair| Some((pair[0], pair[0].heading_to(pair[1])?)))
    }

    /// The crumbs that have been dropped and not yet eaten.
    pub fn crumbs(&self) -> &[Cell] {
        &self.crumbs
    }

    pub fn steps_left(&self) -> usize {
        self.total_steps() - self.steps_taken()
    }

    pub(super) fn has_cheese(&self) -> bool {
        self.steps_left() == 0
    }

    /// Counts the player's moves left. It rounds up, as the player moves before the mouse does.
    pub(super) fn moves_left(&self) -> u32 {
        let time_left = (self.total_steps() * self.step_time).saturating_sub(self.elapsed);
        time_left.div_ceil(self.move_time) as u32
    }

    /// Runs for as long as `turn` takes: one step of the mouse for [`Turn::Tick`], and otherwise
    /// one move of the player. Returns the cells that the mouse entered.
    pub(super) fn run_during(&mut self, turn: Turn) -> &[Cell] {
        let before = self.steps_taken();
        self.elapsed += if turn == Turn::Tick { self.step_time } else { self.move_time };
        let entered = &self.route[before + 1..=self.steps_taken()];
        self.crumbs.retain(|crumb| !entered.contains(crumb));
        entered
    }

    /// Adds a detour: the mouse leaves its route at the point nearest the crumb, eats, and returns.
    pub(super) fn lure(&mut self, maze: &Maze, crumb: Cell) {
        let distances = maze.distances(&[crumb]);
        let ahead = self.steps_taken()..self.total_steps();
        let nearest = ahead.min_by_key(|&index| distances[self.route[index]]);
        let Some(turn_off) = nearest else { return };
        let nearer = |&cell: &Cell| {
            let here = distances[cell];
            let is_nearer = |&next: &Cell| distances.get(next).is_some_and(|&there| there < here);
            cell.neighbours().into_iter().find(is_nearer)
        };
        let to_crumb: Vec<_> = std::iter::successors(Some(self.route[turn_off]), nearer).collect();
        let eating_steps = (EATING_MOVES * self.move_time).div_ceil(self.step_time);
        let mut detour = to_crumb[1..].to_vec();
        detour.extend(std::iter::repeat_n(crumb, eating_steps));
        detour.extend(to_crumb.iter().rev().skip(1));
        self.route.splice(turn_off + 1..turn_off + 1, detour);
        self.crumbs.push(crumb);
    }
}
