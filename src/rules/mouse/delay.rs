//! The pause between a mouse's steps, and how it is typed.

use std::{fmt, str::FromStr, time::Duration};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rules::parse::{Expected, whole_thousandths};

/// The mouse's pause between steps, in milliseconds. Zero means as fast as it can go.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Delay(u16);

/// The delays that the keys step through, in milliseconds.
const PRESETS: [u16; 12] = [0, 5, 10, 25, 50, 100, 150, 250, 500, 1000, 2500, 5000];

impl Delay {
    pub const MAX_MILLIS: u16 = 5000;

    /// At this delay, a player who takes three right steps a second beats every mouse.
    pub const AGAINST_A_PLAYER: Self = Self(400);

    pub fn clamped(millis: i64) -> Self {
        Self(millis.clamp(0, Self::MAX_MILLIS.into()) as u16)
    }

    /// The next shorter preset, or the same delay if there is none.
    pub fn shorter(self) -> Self {
        PRESETS.into_iter().rfind(|&millis| millis < self.0).map_or(self, Self)
    }

    pub fn longer(self) -> Self {
        PRESETS.into_iter().find(|&millis| millis > self.0).map_or(self, Self)
    }

    pub fn millis(self) -> u16 {
        self.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_millis(self.0.into())
    }
}

impl Default for Delay {
    fn default() -> Self {
        Self(150)
    }
}

impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}ms", self.0)
    }
}

impl FromStr for Delay {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let text = text.trim().to_lowercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let millis = match unit {
            "" | "ms" => number.trim().parse::<u16>().ok().map(u32::from),
            "s" | "sec" => number.trim().parse().ok().and_then(whole_thousandths),
            _ => None,
        };
        match millis {
            Some(millis) if millis <= Self::MAX_MILLIS.into() => Ok(Self(millis as u16)),
            _ => Err(Expected::new("0 to 5000 whole milliseconds, such as 150, 200ms or 0.5s")),
        }
    }
}
