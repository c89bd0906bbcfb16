//! A room with the name that its maker gave it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Room;
use crate::rules::{parse::Expected, wording::is_control};

/// One line of text, which is never empty and has no run of spaces.
#[derive(Debug, Clone, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct RoomName(String);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedRoom {
    pub name: RoomName,
    pub room: Room,
}

impl NamedRoom {
    /// A room to show to someone who has none to paste.
    #[expect(clippy::expect_used, reason = "the tests read it")]
    pub fn example() -> Self {
        let rows = "########\n#####.C#\n####@.##\n#$#M..##\n#...#..#\n########";
        Self { name: RoomName::fitting("An example"), room: rows.parse().expect("it is a room") }
    }
}

impl RoomName {
    pub const MAX_CHARACTERS: usize = 40;

    /// Makes a name from as much of `text` as fits, or gives the default name if nothing is left.
    pub fn fitting(text: &str) -> Self {
        let kept = text.trim().chars().filter(|&symbol| !is_control(symbol));
        String::from_iter(kept.take(Self::MAX_CHARACTERS)).parse().unwrap_or_default()
    }

    /// Splits "Trap 2" into "Trap" and 2. A name with no number at its end counts as number 1.
    pub fn stem_and_number(&self) -> (&str, u16) {
        let numbered = self.0.rsplit_once(' ');
        numbered.and_then(|(stem, end)| Some((stem, end.parse().ok()?))).unwrap_or((&self.0, 1))
    }

    /// The name to try when this one is taken: "Trap 2" after "Trap", and then "Trap 3".
    pub fn successor(&self) -> Self {
        let (stem, number) = self.stem_and_number();
        let end = format!(" {}", u32::from(number) + 1);
        let start: String = stem.chars().take(Self::MAX_CHARACTERS - end.len()).collect();
        Self(start.trim_end().to_owned() + &end)
    }

    /// The start that this name shares with all its successors, which may have cut it short.
    pub fn shared_start(&self) -> String {
        let kept = Self::MAX_CHARACTERS - format!(" {}", u16::MAX).len();
        let start: String = self.stem_and_number().0.chars().take(kept).collect();
        // A number that is cut in two, or too large to count on from, is left in the stem.
        start.trim_end_matches(|symbol: char| symbol == ' ' || symbol.is_ascii_digit()).to_owned()
    }
}

impl Default for RoomName {
    fn default() -> Self {
        Self("Your own room".to_owned())
    }
}

impl fmt::Display for RoomName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for RoomName {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let most = Self::MAX_CHARACTERS;
        if (1..=most).contains(&name.chars().count()) && !name.contains(is_control) {
            Ok(Self(name))
        } else {
            Err(Expected(format!("a name of 1 to {most} printable characters")))
        }
    }
}
