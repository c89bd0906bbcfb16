//! What is asked of each weekday's room, and how near a room comes to it.

use std::ops::RangeInclusive;

use crate::{
    rules::{grid::Size, heist::MouseAct},
    trace::Trace,
};

pub struct Level {
    /// Inside the outer wall.
    pub size: Size,
    pub par: RangeInclusive<usize>,
    pub interventions: RangeInclusive<usize>,
    pub difficulty: RangeInclusive<usize>,
}

const fn level(
    (width, height): (u16, u16),
    par: RangeInclusive<usize>,
    interventions: RangeInclusive<usize>,
    difficulty: RangeInclusive<usize>,
) -> Level {
    Level { size: Size::new(width, height), par, interventions, difficulty }
}

/// From Monday to Sunday.
#[rustfmt::skip]
pub const LEVELS: [Level; 7] = [
    level((6, 5), 8..=14,  1..=2, 4..=11),
    level((7, 5), 9..=16,  2..=3, 12..=24),
    level((7, 5), 10..=18, 2..=3, 25..=49),
    level((7, 5), 11..=20, 2..=4, 50..=89),
    level((7, 5), 12..=22, 2..=4, 90..=159),
    level((8, 5), 12..=24, 3..=5, 160..=279),
    level((8, 5), 13..=26, 3..=5, 280..=1500),
];

impl Level {
    /// The part of the penalty that the best line shows, which is quick to work out.
    pub fn line_penalty(&self, trace: &Trace) -> usize {
        let par = trace.par();
        // A mouse that is held turn after turn is only counted down.
        let holds = trace.count(MouseAct::KeptWaiting) + trace.count(MouseAct::KeptFromBackingUp);
        // One that starts beside its cheese is no race.
        let haste = (par / 2).min(6).saturating_sub(trace.left_alone.len());
        // Many lines at par mean turns in which it does not matter what the player does.
        let looseness = trace.lines_at_par.ilog2() as usize;
        6 * distance(par, &self.par)
            + 12 * distance(trace.interventions(), &self.interventions)
            + 5 * holds.saturating_sub(1 + par / 8)
            + 4 * haste
            + 6 * trace.idle_turns()
            + 3 * looseness
            + trace.room.floor.cells().count()
    }

    /// Aims high in the range, since trimming makes a room easier.
    pub fn difficulty_penalty(&self, difficulty: usize) -> usize {
        let (low, high) = (*self.difficulty.start(), *self.difficulty.end());
        let aim = high.min(2 * low).max(high.min(low + 8));
        let scale = |count: usize| (count + 2).pow(4).ilog2() as usize;
        3 * scale(difficulty).abs_diff(scale(aim))
    }
}

fn distance(value: usize, range: &RangeInclusive<usize>) -> usize {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
