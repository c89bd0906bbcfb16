//! Costs and estimates as whole numbers, so that equal sums tie exactly on every platform.

use std::{fmt, ops};

/// A cost so far, an estimate, or a sum of them, in fixed point: [`Self::STRAIGHT`] stands for 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance(pub(crate) u64);

impl Distance {
    // The ratio of these two is so near to √2 that sums of up to two million diagonals keep their
    // true order. In the largest and dearest maze, a thousand times any sum still fits.
    pub const STRAIGHT: Self = Self(2_744_210);
    pub const DIAGONAL: Self = Self(3_880_899);

    pub fn steps(count: u32) -> Self {
        Self::STRAIGHT * count
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// The distance in straight steps, or `None` unless that is a whole number.
    pub fn whole(self) -> Option<u64> {
        self.0.is_multiple_of(Self::STRAIGHT.0).then_some(self.0 / Self::STRAIGHT.0)
    }
}

impl ops::Add for Distance {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::Mul<u32> for Distance {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

/// With the decimals that are asked for, or else two, but no zeros at the end.
impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scale = 10_f64.powi(f.precision().unwrap_or(2) as i32);
        write!(f, "{}", (self.to_f64() * scale).round() / scale)
    }
}

/// A whole number has no decimal point.
impl serde::Serialize for Distance {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => to.serialize_u64(whole),
            None => to.serialize_f64(self.to_f64()),
        }
    }
}
