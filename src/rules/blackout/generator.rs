//! Searches for a fair plan for a daily or custom game. A plan is *fair* if the informed bot, which
//! follows warmer and colder, nearly always wins it. Its *clock* is its limit on moves.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Blackout, Plan,
    bot::{self, BotKind},
};
use crate::rules::{
    maze::{Density, Layout, MazeSize, Recipe},
    seed::Seed,
};

/// A plan is fair if the bot wins this many of its [`bot::TRIES`].
pub const FAIR_WINS: u64 = 18;
/// How often the clock is adjusted before a plan is rejected.
const MAX_CLOCK_ROUNDS: usize = 6;
/// The first guess at a clock is this many moves for each column of the maze.
const FIRST_MOVES_PER_COLUMN: u16 = 4;
/// The clock has settled once a round changes it by no more than one part in this many.
const CLOCK_PRECISION: u16 = 25;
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

    /// The clock, as a percentage of the bot's median moves.
    pub fn slack(self) -> u32 {
        match self {
            Self::Lazy => 200,
            Self::Steady => 160,
            Self::Brisk => 125,
        }
    }
}

/// What a player may choose about a custom game. The daily game uses the defaults.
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

    /// Returns the first fair plan among the mazes that follow from `seed`.
    pub fn generate(self, seed: Seed) -> Option<Plan> {
        const LAYOUTS: [Layout; 4] =
            [Layout::Winding, Layout::Branching, Layout::Rooms, Layout::Caves];
        let width = self.width.clamp(*Self::WIDTHS.start(), *Self::WIDTHS.end());
        let height = self.height.clamp(*Self::HEIGHTS.start(), *Self::HEIGHTS.end());
        let size = MazeSize::new(width, height)?;
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            let seed = seed.nth(attempt);
            let layout = LAYOUTS[seed.0 as usize % LAYOUTS.len()];
            let recipe = Recipe { size, density: self.density, layout, seed };
            let untimed = Plan { recipe, pots: 1, crumbs: 1, pickaxes: 1, clock: 0, par: 0 };
            untimed.with_fair_clock(self.pace.slack())
        })
    }
}

impl Plan {
    /// Sets the clock to `percent` of the informed bot's median moves, and returns the plan
    /// if it is then fair. The clock sets the mouse's speed, and so what its paw prints show the
    /// bot. The clock is therefore adjusted and the bot run again until the two agree.
    fn with_fair_clock(mut self, percent: u32) -> Option<Self> {
        self.clock = FIRST_MOVES_PER_COLUMN * self.recipe.size.get().width;
        for _ in 0..MAX_CLOCK_ROUNDS {
            let stats = bot::stats(&Blackout::turn_based(self)?, BotKind::Informed);
            // There is no median if the bot loses half its tries, and then the clock is doubled.
            let wanted = match stats.median {
                Some(median) => (median * percent).div_ceil(100) as u16,
                None => self.clock.saturating_mul(2),
            };
            if wanted.abs_diff(self.clock) <= self.clock / CLOCK_PRECISION {
                let par = stats.median? as u16;
                return (stats.wins >= FAIR_WINS).then_some(Self { par, ..self });
            }
            self.clock = wanted;
        }
        None
    }
}
