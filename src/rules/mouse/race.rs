//! Any number of mice, and perhaps the player, in one maze at once.

use super::{BrainKind, Outcome, Run, Walker};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    seed::Seed,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Racer {
    Mouse(BrainKind),
    Player,
}

impl Racer {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mouse(brain) => brain.name(),
            Self::Player => "you",
        }
    }
}

/// One racer as the standings see it.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub racer: Racer,
    pub walker: &'a Walker,
    pub outcome: Option<Outcome>,
    /// Among those with the same outcome, less is better: the tick of its last step, or while it
    /// runs in the standings, its steps to go.
    score: u64,
}

impl Lane<'_> {
    pub fn ties_with(self, other: Self) -> bool {
        (self.outcome, self.score) == (other.outcome, other.score)
    }
}

impl Run {
    pub(crate) fn lane(&self) -> Lane<'_> {
        Lane {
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
        Self::line_up(maze, mice, with_player)
    }

    /// The same field at the start again, with what the mice have learned.
    pub fn again(&self, maze: &Maze) -> Self {
        let mice = self.mice.iter().map(|run| run.again(maze)).collect();
        Self::line_up(maze, mice, self.player.is_some())
    }

    fn line_up(maze: &Maze, mice: Vec<Run>, with_player: bool) -> Self {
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

    pub fn advance(&mut self, maze: &Maze) {
        let moved = self.mice.iter_mut().fold(false, |any, run| run.step(maze).is_some() | any);
        self.tick += u64::from(moved);
    }

    /// Whether the player took the step.
    pub fn steer(&mut self, maze: &Maze, direction: Direction) -> bool {
        let Some(player) = self.player.as_mut().filter(|player| !player.arrived) else {
            return false;
        };
        let moved = player.walker.step(maze, direction);
        (player.moved_at, player.arrived) = (self.tick, maze.is_goal(player.walker.at()));
        moved
    }

    pub fn walls_changed(&mut self) {
        self.mice.iter_mut().for_each(Run::walls_changed);
    }

    /// The mice in the order they were entered, then the player.
    pub fn lanes(&self) -> impl Iterator<Item = Lane<'_>> {
        let mice = self.mice.iter().map(Run::lane);
        mice.chain(self.player.iter().map(|player| Lane {
            racer: Racer::Player,
            walker: &player.walker,
            outcome: player.arrived.then_some(Outcome::Cheese),
            score: player.moved_at,
        }))
    }

    /// Those with cheese in order of arrival, then the nearest still running, then the rest.
    pub fn standings(&self, steps_to_go: impl Fn(Cell) -> u32) -> Vec<Lane<'_>> {
        let mut lanes: Vec<_> = self.lanes().collect();
        for lane in lanes.iter_mut().filter(|lane| lane.outcome.is_none()) {
            lane.score = steps_to_go(lane.walker.at()).into();
        }
        let outcomes = [Some(Outcome::Cheese), None, Some(Outcome::NoWay), Some(Outcome::GaveUp)];
        lanes.sort_by_key(|lane| {
            (outcomes.iter().position(|&each| each == lane.outcome), lane.score)
        });
        lanes
    }
}
