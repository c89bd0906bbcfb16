//! One program's results over several mazes, and its mark.

use super::{Ending, Measure, Report, stats::Tally};
use crate::rules::{
    maze::Maze,
    mouse::{BrainKind, Run},
    seed::Seed,
};

/// A mouse may take this many times the steps of the built-in `flood` brain, and lose no marks.
pub const ALLOWED_EXCESS: f64 = 1.2;
const ROUNDING_ERROR: f64 = 1e-9;

/// The figures of a maze that a mouse is measured against.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    shortest: u64,
    flood_steps: u64,
    is_contest: bool,
}

impl Reference {
    pub fn of(maze: &Maze) -> Self {
        let is_contest = maze.is_micromouse();
        let Some(way) = maze.shortest_way() else {
            return Self { shortest: 0, flood_steps: 0, is_contest };
        };
        // The `flood` brain leaves nothing to chance, so any seed will do.
        let mut flood = Run::new(maze, BrainKind::Flood, Seed(0));
        flood.finish(maze);
        Self { shortest: way.len() as u64, flood_steps: flood.steps(), is_contest }
    }
}

/// A program's totals over the mazes that it has run.
#[derive(Debug, Default)]
pub struct Grade {
    pub mazes: usize,
    /// The mazes in which the program reached the cheese, or rightly said that there is no way.
    pub right: usize,
    /// The steps up to the first arrival, summed over the mazes in which the program arrived.
    pub steps: u64,
    /// A mouse's steps plus its crashes, over those same mazes. The next two fields are the steps
    /// of `flood` and of the shortest paths there.
    pub effort: u64,
    pub flood_steps: u64,
    pub shortest: u64,
    pub crashes: u64,
    /// The mazes in which a limit ended the run, whether or not the program had arrived.
    pub cut_off: usize,
    /// The score that mms would give in each contest maze, or `None` where the mouse earned none.
    scores: Vec<Option<f64>>,
    best_runs: Vec<Tally>,
}

impl Grade {
    /// Adds the result of one maze. A search has no `reference`.
    pub fn add(&mut self, report: &Report, reference: Option<Reference>) {
        self.mazes += 1;
        self.right += usize::from(report.is_right());
        self.cut_off += usize::from(report.ending.as_ref().is_some_and(Ending::is_limit));
        self.best_runs.extend(report.best_run);
        self.crashes += report.crashes;
        self.steps += report.first_arrival.map_or(0, |arrival| arrival.steps);
        let Some(reference) = reference else { return };
        if reference.is_contest {
            self.scores.push(report.score);
        }
        if let Some(arrival) = report.first_arrival {
            self.effort += arrival.steps + arrival.crashes;
            self.flood_steps += reference.flood_steps;
            self.shortest += reference.shortest;
        }
    }

    /// How well the mouse's effort compares with that of `flood`, from 0 to 1. A search gets 1.
    pub fn directness(&self) -> f64 {
        if self.effort == 0 {
            return 1.0;
        }
        (ALLOWED_EXCESS * self.flood_steps as f64 / self.effort as f64).min(1.0)
    }

    /// The mark from 0 to 100, to a tenth. Rounding never gives 100 to a program that lost
    /// anything.
    pub fn mark(&self) -> f64 {
        let share = self.right as f64 / self.mazes.max(1) as f64 * self.directness();
        let is_perfect = share >= 1.0 - ROUNDING_ERROR;
        if is_perfect { 100.0 } else { ((1000.0 * share).round() / 10.0).min(99.9) }
    }

    /// The steps as a multiple of the shortest paths, or `None` if the program never arrived.
    pub fn times_shortest(&self) -> Option<f64> {
        (self.shortest > 0).then(|| self.steps as f64 / self.shortest as f64)
    }

    /// The mean of the best runs, as mms measures them, over the mazes with a run.
    pub fn mean_best_run(&self, measure: Measure) -> Option<f64> {
        let total: f64 = self.best_runs.iter().map(|run| run.get(measure)).sum();
        (!self.best_runs.is_empty()).then(|| total / self.best_runs.len() as f64)
    }

    /// The mean score, if there is one in every contest maze. Scores have no upper limit, so no
    /// number could stand in for a failure.
    pub fn mean_score(&self) -> Option<f64> {
        let total: Option<f64> = self.scores.iter().copied().sum();
        (!self.scores.is_empty()).then_some(total? / self.scores.len() as f64)
    }
}
