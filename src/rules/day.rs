//! Calendar days, which give every player the same daily game.

use std::{
    fmt,
    str::FromStr,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{parse::Expected, seed::Seed};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A date in UTC, held as days since 1970-01-01.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Day(u32);

impl Day {
    pub const fn after_epoch(days: u32) -> Self {
        Self(days)
    }

    /// A clock that is set before 1970 gives the first day.
    pub fn of(time: SystemTime) -> Self {
        let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self((seconds / SECONDS_PER_DAY) as u32)
    }

    pub fn before(self) -> Self {
        Self(self.0.wrapping_sub(1))
    }

    pub fn after(self) -> Self {
        Self(self.0.wrapping_add(1))
    }

    /// Negative for a day before `other`.
    pub fn days_since(self, other: Self) -> i64 {
        i64::from(self.0) - i64::from(other.0)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        // 1970-01-01 was a Thursday.
        (self.0 as usize + 3) % 7
    }

    /// Monday to Sunday, with this day among them.
    pub fn week(self) -> [Self; 7] {
        let monday = self.0.wrapping_sub(self.weekday() as u32);
        std::array::from_fn(|weekday| Self(monday.wrapping_add(weekday as u32)))
    }

    pub fn weekday_name(self) -> &'static str {
        ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
            [self.weekday()]
    }

    pub fn seed(self) -> Seed {
        Seed(self.0.into()).nth(0)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let midnight = UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * SECONDS_PER_DAY);
        f.write_str(&humantime::format_rfc3339(midnight).to_string()[.."YYYY-MM-DD".len()])
    }
}

impl FromStr for Day {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        humantime::parse_rfc3339(&format!("{text}T00:00:00Z"))
            .map(Self::of)
            .map_err(|_| Expected::new("a date as YYYY-MM-DD"))
    }
}
