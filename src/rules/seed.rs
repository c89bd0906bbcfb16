//! Seeds, and the random streams drawn from them.

use std::{fmt, str::FromStr};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::parse::Expected;

/// Fixes everything random about a game, on every platform and in every release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Seed(pub u64);

impl Seed {
    /// Seeds that the program generates stay below this, so that they are easy to pass on.
    const GENERATED_BELOW: u64 = 1_000_000_000;

    /// A seed from the system's entropy.
    pub(crate) fn fresh() -> Self {
        Self(rand::random_range(0..Self::GENERATED_BELOW))
    }

    /// The `n`th of a series of unrelated seeds derived from this one.
    pub(crate) fn nth(self, n: u64) -> Self {
        let base = self.rng(Stream::Series).next_u64();
        Self(Self(base.wrapping_add(n)).rng(Stream::Series).next_u64() % Self::GENERATED_BELOW)
    }

    pub(crate) fn rng(self, stream: Stream) -> SeededRng {
        const BIT_SPREADER: u64 = 0xD1B5_4A32_D192_ED03;
        let salt = (stream as u64).wrapping_mul(BIT_SPREADER);
        SeededRng(Xoshiro256PlusPlus::seed_from_u64(self.0 ^ salt))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let expected = |_| Expected(format!("a whole number from 0 to {}", u64::MAX));
        text.trim().parse().map(Self).map_err(expected)
    }
}

/// Each use of a seed has its own stream, so that one never disturbs another.
/// Changing these numbers would change what every seed generates.
#[derive(Clone, Copy)]
pub enum Stream {
    Gold = 1,
    Walls = 2,
    Mouse = 3,
    Series = 4,
    Bot = 5,
    Mud = 6,
}

/// Random numbers built on `next_u64` alone, as rand's ranges may change between its releases.
#[derive(Clone)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`; 0 when `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: u16, high: u16) -> u16 {
        low + self.below(usize::from(high - low) + 1) as u16
    }
}
