//! The structure shared by `caves` and `rooms`: hubs joined by tunnels.
//!
//! The interior is cut into rectangular plots with one hub cell in each, and the tunnels follow a
//! spanning tree of the plots.

use std::iter::repeat_n;

use super::{route::Route, tree::Tree};
use crate::rules::{
    grid::{Area, Cell, Direction, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

#[derive(Clone, Copy)]
pub struct Plot {
    /// Neighbouring plots are separated by a line of cells that belongs to neither.
    pub area: Area,
    pub hub: Cell,
}

pub struct Hubs {
    pub plots: Grid<Plot>,
    tree: Tree,
}

/// Reorders the steps of a tunnel, which come as one straight run and then another.
pub type ReorderSteps = fn(&mut [Direction], &mut SeededRng);

impl Hubs {
    /// Plots of about `plot_size` cells, dividing line included.
    pub fn new(size: MazeSize, plot_size: Size, rng: &mut SeededRng) -> Self {
        let columns = split_into_spans(size.get().width - 1, plot_size.width, rng);
        let rows = split_into_spans(size.get().height - 1, plot_size.height, rng);
        let lattice = Size::new(columns.len() as u16, rows.len() as u16);
        let plots = Grid::from_fn(lattice, |node| {
            let (left, right) = columns[usize::from(node.x)];
            let (top, bottom) = rows[usize::from(node.y)];
            let mut random_inside = |low: u16, high: u16| {
                let has_room_for_margin = high - low >= 2;
                let margin = u16::from(has_room_for_margin);
                rng.between(low + margin, high - margin)
            };
            let hub = Cell::new(random_inside(left, right), random_inside(top, bottom));
            Plot { area: Area { min: Cell::new(left, top), max: Cell::new(right, bottom) }, hub }
        });
        Self { plots, tree: Tree::depth_first(lattice, rng) }
    }

    /// Lowers every tunnel to at most `height`, and returns the route through them.
    pub fn carve_tunnels(
        &self,
        heights: &mut Grid<u8>,
        height: u8,
        reorder: ReorderSteps,
        rng: &mut SeededRng,
    ) -> Route {
        let mut carve_between = |from: Cell, to: Cell| {
            let mut steps = l_shaped_path(from, to);
            reorder(&mut steps, rng);
            for cell in from.along(steps.iter().copied()).chain([from]) {
                heights[cell] = heights[cell].min(height);
            }
            steps
        };
        let hub = |node| self.plots[node].hub;
        let first = hub(self.tree.root);
        let mut moves = carve_between(Cell::new(1, first.y), first);
        let mut on_route = Grid::filled(self.plots.size(), false);
        for node in self.tree.path_to_exit() {
            on_route[node] = true;
            moves.extend(carve_between(hub(self.tree.parent(node)), hub(node)));
        }
        for &node in self.tree.order.iter().filter(|&&node| !on_route[node]) {
            carve_between(hub(self.tree.parent(node)), hub(node));
        }
        Route { start_row: first.y, moves, stride: 1 }
    }
}

/// Cuts `0..=length` at both ends and about every `spacing` cells, and returns the first and last
/// cell of each span between the cuts.
fn split_into_spans(length: u16, spacing: u16, rng: &mut SeededRng) -> Vec<(u16, u16)> {
    let count = ((length + spacing / 2) / spacing).max(1);
    let mut spans = Vec::with_capacity(count.into());
    let mut previous_cut = 0;
    for number in 1..=count {
        let even_cut = (u32::from(length) * u32::from(number) / u32::from(count)) as u16;
        let next_cut =
            if number == count { length } else { rng.between(even_cut - 1, even_cut + 1) };
        spans.push((previous_cut + 1, next_cut - 1));
        previous_cut = next_cut;
    }
    spans
}

/// The steps from `from` to `to`, the shorter run first.
fn l_shaped_path(from: Cell, to: Cell) -> Vec<Direction> {
    let horizontal = if to.x > from.x { Direction::East } else { Direction::West };
    let vertical = if to.y > from.y { Direction::South } else { Direction::North };
    let mut runs = [
        repeat_n(horizontal, from.x.abs_diff(to.x).into()),
        repeat_n(vertical, from.y.abs_diff(to.y).into()),
    ];
    runs.sort_by_key(ExactSizeIterator::len);
    runs.into_iter().flatten().collect()
}
