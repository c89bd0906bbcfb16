//! How many moves and how much time a user's program is allowed before it is ended.

use std::{fmt, num::NonZeroU64, str::FromStr, time::Duration};

use crate::rules::{maze::Maze, parse::Expected};

const MIN_DEFAULT_MOVES: u64 = 250_000;
/// The moves allowed for each square of the maze. A wall follower needs under half of this.
const DEFAULT_MOVES_A_BLOCK: u64 = 10;
const LONGEST_TIME: Duration = Duration::from_secs(24 * 3600);
/// A program that neither computes nor sends a request for this long is taken to be stuck.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most requests to move, turn or reset. `None` is a default that grows with the maze.
    pub moves: Option<NonZeroU64>,
    pub time: TimeLimit,
}

impl Limits {
    pub fn moves_in(self, maze: &Maze) -> u64 {
        let by_size = DEFAULT_MOVES_A_BLOCK * maze.size().cell_count() as u64;
        self.moves.map_or(by_size.max(MIN_DEFAULT_MOVES), NonZeroU64::get)
    }
}

/// The processor time that a whole run may use. It is shown in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeLimit(pub Duration);

impl Default for TimeLimit {
    fn default() -> Self {
        Self(Duration::from_secs(60))
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0.as_secs_f64())
    }
}

impl FromStr for TimeLimit {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let time = match text.trim().parse() {
            Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
            Err(_) => humantime::parse_duration(text.trim()).ok(),
        };
        let time = time.filter(|time| !time.is_zero() && *time <= LONGEST_TIME);
        time.map(Self).ok_or_else(|| {
            Expected::new("seconds, over 0 and up to a day, such as 10, 0.5 or 2min")
        })
    }
}
