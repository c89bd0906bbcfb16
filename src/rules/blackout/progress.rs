//! What the records say of Blackout: its stars, and which levels are unlocked.

use super::{BlackoutId, campaign};
use crate::rules::records::Records;

/// A custom game has no key for stars, so its title stands in.
fn watched_key(id: BlackoutId) -> String {
    id.record_key().unwrap_or_else(|| id.title())
}

impl Records {
    pub(super) fn note_watched(&mut self, id: BlackoutId) {
        self.watched.insert(watched_key(id));
    }

    pub fn has_watched(&self, id: BlackoutId) -> bool {
        self.watched.contains(&watched_key(id))
    }

    /// The daily is the same contest for everyone, so a win copied from the bot earns no stars.
    pub fn earns_stars(&self, id: BlackoutId) -> bool {
        !(matches!(id, BlackoutId::Daily(_)) && self.has_watched(id))
    }

    pub fn stars_in(&self, id: BlackoutId) -> u8 {
        id.record_key().map_or(0, |key| self.stars_for(&key))
    }

    pub fn stars_in_level(&self, number: u8) -> u8 {
        self.stars_in(BlackoutId::Level(number))
    }

    /// Winning a level unlocks the next, and a level that has been won stays unlocked.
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
