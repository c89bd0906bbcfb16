//! `caves`: the rock rises with the distance from a chamber or a crooked tunnel.

use super::{
    hubs::Hubs,
    relief::{PEAK, Relief},
};
use crate::rules::{
    grid::{Area, Direction, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

const PITCH: Size = Size::new(9, 8);
const TUNNEL: u8 = 52;
/// The rise to the next cell, straight and diagonally: near 1 to √2, so that chambers are round.
const RISE: (u8, u8) = (20, 28);
const ROUGHNESS: usize = 14;

pub fn relief(size: MazeSize, rng: &mut SeededRng) -> Relief {
    let hubs = Hubs::new(size, PITCH, rng);
    let mut heights = Grid::filled(size.get(), PEAK);
    let route = hubs.dig(&mut heights, TUNNEL, shuffle, rng);
    for plot in hubs.plots.values() {
        heights[plot.hub] = rng.below(usize::from(TUNNEL) / 2) as u8;
    }
    slope(&mut heights, size.interior());
    for height in heights.values_mut() {
        *height = height.saturating_add(rng.below(ROUGHNESS) as u8).min(PEAK);
    }
    Relief { heights, route }
}

fn shuffle(steps: &mut [Direction], rng: &mut SeededRng) {
    for last in 1..steps.len() {
        steps.swap(last, rng.below(last + 1));
    }
}

/// Lowers each cell to what its neighbours allow: a distance transform in two sweeps.
fn slope(heights: &mut Grid<u8>, interior: Area) {
    let (width, height) = (usize::from(heights.size().width), usize::from(interior.max.y));
    let values = heights.values_mut();
    // Turning the grid end for end makes the second sweep the same as the first.
    for _ in 0..2 {
        for y in 1..=height {
            for at in y * width + 1..(y + 1) * width - 1 {
                let straight = values[at - 1].min(values[at - width]).saturating_add(RISE.0);
                let diagonal =
                    values[at - width - 1].min(values[at - width + 1]).saturating_add(RISE.1);
                values[at] = values[at].min(straight).min(diagonal);
            }
        }
        values.reverse();
    }
}
