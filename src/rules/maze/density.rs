//! Wall density, as a checked percentage.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::rules::parse::Expected;

/// The share of a maze's interior that is wall, in whole percent.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
pub struct Density(u8);

impl Density {
    /// `None` above 100.
    pub fn new(percent: u8) -> Option<Self> {
        (percent <= 100).then_some(Self(percent))
    }

    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn clamped(percent: i64) -> Self {
        Self(percent.clamp(0, 100) as u8)
    }

    /// The share that `part` is of `whole`, to the nearest percent. It is 0 if `whole` is 0.
    pub(super) fn of(part: usize, whole: usize) -> Self {
        Self::clamped(((100 * part + whole / 2) / whole.max(1)) as i64)
    }

    /// This share of `cells`, to the nearest whole cell.
    pub(crate) fn share_of(self, cells: usize) -> usize {
        (usize::from(self.0) * cells + 50) / 100
    }
}

impl Default for Density {
    fn default() -> Self {
        Self(40)
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Density {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let text = text.trim();
        let number = text.strip_suffix('%').unwrap_or(text).trim_end();
        let density = number.parse().ok().and_then(Self::new);
        density.ok_or_else(|| Expected::new("a whole number from 0 to 100"))
    }
}
