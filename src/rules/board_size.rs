//! The size of a Gold Hunt board, which both the game and the records use.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{
    grid::{Cell, Size},
    parse::Expected,
    seed::{Seed, Stream},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct BoardSize(Size);

impl BoardSize {
    const SIDES: RangeInclusive<u16> = 3..=51;
    pub const CLASSIC: Self = Self::square(11);

    pub const PRESETS: [Self; 6] = [
        Self::square(5),
        Self::square(7),
        Self::CLASSIC,
        Self::square(17),
        Self::square(31),
        Self::square(51),
    ];

    const fn square(side: u16) -> Self {
        Self(Size::new(side, side))
    }

    pub fn get(self) -> Size {
        self.0
    }

    /// The next larger preset, or after the largest, the smallest.
    pub fn next_preset(self) -> Self {
        let larger = Self::PRESETS.into_iter().find(|preset| preset.0.width > self.0.width);
        larger.unwrap_or(Self::PRESETS[0])
    }

    pub fn start(self) -> Cell {
        self.0.centre()
    }

    /// The cell that `seed` hides the gold in: any but the start, each equally likely.
    pub fn hide_gold(self, seed: Seed) -> Cell {
        let index = seed.rng(Stream::Gold).below(self.0.cell_count() - 1);
        let is_before_start = index < self.0.index_of(self.start());
        self.0.cell_at(if is_before_start { index } else { index + 1 })
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for BoardSize {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        Size::parse(text, Self::SIDES).map(Self)
    }
}
