//! One mouse's run through one maze.

use super::{
    Walker,
    brain::{Brain, BrainKind, Decision, Senses},
};
use crate::rules::{
    grid::{Cell, Direction},
    maze::Maze,
    seed::Seed,
    wording::counted,
};

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The mouse reached a cheese.
    Cheese,
    /// The mouse established that there is no way.
    NoWay,
    /// The mouse stopped without knowing whether there is a way.
    GaveUp,
}

impl Outcome {
    pub(crate) fn headline(self) -> &'static str {
        match self {
            Self::Cheese => "CHEESE!",
            Self::NoWay => "NO WAY!",
            Self::GaveUp => "GAVE UP!",
        }
    }

    /// A sentence or two that compare a run of `steps` with the maze's shortest way.
    pub(crate) fn explain(self, steps: u64, shortest: Option<usize>, why_no_way: &str) -> String {
        let taken = counted(steps, "step");
        match (self, shortest) {
            (Self::Cheese, Some(shortest)) if steps == shortest as u64 => {
                format!("{taken}: a shortest way.")
            }
            (Self::Cheese, Some(shortest)) => {
                let times = steps as f64 / shortest.max(1) as f64;
                format!("{taken}, against a shortest way of {shortest} ({times:.1} times as far).")
            }
            (Self::Cheese, None) => format!("{taken}."),
            (_, Some(shortest)) => {
                format!("It stopped after {taken}, though there is a way of {shortest}.")
            }
            (_, None) => format!("It stopped after {taken}. {why_no_way}"),
        }
    }
}

/// A mouse on its way. Every call must be given the maze that the run was made for.
#[derive(Clone)]
pub struct Run {
    kind: BrainKind,
    seed: Seed,
    brain: Box<dyn Brain>,
    walker: Walker,
    outcome: Option<Outcome>,
    /// Walls have changed since the brain was made, so its reason to stop cannot be trusted.
    is_brain_stale: bool,
}

impl Run {
    /// A mouse at the start of `maze`, whose choices `seed` fixes.
    pub fn new(maze: &Maze, kind: BrainKind, seed: Seed) -> Self {
        let walker = Walker::at_start_of(maze);
        let outcome = maze.is_goal(walker.at()).then_some(Outcome::Cheese);
        let brain = kind.build(maze, &walker, seed);
        Self { kind, seed, brain, walker, outcome, is_brain_stale: false }
    }

    /// Takes one step and returns it; `None` when the run has ended instead.
    pub fn step(&mut self, maze: &Maze) -> Option<Direction> {
        while self.outcome.is_none() {
            let outcome = match self.brain.decide(&Senses::new(maze, &self.walker)) {
                Decision::Go(direction) if self.walker.step(maze, direction) => {
                    self.outcome = maze.is_goal(self.walker.at()).then_some(Outcome::Cheese);
                    return Some(direction);
                }
                Decision::NoWay => Outcome::NoWay,
                // A brain that walks into a wall counts as having given up.
                Decision::Go(_) | Decision::GiveUp => Outcome::GaveUp,
            };
            if self.is_brain_stale {
                self.reset_brain(maze);
            } else {
                self.outcome = Some(outcome);
            }
        }
        None
    }

    /// Runs to the end.
    pub fn finish(&mut self, maze: &Maze) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome {
                return outcome;
            }
            self.step(maze);
        }
    }

    /// `None` while the mouse is still running.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Steps taken so far.
    pub fn steps(&self) -> u64 {
        self.walker.steps()
    }

    pub(crate) fn kind(&self) -> BrainKind {
        self.kind
    }

    pub(crate) fn walker(&self) -> &Walker {
        &self.walker
    }

    /// Whether the mouse has sensed `cell` or has it on a map.
    pub(crate) fn knows(&self, cell: Cell) -> bool {
        self.brain.has_mapped(cell) || self.walker.has_sensed(cell)
    }

    /// The steps the brain has in mind from where it stands.
    pub(crate) fn plan(&self) -> Vec<Direction> {
        self.brain.plan(self.walker.at())
    }

    /// How far the brain reckons `cell` to be from the cheese.
    pub(crate) fn estimate(&self, cell: Cell) -> Option<u32> {
        self.brain.estimate(cell)
    }

    /// A new run in the same maze, with whatever this mouse has learned of it.
    pub(crate) fn again(&self, maze: &Maze) -> Self {
        let mut run = Self::new(maze, self.kind, self.seed);
        if self.kind.learns() {
            run.brain = self.brain.clone();
            run.is_brain_stale = self.is_brain_stale;
        }
        run
    }

    /// Tells the mouse that walls have changed, though not which. One that had stopped tries again.
    pub(crate) fn walls_changed(&mut self) {
        self.brain.walls_changed();
        self.is_brain_stale = true;
        if self.outcome != Some(Outcome::Cheese) {
            self.outcome = None;
        }
    }

    fn reset_brain(&mut self, maze: &Maze) {
        self.walker.expire_marks();
        self.brain = self.kind.build(maze, &self.walker, self.seed);
        self.is_brain_stale = false;
    }
}
