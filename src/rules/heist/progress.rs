//! The player's progress in Heist: stars, which rooms are unlocked, and the daily streak. A room's
//! *par* is the fewest turns that win it.

use super::{RoomId, RoomNumber};
use crate::rules::{
    day::Day,
    records::{MAX_STARS, Records, stars_as_text},
};

/// This many unwon rooms are unlocked at once, so that one hard room never blocks the player.
const UNLOCKED_AT_ONCE: usize = 3;
const KEY_PREFIX: &str = "room ";

/// How a room was won. Winning earns one star, using no hint another, and making par a third.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Win {
    pub without_hints: bool,
    /// `None` if the room has too many positions for the solver to find its par.
    pub turns_over_par: Option<usize>,
}

impl Win {
    pub fn is_at_par(self) -> bool {
        self.turns_over_par == Some(0)
    }

    pub fn stars(self) -> u8 {
        1 + u8::from(self.without_hints) + u8::from(self.is_at_par())
    }

    /// Tells the player how to earn another star. `best_stars` already includes this win.
    pub fn next_star(self, best_stars: u8) -> Option<&'static str> {
        match (best_stars, self.turns_over_par) {
            (1, None) => Some("Win it without a hint for a second star."),
            (1, Some(_)) => Some("Win it at par, or without a hint, for a second star."),
            (2, Some(0)) => Some("Play again without a hint for the last star."),
            (2, Some(_)) if self.without_hints => Some("Win it at par for the last star."),
            (2, Some(_)) => Some("Win it at par and without a hint for the last star."),
            _ => None,
        }
    }
}

/// Where the player goes on to from a win.
pub enum AfterWin {
    Room(RoomNumber),
    Epilogue,
    Map,
    Editor,
}

fn record_key(id: RoomId) -> String {
    format!("{KEY_PREFIX}{id}")
}

impl Records {
    pub fn after_win(&self, id: RoomId) -> AfterWin {
        match id {
            RoomId::Daily(_) | RoomId::Shelved(_) => AfterWin::Map,
            RoomId::Draft => AfterWin::Editor,
            RoomId::Campaign(RoomNumber::LAST) => AfterWin::Epilogue,
            RoomId::Campaign(number) => {
                self.room_after(number).map_or(AfterWin::Epilogue, AfterWin::Room)
            }
        }
    }

    pub fn stars_in_room(&self, id: impl Into<RoomId>) -> u8 {
        self.stars_for(&record_key(id.into()))
    }

    pub fn add_room_stars(&mut self, id: impl Into<RoomId>, stars: u8) {
        self.add_stars(record_key(id.into()), stars);
    }

    pub fn has_won_any_room(&self) -> bool {
        self.stars.keys().any(|key| key.starts_with(KEY_PREFIX))
    }

    /// Adds up the stars of the campaign's rooms.
    pub fn room_stars(&self) -> usize {
        RoomNumber::all().map(|number| usize::from(self.stars_in_room(number))).sum()
    }

    /// The rooms that are unlocked and not yet won.
    pub fn rooms_to_win(&self) -> impl Iterator<Item = RoomNumber> {
        RoomNumber::all().filter(|&number| self.stars_in_room(number) == 0).take(UNLOCKED_AT_ONCE)
    }

    pub fn is_room_unlocked(&self, id: RoomId, today: Day) -> bool {
        match id {
            _ if self.stars_in_room(id) > 0 => true,
            RoomId::Campaign(number) => self.rooms_to_win().any(|other| other == number),
            RoomId::Daily(day) => day <= today,
            RoomId::Shelved(_) | RoomId::Draft => true,
        }
    }

    /// The next room to win after `number`, or else the first that was passed over.
    pub fn room_after(&self, number: RoomNumber) -> Option<RoomNumber> {
        self.rooms_to_win().find(|&other| other > number).or(self.rooms_to_win().next())
    }

    /// Days in a row on which that day's room was won.
    pub fn room_streak(&self, today: Day) -> usize {
        Self::streak_in(&self.daily_rooms, today)
    }

    pub fn best_room_streak(&self) -> usize {
        let days = Vec::from_iter(&self.daily_rooms);
        days.chunk_by(|day, next| day.after() == **next).map(<[_]>::len).max().unwrap_or(0)
    }

    /// A square for each day of the week up to `last`: gold for three stars, and black for no win.
    fn week_as_squares(&self, last: Day) -> String {
        let square = |day| match self.stars_in_room(RoomId::Daily(day)) {
            0 => '⬛',
            MAX_STARS => '🟨',
            _ => '🟧',
        };
        last.week().into_iter().take(last.weekday() + 1).map(square).collect()
    }

    /// Returns a line to share once the day's room is won. It omits the turns, as par is a clue.
    pub fn daily_room_result(&self, day: Day, win: Option<Win>) -> Option<String> {
        let best_stars = self.stars_in_room(RoomId::Daily(day));
        let stars = stars_as_text(win.map_or(best_stars, Win::stars));
        let mut parts = vec![format!("Hot Trail, {}'s room {day}: {stars}", day.weekday_name())];
        if let Some(win) = win {
            parts.push(if win.without_hints { "no hint" } else { "with a hint" }.to_owned());
            parts.extend(win.turns_over_par.map(|over| match over {
                0 => "at par".to_owned(),
                over => format!("par +{over}"),
            }));
        }
        parts.push(match self.room_streak(day) {
            _ if !self.daily_rooms.contains(&day) => "played on another day".to_owned(),
            days => format!("streak {days} {}", self.week_as_squares(day)),
        });
        (best_stars > 0).then(|| parts.join(", "))
    }
}
