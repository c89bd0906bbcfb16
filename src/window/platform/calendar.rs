//! The date, for the daily games.

use std::time::SystemTime;

use crate::rules::day::Day;

pub fn today() -> Day {
    Day::of(SystemTime::now())
}
