//! Any number of mice, and perhaps the player, in one maze at once.

use super::{BrainKind, Outcome, Racer, Run, Walker};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    seed::Seed,
};

/// One racer as the standings see it.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub racer: Racer,
    pub walker: &'a Walker,
    pub outcome: Option<Outcome>,
    /// Among those with the same outcome, less is better: the tick of its last step, or while it
    /// runs in the standings, its steps to go.
    score: u64,
}

impl Entrant<'_> {
    pub fn ties_with(self, other: Self) -> bool {
        (self.outcome, self.score) == (other.outcome, other.score)
    }
}

impl Run {
    pub(crate) fn entrant(&self) -> Entrant<'_> {
        Entrant {
            racer: Racer::Mouse(self.kind()),
            walker: self.walker(),
            outcome: self.outcome(),
            score: self.steps(),
        }
    }
}

#[derive(Clone)]
struct Player {
    walker: Walker,
    moved_at: u64,
    arrived: bool,
}

/// On each tick every mouse takes a step. The player steps between ticks, as often as they can.
#[derive(Clone)]
pub struct Race {
    mice: Vec<Run>,
    player: Option<Player>,
    tick: u64,
}

impl Race {
    pub fn new(maze: &Maze, brains: &[BrainKind], with_player: bool, seed: Seed) -> Self {
        let mice = brains.iter().map(|&brain| Run::new(maze, brain, seed)).collect();
        Self::at_start(maze, mice, with_player)
    }

    /// The same racers at the start again, with what the mice have learned.
    pub fn again(&self, maze: &Maze) -> Self {
        let mice = self.mice.iter().map(|run| run.again(maze)).collect();
        Self::at_start(maze, mice, self.player.is_some())
    }

    fn at_start(maze: &Maze, mice: Vec<Run>, with_player: bool) -> Self {
        let player = with_player.then(|| Player {
            walker: Walker::at_start_of(maze),
            moved_at: 0,
            arrived: maze.is_goal(maze.start()),
        });
        Self { mice, player, tick: 0 }
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn mice(&self) -> &[Run] {
        &self.mice
    }

    pub fn mice_have_stopped(&self) -> bool {
        self.mice.iter().all(|run| run.outcome().is_some())
    }

    /// Whether the player, if there is one, has finished too.
    pub fn is_over(&self) -> bool {
        self.entrants().all(|entrant| entrant.outcome.is_some())
    }

    /// A race with the player in it starts on their first step.
    pub fn awaits_player(&self) -> bool {
        self.tick == 0 && self.player.as_ref().is_some_and(|player| player.walker.steps() == 0)
    }

    pub fn advance(&mut self, maze: &Maze) {
        let mut has_any_moved = false;
        for run in &mut self.mice {
            has_any_moved |= run.step(maze).is_some();
        }
        self.tick += u64::from(has_any_moved);
    }

    /// Whether the player took the step.
    pub fn step_player(&mut self, maze: &Maze, direction: Direction) -> bool {
        let Some(player) = self.player.as_mut().filter(|player| !player.arrived) else {
            return false;
        };
        let moved = player.walker.step(maze, direction);
        player.moved_at = self.tick;
        player.arrived = maze.is_goal(player.walker.at());
        moved
    }

    pub fn walls_changed(&mut self) {
        self.mice.iter_mut().for_each(Run::walls_changed);
    }

    /// The mice in the order they were entered, then the player.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant<'_>> {
        let mice = self.mice.iter().map(Run::entrant);
        mice.chain(self.player.iter().map(|player| Entrant {
            racer: Racer::Player,
            walker: &player.walker,
            outcome: player.arrived.then_some(Outcome::Cheese),
            score: player.moved_at,
        }))
    }

    /// Those with cheese in order of arrival, then the nearest still running, then the rest.
    pub fn standings(&self, steps_to_go: impl Fn(Cell) -> u32) -> Vec<Entrant<'_>> {
        let mut entrants: Vec<_> = self.entrants().collect();
        for entrant in entrants.iter_mut().filter(|entrant| entrant.outcome.is_none()) {
            entrant.score = steps_to_go(entrant.walker.at()).into();
        }
        let outcomes = [Some(Outcome::Cheese), None, Some(Outcome::NoWay), Some(Outcome::GaveUp)];
        entrants.sort_by_key(|entrant| {
            (outcomes.iter().position(|&each| each == entrant.outcome), entrant.score)
        });
        entrants
    }
}
