//! Chooses the mazes for a class's sheets, so that each student has about as much to trace.

use std::ops::RangeInclusive;

use super::Tracing;
use crate::rules::{search::Search, source::MazeSource};

/// The cells that a sheet's search should examine.
const HANDY_LENGTHS: RangeInclusive<usize> = 12..=20;
/// This many mazes are searched to see what lengths are usual.
const SAMPLE_SIZE: usize = 200;
/// If fewer of the sample are handy, the search or the size does not suit handy lengths.
const ENOUGH_HANDY: usize = 10;
/// Sheets are then within this many percent of the sample's median.
const SPREAD_PERCENT: usize = 15;

impl Tracing {
    /// The mazes of `first`'s seed and the following ones, less those that are too quick or too slow
    /// to trace. A longer set begins with the same mazes, so a key always fits its sheets.
    pub fn fair_mazes(self, first: &MazeSource) -> impl Iterator<Item = MazeSource> {
        let all = (0..).map(|offset| first.with_recipe(first.recipe().with_seed_plus(offset)));
        let length_of = move |source: &MazeSource| {
            Search::with(source.maze(), self.strategy, self.moves).examined()
        };
        let sample = all.clone().take(SAMPLE_SIZE).map(|source| length_of(&source)).collect();
        let lengths = fair_lengths(sample);
        all.filter(move |source| lengths.contains(&length_of(source)))
    }
}

fn fair_lengths(mut sample: Vec<usize>) -> RangeInclusive<usize> {
    if sample.iter().filter(|length| HANDY_LENGTHS.contains(length)).count() >= ENOUGH_HANDY {
        return HANDY_LENGTHS;
    }
    sample.sort_unstable();
    let median = sample[sample.len() / 2];
    let spread = median * SPREAD_PERCENT / 100;
    median - spread..=median + spread
}
