//! The way through the campaign: which levels are open, and which heist comes next.

use super::{BlackoutAttempt, BlackoutId, Ending, campaign};
use crate::rules::{records::Records, seed::Seed};

pub const MAX_STARS: u8 = 3;

impl BlackoutId {
    /// What to play after winning this one.
    pub fn next_after_win(self) -> Option<Self> {
        match self {
            Self::Level(number) => {
                (number < campaign::level_count()).then(|| Self::Level(number + 1))
            }
            Self::Daily(_) => None,
            Self::Custom(custom, _) => Some(Self::Custom(custom, Seed::fresh())),
        }
    }

    /// The index of its chapter and the level, if it is one of the campaign's.
    pub fn level(self) -> Option<(usize, &'static campaign::Level)> {
        match self {
            Self::Level(number) => campaign::level(number),
            Self::Daily(_) | Self::Custom(..) => None,
        }
    }
}

impl Records {
    pub(super) fn note_watched(&mut self, id: BlackoutId) {
        self.watched.insert(id.record_key().unwrap_or_else(|| id.title()));
    }

    pub fn has_watched(&self, id: BlackoutId) -> bool {
        self.watched.contains(&id.record_key().unwrap_or_else(|| id.title()))
    }

    /// The daily is the same contest for everyone, so a win copied from the bot earns no stars.
    pub fn earns_stars(&self, id: BlackoutId) -> bool {
        !(matches!(id, BlackoutId::Daily(_)) && self.has_watched(id))
    }

    pub fn stars_in_level(&self, number: u8) -> u8 {
        self.stars_in(BlackoutId::Level(number))
    }

    /// A level opens when the one before it is won, and one that has been won stays open.
    pub fn is_level_unlocked(&self, number: u8) -> bool {
        number <= 1 || self.stars_in_level(number - 1) > 0 || self.stars_in_level(number) > 0
    }

    /// The first level that has not been won, or else the last.
    pub fn first_unwon_level(&self) -> u8 {
        let last = campaign::level_count();
        (1..=last).find(|&number| self.stars_in_level(number) == 0).unwrap_or(last)
    }

    pub fn campaign_stars(&self) -> u32 {
        (1..=campaign::level_count()).map(|number| u32::from(self.stars_in_level(number))).sum()
    }
}

/// Such as `★★☆`.
pub fn stars_as_text(won: u8) -> String {
    (0..MAX_STARS).map(|star| if star < won { '★' } else { '☆' }).collect()
}

impl BlackoutAttempt {
    pub(super) fn result_to_share(&self, records: &Records) -> Option<String> {
        let blackout = &self.blackout;
        let result = match blackout.ending()? {
            Ending::Escaped => {
                format!("escaped in {} moves (par {})", blackout.moves(), blackout.plan().par)
            }
            Ending::TooLate => "too late".to_owned(),
        };
        let aid = if records.has_watched(self.id) { ", after watching the bot" } else { "" };
        Some(format!(
            "Hot Trail, {}: {result}{aid} {}",
            self.id.title(),
            stars_as_text(blackout.stars())
        ))
    }
}
