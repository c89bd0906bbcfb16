//! The parameters that a game of Blackout is made from.

use serde::{Deserialize, Serialize};

use crate::rules::{
    grid::Cell,
    maze::{Maze, Recipe, UNREACHABLE},
    seed::Stream,
};

/// Fetching a pot adds at least this many steps to a shortest way out.
const MIN_DETOUR: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    #[serde(flatten)]
    pub recipe: Recipe,
    pub pots: u8,
    pub crumbs: u8,
    #[serde(rename = "picks")]
    pub pickaxes: u8,
    /// The player's moves before the mouse reaches the cheese, if no crumb delays it.
    pub clock: u16,
    /// The median moves of a bot that follows warmer and colder.
    pub par: u16,
}

impl Plan {
    /// Returns the most moves that still earn the second star, and the third.
    pub fn star_limits(&self) -> [u32; 2] {
        [self.par.midpoint(self.clock).into(), self.par.into()]
    }

    /// Places the pots away from the entrance, from each other, and from any shortest way out.
    pub(super) fn bury_pots(&self, maze: &Maze) -> Option<Vec<Cell>> {
        let from_start = maze.distances(&[maze.start()]);
        let from_exit = maze.distances(maze.goals());
        let shortest = from_exit[maze.start()];
        let is_off_the_way = |&cell: &Cell| {
            let is_reachable = from_start[cell] != UNREACHABLE && from_exit[cell] != UNREACHABLE;
            is_reachable && from_start[cell] + from_exit[cell] >= shortest + MIN_DETOUR
        };
        let mut rng = self.recipe.seed.rng(Stream::Gold);
        let min_spacing = u32::from(maze.width()) / 3;
        let mut spots: Vec<_> = maze.size().cells().filter(is_off_the_way).collect();
        let mut previous = maze.start();
        let mut pots = Vec::new();
        for _ in 0..self.pots {
            spots.retain(|spot| spot.distance(previous) >= min_spacing);
            previous = *spots.get(rng.below(spots.len()))?;
            pots.push(previous);
        }
        Some(pots)
    }
}
