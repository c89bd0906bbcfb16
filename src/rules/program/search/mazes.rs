//! The mazes in which a class's searches are judged, unless the teacher chooses others.

use crate::rules::{
    maze::{Density, Layout, MazeSize, Recipe},
    mouse_maze::MazeSource,
    search::{Method, Search, mud_to_practise},
    seed::Seed,
};

/// Open ground, where the methods part at once. In corridors they would all do the same.
fn default_recipe(seed: Seed) -> Recipe {
    let size = MazeSize::new(25, 17).unwrap_or_default();
    Recipe { size, density: Density::clamped(25), layout: Layout::Scatter, seed }
}

/// From `seed` on, with mud where costs count. Each has a way, except the last of two or more.
pub fn telling_mazes(method: Method, seed: Seed, count: usize) -> Vec<MazeSource> {
    let sources = || {
        (0..).map(move |offset| {
            MazeSource::generated(default_recipe(seed).with_seed_plus(offset))
                .with_mud(mud_to_practise(method))
        })
    };
    let has_way = |source: &MazeSource| source.maze().shortest_way().is_some();
    // A start that is walled in would test nothing.
    let is_roomy =
        |source: &MazeSource| Search::new(source.maze(), Method::BreadthFirst).examined() > 100;
    let closed = sources().filter(|source| !has_way(source) && is_roomy(source));
    let closed_count = usize::from(count > 1);
    sources().filter(has_way).take(count - closed_count).chain(closed.take(closed_count)).collect()
}
