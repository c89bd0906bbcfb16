//! What fixes a heist, and how a fair one is made.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Heist,
    bot::{self, Strategy},
    campaign,
};
use crate::rules::{
    day::Day,
    grid::Cell,
    maze::{Density, Layout, Maze, MazeSize, Recipe},
    seed::{Seed, Stream},
};

/// Of the good bot's twenty tries, this many must win.
pub const FAIR_WINS: u64 = 18;
/// Fetching a pot adds at least this many steps to a shortest way out.
const LEAST_DETOUR: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub pots: u8,
    pub crumbs: u8,
    pub picks: u8,
    /// The player's moves before the mouse reaches the cheese, if no crumb delays it.
    pub clock: u16,
    /// The good bot's median moves.
    pub par: u16,
}

impl Plan {
    /// The most moves that earn a second star, and a third.
    pub fn star_limits(&self) -> [u32; 2] {
        [self.par.midpoint(self.clock).into(), self.par.into()]
    }

    /// Away from the entrance, off every straight way to the exit, and apart from each other.
    pub(super) fn bury_pots(&self, maze: &Maze) -> Option<Vec<Cell>> {
        let (inward, outward) = (maze.distances(&[maze.start()]), maze.distances(maze.goals()));
        let straight = outward[maze.start()];
        let detour = |cell: Cell| inward[cell].checked_add(outward[cell])?.checked_sub(straight);
        let mut rng = self.recipe.seed.rng(Stream::Gold);
        let apart = u32::from(maze.width()) / 3;
        let mut spots: Vec<_> =
            maze.size().cells().filter(|&cell| detour(cell) >= Some(LEAST_DETOUR)).collect();
        let mut last = maze.start();
        let bury = |_| {
            spots.retain(|spot| spot.distance(last) >= apart);
            last = *spots.get(rng.below(spots.len()))?;
            Some(last)
        };
        (0..self.pots).map(bury).collect()
    }

    /// This plan with its clock at `slack` percent of the good bot's median, if that is fair.
    /// The mouse's pace changes what it shows the bot, so the clock is settled by repeating.
    pub(super) fn timed(mut self, slack: u32) -> Option<Self> {
        self.clock = 4 * self.recipe.size.get().width;
        for _ in 0..6 {
            let stats = bot::stats(&Heist::new(self, false)?, Strategy::Informed);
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

    /// In percent of the good bot's median moves.
    pub fn slack(self) -> u32 {
        match self { Self::Lazy => 200, Self::Steady => 160, Self::Brisk => 125, }
    }
}

/// What a player may choose about a heist.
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

    /// The first heist of `seed`'s series that the good bot shows to be fair.
    pub fn generate(self, seed: Seed) -> Option<Plan> {
        const LAYOUTS: [Layout; 4] =
            [Layout::Winding, Layout::Branching, Layout::Rooms, Layout::Caves];
        let within =
            |side: u16, range: RangeInclusive<u16>| side.clamp(*range.start(), *range.end());
        let size =
            MazeSize::new(within(self.width, Self::WIDTHS), within(self.height, Self::HEIGHTS))?;
        (0..200).find_map(|attempt| {
            let seed = seed.nth(attempt);
            let recipe = Recipe {
                size,
                density: self.density,
                layout: LAYOUTS[seed.0 as usize % LAYOUTS.len()],
                seed,
            };
            Plan { recipe, pots: 1, crumbs: 1, picks: 1, clock: 0, par: 0 }.timed(self.pace.slack())
        })
    }
}

/// Which heist is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HeistId {
    /// Counted from 1.
    Level(u8),
    Daily(Day),
    Custom(Custom, Seed),
}

impl HeistId {
    /// Takes a moment for any but a level, as the bot has to try it.
    pub fn plan(self) -> Option<Plan> {
        match self {
            Self::Level(number) => campaign::level(number).map(|(_, level)| level.plan),
            Self::Daily(day) => Custom::default().generate(day.seed()),
            Self::Custom(custom, seed) => custom.generate(seed),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Level(number) => format!(
                "{number}. {}",
                campaign::level(number).map_or("", |(_, level)| &level.name)
            ),
            Self::Daily(day) => format!("Daily heist {day}"),
            Self::Custom(_, seed) => format!("Heist, seed {seed}"),
        }
    }

    /// What its stars are recorded under, if they are.
    pub fn record_key(self) -> Option<String> {
        match self {
            Self::Level(number) => Some(number.to_string()),
            Self::Daily(day) => Some(day.to_string()),
            Self::Custom(..) => None,
        }
    }
}
