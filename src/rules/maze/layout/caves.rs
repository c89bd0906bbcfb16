//! The `caves` layout: a cell's height is its distance from a chamber or a crooked tunnel.

use super::{
    height_map::{HeightMap, MAX_HEIGHT},
    hubs::Hubs,
};
use crate::rules::{
    grid::{Area, Direction, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

const PLOT_SIZE: Size = Size::new(9, 8);
const TUNNEL_HEIGHT: u8 = 52;
/// The height added per straight and per diagonal step: near 1 to √2, so that chambers are round.
const STRAIGHT_RISE: u8 = 20;
const DIAGONAL_RISE: u8 = 28;
/// Up to this much random height is added to each cell, to roughen the walls.
const NOISE: usize = 14;

pub fn height_map(size: MazeSize, rng: &mut SeededRng) -> HeightMap {
    let hubs = Hubs::new(size, PLOT_SIZE, rng);
    let mut heights = Grid::filled(size.get(), MAX_HEIGHT);
    let route = hubs.carve_tunnels(&mut heights, TUNNEL_HEIGHT, shuffle, rng);
    for plot in hubs.plots.values() {
        heights[plot.hub] = rng.below(usize::from(TUNNEL_HEIGHT) / 2) as u8;
    }
    distance_transform(&mut heights, size.interior());
    for height in heights.values_mut() {
        *height = height.saturating_add(rng.below(NOISE) as u8).min(MAX_HEIGHT);
    }
    HeightMap { heights, route }
}

fn shuffle(steps: &mut [Direction], rng: &mut SeededRng) {
    for last in 1..steps.len() {
        steps.swap(last, rng.below(last + 1));
    }
}

/// Lowers each cell to at most a neighbour's height plus the rise between them, in two passes.
fn distance_transform(heights: &mut Grid<u8>, interior: Area) {
    let (width, last_row) = (usize::from(heights.size().width), usize::from(interior.max.y));
    let values = heights.values_mut();
    // Reversing the grid lets the backward pass use the same code as the forward pass.
    for _ in 0..2 {
        for y in 1..=last_row {
            for index in y * width + 1..(y + 1) * width - 1 {
                let above = index - width;
                let straight = values[index - 1].min(values[above]).saturating_add(STRAIGHT_RISE);
                let diagonal =
                    values[above - 1].min(values[above + 1]).saturating_add(DIAGONAL_RISE);
                values[index] = values[index].min(straight).min(diagonal);
            }
        }
        values.reverse();
    }
}
