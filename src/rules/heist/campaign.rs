//! Heist's campaign: its fixed rooms, in chapters. They are data in `assets/rooms.toml`.

use std::{str::FromStr, sync::LazyLock};

use serde::Deserialize;

use super::Room;
use crate::rules::parse::Expected;

#[derive(Deserialize)]
pub struct Chapter {
    pub name: String,
    #[serde(rename = "room")]
    pub puzzles: Vec<Puzzle>,
}

#[derive(Deserialize)]
pub struct Puzzle {
    pub name: String,
    /// The fewest turns that win.
    pub par: usize,
    /// The first hint, which points at the idea without giving the moves.
    pub idea: String,
    /// A line of teaching, written on the board. Only some rooms have one.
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
    const CHAPTERS: u8 = 4;
    const PER_CHAPTER: u8 = 6;
    pub const LAST: Self = Self(Self::CHAPTERS * Self::PER_CHAPTER);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn chapter_index(self) -> usize {
        usize::from((self.0 - 1) / Self::PER_CHAPTER)
    }

    pub fn index_in_chapter(self) -> usize {
        usize::from((self.0 - 1) % Self::PER_CHAPTER)
    }

    pub fn puzzle(self) -> &'static Puzzle {
        &chapters()[self.chapter_index()].puzzles[self.index_in_chapter()]
    }

    pub fn title(self) -> String {
        format!("{}. {}", self.0, self.puzzle().name)
    }
}

impl FromStr for RoomNumber {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let number = text.trim().parse().ok().and_then(Self::new);
        number.ok_or_else(|| Expected(format!("a whole number from 1 to {}", Self::LAST.0)))
    }
}
