//! `winding` and `branching`: a perfect maze at about half density. Above that its dead ends
//! fill in from their tips; below it its walls crumble from theirs.

use super::{
    relief::{PEAK, Relief},
    route::Route,
    tree::Grower,
};
use crate::rules::{
    grid::{Area, Cell, Directions, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

/// A dead end's last few nodes lie higher the nearer they are to its tip, which is this high.
const TIP: u8 = 4;
/// The height of the lowest wall.
const FOOT: u8 = TIP + 1;
/// One wall cell in this many may open early, which makes a loop.
const GAP_ODDS: usize = 7;

fn cell_of(node: Cell) -> Cell {
    Cell::new(2 * node.x + 1, 2 * node.y + 1)
}

pub fn relief(size: MazeSize, open: usize, grow: Grower, rng: &mut SeededRng) -> Relief {
    let lattice = Size::new((size.get().width - 1) / 2, (size.get().height - 1) / 2);
    let tree = grow(lattice, rng);

    let mut heights = Grid::filled(size.get(), PEAK);
    for &node in tree.order.iter().rev() {
        let (cell, back) = (cell_of(node), tree.step_into(node).opposite());
        let height = heights[cell].min(TIP);
        let (passage, parent) = (cell.step(back), cell.step(back).step(back));
        heights[cell] = height;
        heights[passage] = height;
        heights[parent] = heights[parent].min(height.saturating_sub(1));
    }
    // While the corridors alone hold enough cells, no wall opens and its height does not matter.
    if open >= 2 * lattice.cell_count() {
        crumble(&mut heights, size.interior(), rng);
    }

    let moves = tree.trunk().into_iter().map(|node| tree.step_into(node)).collect();
    Relief { heights, route: Route { row: cell_of(tree.root).y, moves, stride: 2 } }
}

/// Gives the walls heights that rise from their free ends, so that what is left still joins up.
fn crumble(heights: &mut Grid<u8>, interior: Area, rng: &mut SeededRng) {
    let mut standing = heights.map(|&height| height == PEAK);
    let mut at_least = Grid::filled(heights.size(), FOOT);
    interior.cells().for_each(|first| {
        let mut cell = first;
        while standing[cell] && interior.contains(cell) {
            let joined = Directions::matching(|side| standing[cell.step(side)]);
            if joined.count() > 1 {
                break;
            }
            let rise = if at_least[cell] == FOOT { 170 } else { 5 };
            heights[cell] = at_least[cell].saturating_add(1 + rng.below(rise) as u8).min(PEAK);
            standing[cell] = false;
            let Some(side) = joined.iter().next() else { break };
            let next = cell.step(side);
            at_least[next] = at_least[next].max(heights[cell]);
            cell = next;
        }
    });
    interior.cells().for_each(|cell| {
        let lies_between_nodes = (cell.x + cell.y) % 2 == 1;
        if lies_between_nodes && heights[cell] >= FOOT && rng.below(GAP_ODDS) == 0 {
            heights[cell] = heights[cell].min(FOOT + rng.below(150) as u8);
        }
    });
}
