//! Which room is meant.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::RoomNumber;
use crate::rules::typed::Expected;

/// It is stored as its number, or as `own`.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub enum RoomId {
    Campaign(RoomNumber),
    /// The room that the player last opened from a file or pasted.
    Own,
}

impl RoomId {
    pub fn number(self) -> Option<RoomNumber> {
        match self {
            Self::Campaign(number) => Some(number),
            Self::Own => None,
        }
    }

    pub fn title(self) -> String {
        self.number().map_or("Your own room".to_owned(), RoomNumber::title)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Campaign(number) => number.get().fmt(f),
            Self::Own => f.write_str("own"),
        }
    }
}

impl FromStr for RoomId {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        if text == "own" { Ok(Self::Own) } else { text.parse().map(Self::Campaign) }
    }
}
