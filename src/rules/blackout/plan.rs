//! A heist's parameters, and the search for parameters that make a fair one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Blackout,
    bot::{self, Strategy},
    campaign,
};
use crate::rules::{
    day::Day,
    grid::Cell,
    maze::{Density, Layout, Maze, MazeSize, Recipe},
    seed::{Seed, Stream},
};

/// Of the informed bot's twenty tries, this many must win.
pub const FAIR_WINS: u64 = 18;
/// Fetching a pot adds at least this many steps to a shortest way out.
const MIN_DETOUR: u32 = 4;
/// How often the clock is adjusted before a plan is rejected.
const MAX_CLOCK_ROUNDS: usize = 6;
/// How many mazes are tried in search of a fair heist.
const MAX_ATTEMPTS: u64 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub pots: u8,
    pub crumbs: u8,
    pub picks: u8,
    /// The player's moves before the mouse reaches the cheese, if no crumb delays it.
    pub clock: u16,
    /// The informed bot's median moves.
    pub par: u16,
}

impl Plan {
    /// The most moves that earn a second star, and a third.
    pub fn star_limits(&self) -> [u32; 2] {
        [self.par.midpoint(self.clock).into(), self.par.into()]
    }

    /// Places the pots away from the entrance, from each other, and from any shortest way out.
    pub(super) fn bury_pots(&self, maze: &Maze) -> Option<Vec<Cell>> {
        let (from_start, from_exit) =
            (maze.distances(&[maze.start()]), maze.distances(maze.goals()));
        let shortest = from_exit[maze.start()];
        let detour =
            |cell: Cell| from_start[cell].checked_add(from_exit[cell])?.checked_sub(shortest);
        let mut rng = self.recipe.seed.rng(Stream::Gold);
        let min_spacing = u32::from(maze.width()) / 3;
        let mut spots: Vec<_> =
            maze.size().cells().filter(|&cell| detour(cell) >= Some(MIN_DETOUR)).collect();
        let mut last = maze.start();
        let mut pots = Vec::new();
        for _ in 0..self.pots {
            spots.retain(|spot| spot.distance(last) >= min_spacing);
            last = *spots.get(rng.below(spots.len()))?;
            pots.push(last);
        }
        Some(pots)
    }

    /// This plan with its clock at `slack` percent of the informed bot's median, if that is fair.
    /// The mouse's pace changes what it shows the bot, so the clock is adjusted and the bot run
    /// again until the two agree to within 4%.
    pub(super) fn with_fair_clock(mut self, slack: u32) -> Option<Self> {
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

    /// The first heist of `seed`'s series that the informed bot shows to be fair.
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

/// Which heist is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BlackoutId {
    /// Counted from 1.
    Level(u8),
    Daily(Day),
    Custom(Custom, Seed),
}

impl BlackoutId {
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
