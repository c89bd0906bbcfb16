//! `scatter`: every cell draws a lot, and the lowest lots are open.

use crate::rules::{
    grid::{Cell, Grid},
    maze::{Maze, MazeSize},
    seed::SeededRng,
};

/// Lots are counted in this many bins, so that only the bin on the boundary needs sorting.
const BINS: usize = 1 << 10;

fn bin_of(lot: u64) -> usize {
    (lot >> (u64::BITS - BINS.ilog2())) as usize
}

pub fn build(size: MazeSize, open: usize, mut rng: SeededRng) -> Maze {
    let interior = size.interior();
    let entrance = Cell::new(0, rng.between(1, interior.max.y));
    let exit = Cell::new(interior.max.x + 1, rng.between(1, interior.max.y));

    let mut counts = [0; BINS];
    let mut rehearsal = rng.clone();
    for _ in 0..interior.size().cell_count() {
        counts[bin_of(rehearsal.next_u64())] += 1;
    }
    let (mut boundary, mut still_to_open) = (0, open);
    while still_to_open > counts[boundary] {
        still_to_open -= counts[boundary];
        boundary += 1;
    }

    let mut walls = Grid::filled(size.get(), true);
    let mut undecided = Vec::new();
    interior.cells().for_each(|cell| {
        let lot = rng.next_u64();
        walls[cell] = bin_of(lot) >= boundary;
        if bin_of(lot) == boundary {
            undecided.push((lot, cell));
        }
    });
    undecided.sort_unstable();
    for &(_, cell) in &undecided[..still_to_open] {
        walls[cell] = false;
    }
    Maze::new(walls, entrance, vec![exit])
}
