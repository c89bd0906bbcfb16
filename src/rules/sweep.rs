//! Experiments: generating many mazes at each density and counting the results.

use std::{
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering},
};

use rayon::prelude::*;

use super::{
    maze::{Density, Layout, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Outcome, Run},
    parse::Expected,
    search::{Moves, Search, Strategy},
    seed::Seed,
};

/// The density at which an endless `scatter` maze stops being crossable, in percent: site
/// percolation on the square lattice sets in at an open share of 0.5927.
pub const PERCOLATION_THRESHOLD: f64 = 100.0 * (1.0 - 0.5927);
pub const MAX_TRIALS: u32 = 1_000_000;

/// Every density from one to another, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Densities {
    pub low: Density,
    pub high: Density,
}

impl Densities {
    pub fn iter(self) -> impl Iterator<Item = Density> {
        (self.low.percent()..=self.high.percent()).filter_map(Density::new)
    }
}

impl FromStr for Densities {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let ends = ["..=", "..", "-"].into_iter().find_map(|separator| text.split_once(separator));
        let (low, high) = ends.unwrap_or((text, text));
        match (low.parse(), high.parse()) {
            (Ok(low), Ok(high)) if low <= high => Ok(Self { low, high }),
            _ => Err(Expected::new("a rising range within 0 to 100, such as 36..45")),
        }
    }
}

/// The settings of an experiment, which generates `trials` mazes at each of its densities.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sweep {
    pub layout: Layout,
    pub size: MazeSize,
    pub densities: Densities,
    pub trials: u32,
    pub brains: Vec<BrainKind>,
    pub strategies: Vec<Strategy>,
    pub mud: Mud,
    pub moves: Moves,
    pub seed: Seed,
}

/// The results for one density. Only integers are summed, so the order of trials cannot matter.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub density: Density,
    pub trials: u32,
    pub solvable: u32,
    /// Mazes with an open path from the first to the last column of the interior.
    pub crossing: u32,
    /// One tally for each of the sweep's brains, in the same order.
    pub brains: Vec<BrainTally>,
    /// One tally for each of the sweep's strategies. Only solvable mazes are searched.
    searches: Vec<SearchTally>,
    /// The earliest trial with a way through.
    pub first_solvable: Option<u32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct BrainTally {
    pub cheese: u32,
    pub gave_up: u32,
    steps_to_cheese: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct SearchTally {
    examined: u64,
    cost_in_thousandths: u64,
}

impl BrainTally {
    /// The mean steps of the runs that reached the cheese.
    pub fn mean_steps(self) -> Option<f64> {
        (self.cheese > 0).then(|| self.steps_to_cheese as f64 / f64::from(self.cheese))
    }
}

impl Tally {
    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.trials.max(1))
    }

    /// The mean cells examined by the strategy at that index. Only solvable mazes count, because
    /// in the rest every strategy examines all that it can reach.
    pub fn mean_examined(&self, strategy: usize) -> Option<f64> {
        let sum = self.searches[strategy].examined as f64;
        (self.solvable > 0).then(|| sum / f64::from(self.solvable))
    }

    fn mean_cost(&self, strategy: usize) -> Option<f64> {
        let sum = self.searches[strategy].cost_in_thousandths as f64 / 1000.0;
        (self.solvable > 0).then(|| sum / f64::from(self.solvable))
    }

    /// Wilson's 95% interval for a share, which stays accurate near 0 and 1.
    pub fn interval(&self, count: u32) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (share, trials) = (self.share(count), f64::from(self.trials.max(1)));
        let centre = share + Z * Z / (2.0 * trials);
        let half_width =
            Z * (share * (1.0 - share) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        let scale = 1.0 + Z * Z / trials;
        ((centre - half_width) / scale, (centre + half_width) / scale)
    }

    fn add(&mut self, other: &Self) {
        self.trials += other.trials;
        self.solvable += other.solvable;
        self.crossing += other.crossing;
        self.first_solvable = self.first_solvable.into_iter().chain(other.first_solvable).min();
        for (sum, part) in self.searches.iter_mut().zip(&other.searches) {
            sum.examined += part.examined;
            sum.cost_in_thousandths += part.cost_in_thousandths;
        }
        for (sum, part) in self.brains.iter_mut().zip(&other.brains) {
            sum.cheese += part.cheese;
            sum.gave_up += part.gave_up;
            sum.steps_to_cheese += part.steps_to_cheese;
        }
    }
}

/// A sweep's results so far, a row for each density.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub sweep: Sweep,
    pub rows: Vec<Tally>,
}

impl Table {
    pub fn new(sweep: Sweep) -> Self {
        let rows = sweep.densities.iter().map(|density| sweep.empty_tally(density)).collect();
        Self { sweep, rows }
    }

    pub fn record(&mut self, trial: &Tally) {
        let row = trial.density.percent() - self.sweep.densities.low.percent();
        self.rows[usize::from(row)].add(trial);
    }

    pub fn mazes_done(&self) -> u64 {
        self.rows.iter().map(|row| u64::from(row.trials)).sum()
    }

    pub fn to_csv(&self) -> String {
        let Sweep { brains, strategies, mud, moves, .. } = &self.sweep;
        // Without mud or diagonals a cost is only a number of steps, so it gets no column.
        let has_costs = *mud != Mud::default() || *moves != Moves::Straight;
        let costed_strategies = if has_costs { &strategies[..] } else { &[] };

        let mut header = vec!["density,trials,solvable,crossing".to_owned()];
        for brain in brains {
            header.push(format!("{brain}_cheese,{brain}_gave_up,{brain}_mean_steps"));
        }
        header.extend(strategies.iter().map(|strategy| format!("{strategy}_mean_examined")));
        header.extend(costed_strategies.iter().map(|strategy| format!("{strategy}_mean_cost")));
        let mut csv = header.join(",") + "\n";

        let mean = |mean: Option<f64>| mean.map(|mean| format!("{mean:.1}")).unwrap_or_default();
        for row in self.rows.iter().filter(|row| row.trials > 0) {
            let share = |count| format!("{:.4}", row.share(count));
            let mut fields = vec![row.density.to_string(), row.trials.to_string()];
            fields.extend([share(row.solvable), share(row.crossing)]);
            for brain in &row.brains {
                fields.extend([share(brain.cheese), share(brain.gave_up)]);
                fields.push(mean(brain.mean_steps()));
            }
            fields.extend((0..strategies.len()).map(|index| mean(row.mean_examined(index))));
            fields.extend((0..costed_strategies.len()).map(|index| mean(row.mean_cost(index))));
            csv += &(fields.join(",") + "\n");
        }
        csv
    }
}

impl Sweep {
    pub fn maze_count(&self) -> u64 {
        self.densities.iter().count() as u64 * u64::from(self.trials)
    }

    /// The maze of one trial. A trial has the same seed at every density, which smooths the curves.
    pub fn recipe(&self, density: Density, trial: u32) -> Recipe {
        Recipe { size: self.size, density, layout: self.layout, seed: self.seed.nth(trial.into()) }
    }

    /// Runs on all cores, and reports each maze as it is done. Densities are interleaved, so that
    /// partial results cover the whole range.
    pub fn run(&self, cancelled: &AtomicBool, report: impl Fn(Tally) + Sync) {
        let jobs = (0..self.trials)
            .flat_map(|trial| self.densities.iter().map(move |density| (density, trial)));
        jobs.par_bridge().try_for_each(|(density, trial)| {
            self.run_trial(density, trial, cancelled).map(&report)
        });
    }

    fn empty_tally(&self, density: Density) -> Tally {
        let brains = vec![BrainTally::default(); self.brains.len()];
        let searches = vec![SearchTally::default(); self.strategies.len()];
        Tally { density, brains, searches, ..Tally::default() }
    }

    /// Generates one maze, and runs every search and brain in it. `None` if the sweep was
    /// cancelled.
    fn run_trial(&self, density: Density, trial: u32, cancelled: &AtomicBool) -> Option<Tally> {
        let is_cancelled = || cancelled.load(Ordering::Relaxed);
        if is_cancelled() {
            return None;
        }
        let recipe = self.recipe(density, trial);
        let maze = recipe.generate().with_mud(self.mud, recipe.seed);
        let solvable = maze.shortest_way().is_some();
        let mut tally = Tally {
            trials: 1,
            solvable: solvable.into(),
            crossing: (solvable || maze.has_crossing()).into(),
            first_solvable: solvable.then_some(trial),
            ..self.empty_tally(density)
        };
        if solvable {
            for (search_tally, &strategy) in tally.searches.iter_mut().zip(&self.strategies) {
                let search = Search::with(&maze, strategy, self.moves);
                // Every search of a solvable maze finds a way, and so has a cost.
                let cost = search.cost().unwrap_or_default();
                search_tally.cost_in_thousandths = (cost * 1000.0).round() as u64;
                search_tally.examined = search.examined() as u64;
            }
        }
        for (brain_tally, &brain) in tally.brains.iter_mut().zip(&self.brains) {
            let mut run = Run::new(&maze, brain, recipe.seed);
            while run.step(&maze).is_some() {
                if is_cancelled() {
                    return None;
                }
            }
            match run.outcome() {
                Some(Outcome::Cheese) => {
                    brain_tally.cheese = 1;
                    brain_tally.steps_to_cheese = run.steps();
                }
                Some(Outcome::GaveUp) => brain_tally.gave_up = 1,
                _ => {}
            }
        }
        Some(tally)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let tally = Tally { trials: 100, ..Tally::default() };
        for (count, low, high) in [(50, 0.4038, 0.5962), (0, 0.0, 0.0370), (100, 0.9630, 1.0)] {
            let found = tally.interval(count);
            assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
        }
    }
}
