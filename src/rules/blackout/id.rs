//! Names a game of Blackout, so that it can be made again, saved and recorded.

use serde::{Deserialize, Serialize};

use super::{Custom, Plan, campaign};
use crate::rules::{day::Day, seed::Seed};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BlackoutId {
    /// A level of the campaign, counted from 1.
    Level(u8),
    Daily(Day),
    Custom(Custom, Seed),
}

impl BlackoutId {
    /// This is slow for a daily or custom game, as the bot has to test each plan.
    pub fn plan(self) -> Option<Plan> {
        match self {
            Self::Level(number) => Some(campaign::level(number)?.plan),
            Self::Daily(day) => Custom::default().generate(day.seed()),
            Self::Custom(custom, seed) => custom.generate(seed),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Level(number) => {
                format!("{number}. {}", campaign::level(number).map_or("", |level| &level.name))
            }
            Self::Daily(day) => format!("Daily heist {day}"),
            Self::Custom(_, seed) => format!("Heist, seed {seed}"),
        }
    }

    /// The key under which the game's stars are recorded. A custom game has none.
    pub fn record_key(self) -> Option<String> {
        match self {
            Self::Level(number) => Some(number.to_string()),
            Self::Daily(day) => Some(day.to_string()),
            Self::Custom(..) => None,
        }
    }

    /// What to play after winning this one. Nothing follows the last level or a daily game.
    pub fn next_after_win(self) -> Option<Self> {
        match self {
            Self::Level(number) => {
                (number < campaign::level_count()).then(|| Self::Level(number + 1))
            }
            Self::Daily(_) => None,
            Self::Custom(custom, _) => Some(Self::Custom(custom, Seed::fresh())),
        }
    }

    pub fn level_number(self) -> Option<u8> {
        match self {
            Self::Level(number) => Some(number),
            Self::Daily(_) | Self::Custom(..) => None,
        }
    }
}
