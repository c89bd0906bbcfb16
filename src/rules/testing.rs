//! Generators and reference searches shared by the property tests.

use std::collections::{HashMap, VecDeque};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    grid::{Cell, Grid, Size},
    maze::{Cost, Density, Layout, Maze, MazeSize, Recipe},
    seed::Seed,
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// One seed's recipes at every density in every layout.
pub fn every_recipe(width: u16, height: u16, seed: u64) -> impl Iterator<Item = Recipe> {
    let size = MazeSize::new(width, height).unwrap();
    Layout::ALL.iter().flat_map(move |&layout| {
        let densities = (0..=100).filter_map(Density::new);
        densities.map(move |density| Recipe { size, density, layout, seed: Seed(seed) })
    })
}

/// Mazes as they might be drawn or opened: any walls, ends anywhere, often no outer wall.
pub fn any_maze() -> impl Strategy<Value = Maze> {
    (2..14_u16, 1..12_u16, 0.0..0.6).prop_flat_map(|(width, height, share)| {
        let size = Size::new(width, height);
        let count = size.cell_count();
        let walls = prop::collection::vec(prop::bool::weighted(share), count);
        let goal_offsets = prop::collection::vec(1..count, 1..4);
        (walls, 0..count, goal_offsets).prop_map(move |(walls, start, offsets)| {
            let walls = Grid::from_fn(size, |cell| walls[size.index_of(cell)]);
            let goals = offsets.into_iter().map(|offset| size.cell_at((start + offset) % count));
            Maze::new(walls, size.cell_at(start), goals.collect())
        })
    })
}

/// Mazes as [`any_maze`] gives them, two in three of them with costs.
pub fn any_maze_with_costs() -> impl Strategy<Value = Maze> {
    let cost = prop_oneof![4 => Just(1), 3 => 1..10_u8, 1 => 1..100_u8];
    (any_maze(), prop::collection::vec(cost, 14 * 12), 0..3).prop_map(|(maze, costs, roll)| {
        let size = maze.size();
        let costs = Grid::from_fn(size, |cell| Cost::new(costs[size.index_of(cell)]).unwrap());
        if roll == 0 { maze } else { maze.with_costs(costs) }
    })
}

/// A plain breadth-first search that shares no code with the game's own.
pub fn reachable(from: Cell, is_open: impl Fn(Cell) -> bool) -> HashMap<Cell, usize> {
    let mut distances = HashMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(cell @ Cell { x, y }) = queue.pop_front() {
        for (x, y) in [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))] {
            let next = Cell::new(x, y);
            if is_open(next) && !distances.contains_key(&next) {
                distances.insert(next, distances[&cell] + 1);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Steps from `from` to the nearest cheese, by [`reachable`].
pub fn true_distance(maze: &Maze, from: Cell) -> Option<usize> {
    let distances = reachable(from, |cell| maze.is_open(cell));
    maze.goals().iter().filter_map(|goal| distances.get(goal).copied()).min()
}
