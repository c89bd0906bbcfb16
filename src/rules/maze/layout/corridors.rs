//! The `winding` and `branching` layouts: corridors along a spanning tree.
//!
//! At about half density the result is a perfect maze. At higher densities dead ends are filled in
//! from their tips, and at lower ones walls are removed from their free ends.

use super::{
    height_map::{HeightMap, MAX_HEIGHT},
    route::Route,
    tree::TreeBuilder,
};
use crate::rules::{
    grid::{Area, Cell, Directions, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

/// The height of a dead end's tip. The nodes before it are each one lower, so the tip opens last.
const DEAD_END_HEIGHT: u8 = 4;
/// Above every corridor, so that walls open only after all the corridors have.
const MIN_WALL_HEIGHT: u8 = DEAD_END_HEIGHT + 1;
/// One wall cell in this many may open early, which makes a loop.
const GAP_ODDS: usize = 7;
/// The range of the random height of such a gap, above the lowest wall.
const GAP_HEIGHT_RANGE: usize = 150;
/// The range of the random rise at a wall's free end, and at each cell further along the wall.
const FREE_END_RISE: usize = 170;
const ALONG_WALL_RISE: usize = 5;

/// The tree's nodes lie on the cells at odd coordinates, with passages or walls between them.
fn cell_of(node: Cell) -> Cell {
    Cell::new(2 * node.x + 1, 2 * node.y + 1)
}

/// Gives each cell a height. The lowest `open_count` cells will be opened.
pub fn height_map(
    size: MazeSize,
    open_count: usize,
    build_tree: TreeBuilder,
    rng: &mut SeededRng,
) -> HeightMap {
    let lattice = Size::new((size.get().width - 1) / 2, (size.get().height - 1) / 2);
    let tree = build_tree(lattice, rng);

    let mut heights = Grid::filled(size.get(), MAX_HEIGHT);
    // Children come before their parents, so that heights fall from each dead end's tip.
    for &node in tree.order.iter().rev() {
        let cell = cell_of(node);
        let back = tree.step_into(node).opposite();
        let height = heights[cell].min(DEAD_END_HEIGHT);
        let passage = cell.step(back);
        let parent = passage.step(back);
        heights[cell] = height;
        heights[passage] = height;
        heights[parent] = heights[parent].min(height.saturating_sub(1));
    }
    // While the corridors alone hold enough cells, no wall opens and its height does not matter.
    let nodes_and_passages = 2 * lattice.cell_count() - 1;
    if open_count > nodes_and_passages {
        assign_wall_heights(&mut heights, size.interior(), rng);
    }

    let moves = tree.path_to_exit().into_iter().map(|node| tree.step_into(node)).collect();
    HeightMap { heights, route: Route { start_row: cell_of(tree.root).y, moves, stride: 2 } }
}

/// Gives the walls heights that rise from their free ends, so that those left still join up.
fn assign_wall_heights(heights: &mut Grid<u8>, interior: Area, rng: &mut SeededRng) {
    let mut unassigned = heights.map(|&height| height == MAX_HEIGHT);
    let mut min_height = Grid::filled(heights.size(), MIN_WALL_HEIGHT);
    interior.cells().for_each(|first| {
        // From a wall's free end, follow the wall as far as its next junction.
        let mut cell = first;
        while unassigned[cell] && interior.contains(cell) {
            let wall_sides = Directions::matching(|side| unassigned[cell.step(side)]);
            if wall_sides.count() > 1 {
                break;
            }
            let rise_range =
                if min_height[cell] == MIN_WALL_HEIGHT { FREE_END_RISE } else { ALONG_WALL_RISE };
            heights[cell] =
                min_height[cell].saturating_add(1 + rng.below(rise_range) as u8).min(MAX_HEIGHT);
            unassigned[cell] = false;
            let Some(side) = wall_sides.iter().next() else { break };
            let next = cell.step(side);
            min_height[next] = min_height[next].max(heights[cell]);
            cell = next;
        }
    });
    // Lower a few walls between nodes, so that loops open early.
    interior.cells().for_each(|cell| {
        let lies_between_nodes = (cell.x + cell.y) % 2 == 1;
        if lies_between_nodes && heights[cell] >= MIN_WALL_HEIGHT && rng.below(GAP_ODDS) == 0 {
            heights[cell] = heights[cell].min(MIN_WALL_HEIGHT + rng.below(GAP_HEIGHT_RANGE) as u8);
        }
    });
}
