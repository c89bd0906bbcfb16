//! The `scatter` layout: every cell gets a random key, and the cells with the lowest keys open.

use crate::rules::{
    grid::{Cell, Grid},
    maze::{Maze, MazeSize},
    seed::SeededRng,
};

/// Keys are counted in this many bins, so that only the bin on the boundary needs sorting.
const BINS: usize = 1 << 10;

fn bin_of(key: u64) -> usize {
    (key >> (u64::BITS - BINS.ilog2())) as usize
}

pub fn build(size: MazeSize, open_count: usize, mut rng: SeededRng) -> Maze {
    let interior = size.interior();
    let entrance = Cell::new(0, rng.between(1, interior.max.y));
    let exit = Cell::new(interior.max.x + 1, rng.between(1, interior.max.y));

    // The keys are generated twice, to count them and then to open cells, which saves storing them.
    let mut counts = [0; BINS];
    let mut counting_rng = rng.clone();
    for _ in 0..interior.size().cell_count() {
        counts[bin_of(counting_rng.next_u64())] += 1;
    }
    let mut boundary = 0;
    let mut still_to_open = open_count;
    while still_to_open > counts[boundary] {
        still_to_open -= counts[boundary];
        boundary += 1;
    }

    let mut walls = Grid::filled(size.get(), true);
    let mut undecided = Vec::new();
    interior.cells().for_each(|cell| {
        let key = rng.next_u64();
        walls[cell] = bin_of(key) >= boundary;
        if bin_of(key) == boundary {
            undecided.push((key, cell));
        }
    });
    undecided.sort_unstable();
    for &(_, cell) in &undecided[..still_to_open] {
        walls[cell] = false;
    }
    Maze::new(walls, entrance, vec![exit])
}
