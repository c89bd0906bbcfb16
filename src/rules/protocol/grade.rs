//! One program's results over several mazes, and its mark.

use super::{Ending, Report, stats::Tally};
use crate::rules::{
    maze::Maze,
    mouse::{BrainKind, Run},
    seed::Seed,
};

/// A mouse may take this much more than `flood` does, and lose nothing.
pub const ALLOWED_EXCESS: f64 = 1.2;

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
        // It leaves nothing to chance, so any seed will do.
        let mut flood = Run::new(maze, BrainKind::Flood, Seed(0));
        flood.finish(maze);
        Self { shortest: way.len() as u64, flood_steps: flood.steps(), is_contest }
    }
}

#[derive(Debug, Default)]
pub struct Grade {
    pub mazes: usize,
    /// It reached the cheese, or truly said that there is no way.
    pub right: usize,
    /// To the first arrival, summed over the mazes where it arrived.
    pub steps: u64,
    /// A mouse's steps and crashes on those same ways, and the steps of `flood` and of the
    /// shortest ways there.
    pub effort: u64,
    pub flood_steps: u64,
    pub shortest: u64,
    pub crashes: u64,
    /// The mazes in which a limit ended it, whether or not it had arrived.
    pub cut_off: usize,
    /// One for each contest maze.
    scores: Vec<Option<f64>>,
    best_runs: Vec<Tally>,
}

impl Grade {
    /// A search has no `reference`.
    pub fn add(&mut self, report: &Report, reference: Option<Reference>) {
        self.mazes += 1;
        self.right += usize::from(report.is_right());
        self.cut_off += usize::from(matches!(
            report.ending,
            Some(
                Ending::MoveLimit(_) | Ending::TimeLimit(_) | Ending::Silent | Ending::OverLimit(_)
            )
        ));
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

    /// From 0 to 1. It is 1 for a search.
    pub fn directness(&self) -> f64 {
        if self.effort == 0 {
            return 1.0;
        }
        (ALLOWED_EXCESS * self.flood_steps as f64 / self.effort as f64).min(1.0)
    }

    /// From 0 to 100, to a tenth. Only a program that loses nothing has 100.
    pub fn mark(&self) -> f64 {
        let share = self.right as f64 / self.mazes.max(1) as f64 * self.directness();
        if share >= 1.0 - 1e-9 { 100.0 } else { ((1000.0 * share).round() / 10.0).min(99.9) }
    }

    /// `None` if it never arrived.
    pub fn times_shortest(&self) -> Option<f64> {
        (self.shortest > 0).then(|| self.steps as f64 / self.shortest as f64)
    }

    /// The distance, turns and effective distance, as mms counts them, over the mazes with a run.
    pub fn mean_best_run(&self) -> Option<[f64; 3]> {
        let runs = &self.best_runs;
        let mean =
            |figure: fn(&Tally) -> f64| runs.iter().map(figure).sum::<f64>() / runs.len() as f64;
        (!runs.is_empty()).then(|| {
            [
                mean(|run| run.distance as f64),
                mean(|run| run.turns as f64),
                mean(|run| run.effective_distance),
            ]
        })
    }

    /// `None` unless it has a score in every contest maze, as no figure for a failure would rank
    /// below every arrival.
    pub fn mean_score(&self) -> Option<f64> {
        let total: Option<f64> = self.scores.iter().copied().sum();
        (!self.scores.is_empty()).then_some(total? / self.scores.len() as f64)
    }
}
