//! Searches for a plan that is fair, for the daily game and for custom ones.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Blackout, Plan,
    bot::{self, Strategy},
};
use crate::rules::{
    maze::{Density, Layout, MazeSize, Recipe},
    seed::Seed,
};

/// Of the informed bot's twenty tries, this many must win.
pub const FAIR_WINS: u64 = 18;
/// How often the clock is adjusted before a plan is rejected.
const MAX_CLOCK_ROUNDS: usize = 6;
/// How many mazes are tried in search of a fair game.
const MAX_ATTEMPTS: u64 = 200;

/// How much time the mouse leaves the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Lazy,
    Steady,
    Brisk,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Lazy, Self::Steady, Self::Brisk];

    /// In percent of the informed bot's median moves.
    pub fn slack(self) -> u32 {
        match self {
            Self::Lazy => 200,
            Self::Steady => 160,
            Self::Brisk => 125,
        }
    }
}

/// What a player may choose about a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Custom {
    pub width: u16,
    pub height: u16,
    pub density: Density,
    pub pace: Pace,
}

impl Default for Custom {
    fn default() -> Self {
        Self { width: 25, height: 17, density: Density::clamped(42), pace: Pace::Steady }
    }
}

impl Custom {
    pub const WIDTHS: RangeInclusive<u16> = 11..=55;
    pub const HEIGHTS: RangeInclusive<u16> = 9..=39;
    pub const DENSITIES: RangeInclusive<u8> = 10..=70;

    /// The first game of `seed`'s series that the informed bot shows to be fair.
    pub fn generate(self, seed: Seed) -> Option<Plan> {
        const LAYOUTS: [Layout; 4] =
            [Layout::Winding, Layout::Branching, Layout::Rooms, Layout::Caves];
        let clamp_to =
            |side: u16, range: RangeInclusive<u16>| side.clamp(*range.start(), *range.end());
        let size = MazeSize::new(
            clamp_to(self.width, Self::WIDTHS),
            clamp_to(self.height, Self::HEIGHTS),
        )?;
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            let seed = seed.nth(attempt);
            let recipe = Recipe {
                size,
                density: self.density,
                layout: LAYOUTS[seed.0 as usize % LAYOUTS.len()],
                seed,
            };
            Plan { recipe, pots: 1, crumbs: 1, picks: 1, clock: 0, par: 0 }
                .with_fair_clock(self.pace.slack())
        })
    }
}

impl Plan {
    /// This plan with its clock at `slack` percent of the informed bot's median, if that is fair.
    /// The mouse's pace changes what it shows the bot, so the clock is adjusted and the bot run
    /// again until the two agree to within 4%.
    fn with_fair_clock(mut self, slack: u32) -> Option<Self> {
        self.clock = 4 * self.recipe.size.get().width;
        for _ in 0..MAX_CLOCK_ROUNDS {
            let stats = bot::stats(&Blackout::new(self, false)?, Strategy::Informed);
            let wanted = stats.median.map_or(self.clock.saturating_mul(2), |median| {
                (median * slack).div_ceil(100) as u16
            });
            if wanted.abs_diff(self.clock) <= self.clock / 25 {
                return (stats.wins >= FAIR_WINS)
                    .then_some(Self { par: stats.median? as u16, ..self });
            }
            self.clock = wanted;
        }
        None
    }
}
