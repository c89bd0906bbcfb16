//! One program's results over several mazes.

use super::{Ending, Report, stats::Tally};

#[derive(Debug, Default)]
pub struct Grade {
    pub mazes: usize,
    /// It reached the cheese, or truly said that there is no way.
    pub right: usize,
    /// To the first arrival, summed over the mazes where it arrived.
    pub steps: u64,
    /// The shortest ways of those same mazes.
    pub shortest: u64,
    pub crashes: u64,
    /// The mazes in which a limit ended it, whether or not it had arrived.
    pub cut_off: usize,
    total_score: f64,
    best_runs: Vec<Tally>,
}

impl Grade {
    pub fn add(&mut self, report: &Report, shortest: Option<usize>) {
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
        self.total_score += report.score;
        if let (Some(arrival), Some(shortest)) = (report.first_arrival, shortest) {
            self.steps += arrival.steps;
            self.shortest += shortest as u64;
        }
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

    pub fn mean_score(&self) -> f64 {
        self.total_score / self.mazes.max(1) as f64
    }
}
