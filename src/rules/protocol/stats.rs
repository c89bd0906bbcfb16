//! The statistics and the score of a mouse, counted as the micromouse simulator mms counts them.

use strum::EnumString;

const RESET_PENALTY: f64 = 15.0;
const SCORE_WITHOUT_A_RUN: f64 = 2000.0;

/// What `getStat` can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stat {
    Score,
    Of(Scope, Measure),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    Total,
    CurrentRun,
    BestRun,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Distance,
    Turns,
    EffectiveDistance,
}

impl Stat {
    pub fn named(name: &str) -> Option<Self> {
        if name == "score" {
            return Some(Self::Score);
        }
        // A scope and then a measure, as in `best-run-effective-distance`.
        name.match_indices('-').find_map(|(dash, _)| {
            Some(Self::Of(name[..dash].parse().ok()?, name[dash + 1..].parse().ok()?))
        })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    /// The distance in half steps, each half of a cell.
    pub distance: u64,
    pub turns: u64,
    /// The distance with a discount for long straights, plus any penalty for a reset.
    pub effective_distance: f64,
}

impl Tally {
    pub fn get(self, measure: Measure) -> f64 {
        match measure {
            Measure::Distance => self.distance as f64,
            Measure::Turns => self.turns as f64,
            Measure::EffectiveDistance => self.effective_distance,
        }
    }

    fn cost(self) -> f64 {
        self.turns as f64 + self.effective_distance
    }
}

/// The tallies of one mouse. A run is one trip from the start to the finish.
#[derive(Debug, Default)]
pub struct Stats {
    total: Tally,
    current_run: Tally,
    best_run: Option<Tally>,
    is_running: bool,
    /// The penalty for a reset, which is charged when the next run starts.
    penalty: f64,
}

impl Stats {
    pub fn start_run(&mut self) {
        let penalty = std::mem::take(&mut self.penalty);
        self.current_run = Tally { effective_distance: penalty, ..Tally::default() };
        self.total.effective_distance += penalty;
        self.is_running = true;
    }

    pub fn finish_run(&mut self) {
        let is_best = self.best_run.is_none_or(|best| self.current_run.cost() < best.cost());
        if self.is_running && is_best {
            self.best_run = Some(self.current_run);
        }
        self.is_running = false;
    }

    pub fn abandon_run(&mut self) {
        self.is_running = false;
    }

    pub fn add_reset(&mut self) {
        self.abandon_run();
        self.penalty = RESET_PENALTY;
    }

    pub fn add_move(&mut self, half_steps: u64) {
        // Past the first cell, each half step counts for half, as a real mouse gathers speed.
        let effective =
            if half_steps <= 2 { half_steps as f64 } else { half_steps as f64 / 2.0 + 1.0 };
        self.add(|tally| {
            tally.distance = tally.distance.saturating_add(half_steps);
            tally.effective_distance += effective;
        });
    }

    pub fn add_turn(&mut self) {
        self.add(|tally| tally.turns += 1);
    }

    fn add(&mut self, change: impl Fn(&mut Tally)) {
        change(&mut self.total);
        if self.is_running {
            change(&mut self.current_run);
        }
    }

    pub fn best_run(&self) -> Option<Tally> {
        self.best_run
    }

    pub fn turns(&self) -> u64 {
        self.total.turns
    }

    /// The best run's cost plus a tenth of the total cost. Lower is better.
    pub fn score(&self) -> f64 {
        // Summing in hundredths keeps the result free of stray decimals.
        let score = |best: Tally| (best.cost() * 100.0 + self.total.cost() * 10.0) / 100.0;
        self.best_run.map_or(SCORE_WITHOUT_A_RUN, score)
    }

    /// The reply to `getStat`, which is -1 for a best run while there is none.
    pub fn reply(&self, stat: Stat) -> String {
        let Stat::Of(scope, measure) = stat else { return six_digits(self.score()) };
        let tally = match scope {
            Scope::Total => Some(self.total),
            Scope::CurrentRun => Some(self.current_run),
            Scope::BestRun => self.best_run,
        };
        match (tally, measure) {
            (None, _) => "-1".to_owned(),
            (Some(tally), Measure::Distance) => tally.distance.to_string(),
            (Some(tally), Measure::Turns) => tally.turns.to_string(),
            (Some(tally), Measure::EffectiveDistance) => six_digits(tally.effective_distance),
        }
    }
}

/// Rounded to six significant digits.
fn six_digits(value: f64) -> String {
    format!("{value:.5e}").parse().unwrap_or(value).to_string()
}
