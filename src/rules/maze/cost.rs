//! What it costs to enter a cell.

use std::{fmt, str::FromStr};

use super::Maze;
use crate::rules::{
    grid::{Cell, Grid},
    parse::Expected,
};

/// What a search pays to enter a cell, from 1 to 99. Mice take no notice of costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(u8);

impl Cost {
    pub const FLOOR: Self = Self(1);
    pub const MUD: Self = Self(5);
    pub const WATER: Self = Self(9);
    pub const MAX: Self = Self(99);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::MAX.0).contains(&number).then_some(Self(number))
    }

    #[inline]
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Cost {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let cost = text.trim().parse().ok().and_then(Self::new);
        cost.ok_or_else(|| Expected::new("a cost from 1 to 99"))
    }
}

impl Maze {
    /// What a search pays to enter `cell`, from 1 to 99. `None` for a wall, or outside the maze.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<u8> {
        self.is_open(cell).then(|| self.cost_of(cell).get())
    }

    /// The cost of `cell`, which must be inside the maze. A wall counts as floor.
    #[inline]
    pub(crate) fn cost_of(&self, cell: Cell) -> Cost {
        self.costs.as_ref().map_or(Cost::FLOOR, |costs| costs[cell])
    }

    /// `None` when every cell is floor.
    pub(crate) fn costs(&self) -> Option<&Grid<Cost>> {
        self.costs.as_ref()
    }

    /// The same maze with `costs`, which must be of its size. Costs under walls are dropped, so
    /// that mazes which look alike compare equal.
    pub(crate) fn with_costs(mut self, mut costs: Grid<Cost>) -> Self {
        for (cost, &is_wall) in costs.values_mut().iter_mut().zip(self.walls.values()) {
            *cost = if is_wall { Cost::FLOOR } else { *cost };
        }
        self.costs = Some(costs);
        self.drop_costs_if_all_floor();
        self
    }

    pub(super) fn drop_costs_if_all_floor(&mut self) {
        self.costs.take_if(|costs| costs.values().iter().all(|&cost| cost == Cost::FLOOR));
    }
}
