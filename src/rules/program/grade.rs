//! One program's results over several mazes.

use super::Report;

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
    total_score: f64,
}

impl Grade {
    /// Returns whether the program was right.
    pub fn add(&mut self, report: &Report, shortest: Option<usize>) -> bool {
        let is_right = report.is_right();
        self.mazes += 1;
        self.right += usize::from(is_right);
        self.crashes += report.crashes;
        self.total_score += report.score;
        if let (Some(arrival), Some(shortest)) = (report.first_arrival, shortest) {
            self.steps += arrival.steps;
            self.shortest += shortest as u64;
        }
        is_right
    }

    /// `None` if it never arrived.
    pub fn times_shortest(&self) -> Option<f64> {
        (self.shortest > 0).then(|| self.steps as f64 / self.shortest as f64)
    }

    pub fn mean_score(&self) -> f64 {
        self.total_score / self.mazes.max(1) as f64
    }
}
