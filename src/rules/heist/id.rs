//! Names a room of Heist, so that it can be opened, saved and recorded.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{NamedRoom, RoomNumber, ShelfId, campaign::Puzzle, daily_puzzle};
use crate::rules::{day::Day, parse::Expected};

/// An id is saved as it displays: `7`, `daily 2026-12-28`, `shelf 0a1b2c3d` or `draft`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum RoomId {
    Campaign(RoomNumber),
    Daily(Day),
    /// A room on the player's *shelf*, which holds those that they have made or been sent.
    Shelved(ShelfId),
    /// The editor's room, being tried.
    Draft,
}

/// What to play: a room that the game has, or ones that are new to it.
#[derive(Debug, Clone)]
pub enum Choice {
    Known(RoomId),
    Own(Vec<NamedRoom>),
}

impl RoomId {
    pub fn number(self) -> Option<RoomNumber> {
        match self {
            Self::Campaign(number) => Some(number),
            Self::Daily(_) | Self::Shelved(_) | Self::Draft => None,
        }
    }

    /// Returns `None` unless the room comes with the game.
    pub fn puzzle(self) -> Option<&'static Puzzle> {
        match self {
            Self::Campaign(number) => Some(number.puzzle()),
            Self::Daily(day) => Some(daily_puzzle(day)),
            Self::Shelved(_) | Self::Draft => None,
        }
    }

    /// Returns `None` unless the room comes with the game.
    pub fn title(self) -> Option<String> {
        match self {
            Self::Campaign(number) => Some(number.title()),
            Self::Daily(day) => Some(format!("{} {day}", day.weekday_name())),
            Self::Shelved(_) | Self::Draft => None,
        }
    }
}

impl From<RoomNumber> for RoomId {
    fn from(number: RoomNumber) -> Self {
        Self::Campaign(number)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(number) => number.get().fmt(f),
            Self::Daily(day) => write!(f, "daily {day}"),
            Self::Shelved(id) => write!(f, "shelf {id}"),
            Self::Draft => f.write_str("draft"),
        }
    }
}

impl FromStr for RoomId {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("daily", day) => day.parse().map(Self::Daily),
            ("shelf", id) => {
                id.parse().map(Self::Shelved).map_err(|_| Expected::new("a shelved room's id"))
            }
            // Version 1 of the save had one room of the player's own.
            ("own", "") => Ok(Self::Shelved(ShelfId::LEGACY)),
            ("draft", "") => Ok(Self::Draft),
            _ => text.parse().map(Self::Campaign),
        }
    }
}
