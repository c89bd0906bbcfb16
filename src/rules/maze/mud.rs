//! Mud, laid in patches on a maze's floor.
//!
//! The seed gives every cell a height, and the share only says how many of the lowest are mud. So
//! the patches grow and recede as the share changes.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Cost, Density, Maze};
use crate::rules::{
    grid::{Area, Cell, Grid, Size},
    parse::Expected,
    seed::{Seed, Stream},
};

/// Cells from one random height to the next, which is about the width of a patch.
const PATCH: u16 = 4;
/// How many different heights a point of the coarse lattice can have.
const HEIGHTS: usize = 256;
/// Added at random to each cell's height, to roughen the patches' edges.
const ROUGHNESS: usize = 512;

/// The share of a maze's open interior that is mud, in whole percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Mud(Density);

impl Mud {
    /// `None` above 100.
    pub fn new(percent: u8) -> Option<Self> {
        Density::new(percent).map(Self)
    }

    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        self.0.percent()
    }

    pub(crate) fn clamped(percent: i64) -> Self {
        Self(Density::clamped(percent))
    }
}

impl Default for Mud {
    fn default() -> Self {
        Self::clamped(0)
    }
}

impl fmt::Display for Mud {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Mud {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        text.parse().map(Self)
    }
}

impl Maze {
    /// The same walls, with mud in place of any costs that it had.
    pub fn with_mud(self, mud: Mud, seed: Seed) -> Self {
        if mud == Mud::default() {
            return Self { costs: None, ..self };
        }
        let heights = heights(self.size(), seed);
        // Count the cells of each height. Blending multiplies a height by `PATCH` squared.
        let mut counts = vec![0; HEIGHTS * usize::from(PATCH * PATCH) + ROUGHNESS];
        self.open_interior().for_each(|cell| counts[usize::from(heights[cell])] += 1);
        // A height's quota is how many of its cells become mud. The lowest are served first.
        let mut mud_left = mud.0.share_of(counts.iter().sum());
        let mut quotas = counts;
        for quota in &mut quotas {
            *quota = mud_left.min(*quota);
            mud_left -= *quota;
        }
        let mut costs = Grid::filled(self.size(), Cost::FLOOR);
        self.open_interior().for_each(|cell| {
            let quota = &mut quotas[usize::from(heights[cell])];
            if *quota > 0 {
                *quota -= 1;
                costs[cell] = Cost::MUD;
            }
        });
        self.with_costs(costs)
    }

    /// The share of the open interior that costs more than floor, to the nearest percent.
    pub(crate) fn mud(&self) -> Mud {
        let Some(costs) = &self.costs else { return Mud::default() };
        let costly = self.open_interior().filter(|&cell| costs[cell] > Cost::FLOOR).count();
        Mud(Density::of(costly, self.open_interior().count()))
    }

    fn open_interior(&self) -> impl Iterator<Item = Cell> {
        self.size().interior().into_iter().flat_map(Area::cells).filter(|&cell| !self.walls[cell])
    }
}

/// Random heights on a coarse lattice, blended between its points in whole numbers.
fn heights(size: Size, seed: Seed) -> Grid<u16> {
    let mut rng = seed.rng(Stream::Mud);
    let coarse = Size::new(size.width / PATCH + 2, size.height / PATCH + 2);
    let lattice = Grid::from_fn(coarse, |_| rng.below(HEIGHTS) as u16);
    Grid::from_fn(size, |Cell { x, y }| {
        let corner = Cell::new(x / PATCH, y / PATCH);
        let blend_row = |dy| {
            lattice[corner.shifted(0, dy)] * (PATCH - x % PATCH)
                + lattice[corner.shifted(1, dy)] * (x % PATCH)
        };
        let blended = blend_row(0) * (PATCH - y % PATCH) + blend_row(1) * (y % PATCH);
        blended + rng.below(ROUGHNESS) as u16
    })
}
