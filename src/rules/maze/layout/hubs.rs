//! The skeleton of `caves` and `rooms`: the interior cut into plots, with a hub in each, joined
//! by tunnels along a spanning tree.

use std::iter::repeat_n;

use super::{route::Route, tree::Tree};
use crate::rules::{
    grid::{Area, Cell, Direction, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

#[derive(Clone, Copy)]
pub struct Plot {
    /// One line of cells that belongs to neither lies between two plots.
    pub area: Area,
    pub hub: Cell,
}

pub struct Hubs {
    pub plots: Grid<Plot>,
    tree: Tree,
}

/// Reorders the steps of a tunnel, which come as one straight run and then another.
pub type Shaper = fn(&mut [Direction], &mut SeededRng);

impl Hubs {
    /// Plots of about `pitch` cells, dividing line included.
    pub fn new(size: MazeSize, pitch: Size, rng: &mut SeededRng) -> Self {
        let columns = cut(size.get().width - 1, pitch.width, rng);
        let rows = cut(size.get().height - 1, pitch.height, rng);
        let lattice = Size::new(columns.len() as u16, rows.len() as u16);
        let plots = Grid::from_fn(lattice, |node| {
            let ((left, right), (top, bottom)) =
                (columns[usize::from(node.x)], rows[usize::from(node.y)]);
            let mut inside = |low: u16, high: u16| {
                let margin = ((high - low) / 2).min(1);
                rng.between(low + margin, high - margin)
            };
            let hub = Cell::new(inside(left, right), inside(top, bottom));
            Plot { area: Area { min: Cell::new(left, top), max: Cell::new(right, bottom) }, hub }
        });
        Self { plots, tree: Tree::depth_first(lattice, rng) }
    }

    /// Lowers every tunnel to at most `height`, and returns the route through them.
    pub fn dig(
        &self,
        heights: &mut Grid<u8>,
        height: u8,
        shape: Shaper,
        rng: &mut SeededRng,
    ) -> Route {
        let mut dig_between = |from: Cell, to: Cell| {
            let mut steps = elbow(from, to);
            shape(&mut steps, rng);
            for cell in from.along(steps.iter().copied()).chain([from]) {
                heights[cell] = heights[cell].min(height);
            }
            steps
        };
        let hub = |node| self.plots[node].hub;
        let first = hub(self.tree.root);
        let mut moves = dig_between(Cell::new(1, first.y), first);
        let mut on_trunk = Grid::filled(self.plots.size(), false);
        for node in self.tree.trunk() {
            on_trunk[node] = true;
            moves.extend(dig_between(hub(self.tree.parent(node)), hub(node)));
        }
        for &node in self.tree.order.iter().filter(|&&node| !on_trunk[node]) {
            dig_between(hub(self.tree.parent(node)), hub(node));
        }
        Route { row: first.y, moves, stride: 1 }
    }
}

/// The first and last cell of each stretch between dividing lines at 0, `length` and near every `pitch`.
fn cut(length: u16, pitch: u16, rng: &mut SeededRng) -> Vec<(u16, u16)> {
    let count = ((length + pitch / 2) / pitch).max(1);
    let mut line = 0;
    let stretch = |n: u16| {
        let even = (u32::from(length) * u32::from(n) / u32::from(count)) as u16;
        let next = if n == count { length } else { rng.between(even - 1, even + 1) };
        (std::mem::replace(&mut line, next) + 1, next - 1)
    };
    (1..=count).map(stretch).collect()
}

/// The steps from `from` to `to`, the shorter run first.
fn elbow(from: Cell, to: Cell) -> Vec<Direction> {
    let mut runs = [
        repeat_n(
            if to.x > from.x { Direction::East } else { Direction::West },
            from.x.abs_diff(to.x).into(),
        ),
        repeat_n(
            if to.y > from.y { Direction::South } else { Direction::North },
            from.y.abs_diff(to.y).into(),
        ),
    ];
    runs.sort_by_key(ExactSizeIterator::len);
    runs.into_iter().flatten().collect()
}
