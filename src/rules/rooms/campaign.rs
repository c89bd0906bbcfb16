//! The rooms of the campaign, which are data in `assets/rooms.toml`, and the player's way through.

use std::{str::FromStr, sync::LazyLock};

use serde::Deserialize;

use super::{Room, RoomId};
use crate::rules::{grid::Direction, records::Records, typed::Expected};

/// So that one hard room never blocks the way.
const OPEN_AT_ONCE: usize = 3;

#[derive(Deserialize)]
pub struct Chapter {
    pub name: String,
    #[serde(rename = "room")]
    pub puzzles: Vec<Puzzle>,
}

#[derive(Deserialize)]
pub struct Puzzle {
    pub name: String,
    pub par: usize,
    /// The first hint, which points at the idea without giving the moves.
    pub idea: String,
    /// A line of teaching, written on the board.
    pub lesson: Option<String>,
    #[serde(rename = "rows")]
    pub room: Room,
}

#[derive(Deserialize)]
struct Campaign {
    chapter: Vec<Chapter>,
}

#[expect(clippy::expect_used, reason = "the file is built in, and the tests read it")]
static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/rooms.toml")).expect("assets/rooms.toml is valid")
});

pub fn chapters() -> &'static [Chapter] {
    &CAMPAIGN.chapter
}

/// A room of the campaign, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomNumber(u8);

impl RoomNumber {
    pub const FIRST: Self = Self(1);
    const PER_CHAPTER: u8 = 6;
    pub const LAST: Self = Self(4 * Self::PER_CHAPTER);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// The index of its chapter, and its place there.
    pub fn place(self) -> (usize, usize) {
        (((self.0 - 1) / Self::PER_CHAPTER).into(), ((self.0 - 1) % Self::PER_CHAPTER).into())
    }

    pub fn puzzle(self) -> &'static Puzzle {
        let (chapter, place) = self.place();
        &chapters()[chapter].puzzles[place]
    }

    pub fn title(self) -> String {
        format!("{}. {}", self.0, self.puzzle().name)
    }

    /// The next room on a map with a row for each chapter, or this one at its edge.
    pub fn beside(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        let step = dx as i8 + dy as i8 * Self::PER_CHAPTER as i8;
        self.0.checked_add_signed(step).and_then(Self::new).unwrap_or(self)
    }

    fn record_key(self) -> String {
        format!("room {}", self.0)
    }
}

impl FromStr for RoomNumber {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let number = text.trim().parse().ok().and_then(Self::new);
        number.ok_or_else(|| Expected(format!("a whole number from 1 to {}", Self::LAST.0)))
    }
}

/// Where the player goes on to from a win.
pub enum AfterWin {
    Room(RoomNumber),
    Epilogue,
    Map,
}

impl Records {
    pub fn after_win(&self, id: RoomId) -> AfterWin {
        match id.number() {
            None => AfterWin::Map,
            Some(RoomNumber::LAST) => AfterWin::Epilogue,
            Some(number) => self.room_after(number).map_or(AfterWin::Epilogue, AfterWin::Room),
        }
    }

    pub fn stars_in_room(&self, number: RoomNumber) -> u8 {
        self.stars.get(&number.record_key()).copied().unwrap_or(0)
    }

    pub fn add_room_stars(&mut self, number: RoomNumber, stars: u8) {
        self.add_stars(number.record_key(), stars);
    }

    pub fn room_stars(&self) -> usize {
        RoomNumber::all().map(|number| usize::from(self.stars_in_room(number))).sum()
    }

    /// The rooms that are open and not yet won.
    pub fn rooms_to_win(&self) -> impl Iterator<Item = RoomNumber> {
        RoomNumber::all().filter(|&number| self.stars_in_room(number) == 0).take(OPEN_AT_ONCE)
    }

    pub fn is_room_open(&self, number: RoomNumber) -> bool {
        self.stars_in_room(number) > 0 || self.rooms_to_win().any(|open| open == number)
    }

    /// The next room to win after `number`, or else the first that was passed over.
    pub fn room_after(&self, number: RoomNumber) -> Option<RoomNumber> {
        self.rooms_to_win().find(|&open| open > number).or(self.rooms_to_win().next())
    }
}
