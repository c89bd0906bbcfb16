//! What the player has achieved. Records only ever grow, so two windows' can always be joined.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{blackout::BlackoutId, day::Day, hunt::BoardSize};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// By an identifier drawn at random.
    pub hunts: BTreeMap<String, HuntRecord>,
    /// The most stars won in each heist: a level by its number, a daily by its date.
    /// Those of the rooms and the lessons are here too.
    pub stars: BTreeMap<String, u8>,
    /// The latest daily hunt in which a move was made.
    pub daily_begun: Option<Day>,
    /// The heists whose win the bot has shown, named as in `stars`, and a custom one by its title.
    #[serde(default)]
    pub watched: BTreeSet<String>,
    /// The days whose room was won on the day.
    #[serde(default)]
    pub daily_rooms: BTreeSet<Day>,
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

    pub fn stars_in(&self, blackout: BlackoutId) -> u8 {
        blackout.record_key().and_then(|key| self.stars.get(&key).copied()).unwrap_or(0)
    }

    fn dailies(&self) -> BTreeSet<Day> {
        self.hunts.values().filter_map(|hunt| hunt.daily).collect()
    }

    /// Days in a row with the daily hunt won.
    pub fn streak(&self, today: Day) -> usize {
        Self::streak_in(&self.dailies(), today)
    }

    /// Today is not missed until it is over.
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
        for (blackout, stars) in other.stars {
            self.add_stars(blackout, stars);
        }
    }
}
