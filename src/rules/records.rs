//! What the player has achieved. The game may be running twice at once. Records only ever grow, so
//! two sets of them can always be joined.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{board_size::BoardSize, day::Day};

pub const MAX_STARS: u8 = 3;

/// The stars won and not won, such as `★★☆`.
pub fn stars_as_text(won: u8) -> String {
    (0..MAX_STARS).map(|star| if star < won { '★' } else { '☆' }).collect()
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// The Gold Hunts that were won, each under a random key so that joining loses none.
    pub hunts: BTreeMap<String, HuntRecord>,
    /// The most stars won in each level, room and lesson. Each game makes up its own keys.
    pub stars: BTreeMap<String, u8>,
    /// The latest daily hunt in which a move was made or a hint asked for.
    pub daily_begun: Option<Day>,
    /// The games of Blackout that the player has watched the bot play. Each is named by its key in
    /// `stars`, or else by its title.
    #[serde(default)]
    pub watched: BTreeSet<String>,
    /// The days on which the player won that day's room in Heist.
    #[serde(default)]
    pub daily_rooms: BTreeSet<Day>,
    /// The latest day whose room was opened on the day. A win in it still counts after midnight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_room_begun: Option<Day>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct HuntRecord {
    pub size: BoardSize,
    pub moves: u32,
    pub aided: bool,
    pub daily: Option<Day>,
}

impl Records {
    pub fn add_hunt(&mut self, record: HuntRecord) {
        self.hunts.insert(format!("{:016x}", rand::random::<u64>()), record);
    }

    pub fn add_stars(&mut self, key: String, stars: u8) {
        let best = self.stars.entry(key).or_default();
        *best = stars.max(*best);
    }

    pub fn stars_for(&self, key: &str) -> u8 {
        self.stars.get(key).copied().unwrap_or(0)
    }

    /// Days in a row with the daily hunt won.
    pub fn streak(&self, today: Day) -> usize {
        Self::streak_in(&self.hunts.values().filter_map(|hunt| hunt.daily).collect(), today)
    }

    /// The days in a row in `won` that end today or yesterday, as today can still be won.
    pub fn streak_in(won: &BTreeSet<Day>, today: Day) -> usize {
        let last = if won.contains(&today) { today } else { today.before() };
        std::iter::successors(Some(last), |day| Some(day.before()))
            .take_while(|day| won.contains(day))
            .count()
    }

    /// Adds what `other` holds, keeping the better result where both have one.
    pub fn join(&mut self, other: Self) {
        self.hunts.extend(other.hunts);
        self.daily_rooms.extend(other.daily_rooms);
        self.watched.extend(other.watched);
        self.daily_begun = self.daily_begun.max(other.daily_begun);
        self.daily_room_begun = self.daily_room_begun.max(other.daily_room_begun);
        for (key, stars) in other.stars {
            self.add_stars(key, stars);
        }
    }
}
