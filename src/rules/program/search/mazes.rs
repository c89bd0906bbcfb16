//! The mazes in which a class's searches are judged.

use crate::rules::{
    maze::{Density, Layout, MazeSize, Recipe},
    mouse_maze::{MazeSource, Origin},
    search::{Method, Search, mud_to_practise},
    seed::Seed,
};

/// The search for suitable mazes gives up after this many cells, or this many spare mazes.
const MAX_CELLS_TRIED: usize = 20_000_000;
const MAX_SPARE_MAZES: usize = 3000;

/// Open ground, where the methods part at once, with mud where costs count. In corridors they
/// would all do the same.
pub fn open_ground(method: Method, seed: Seed) -> MazeSource {
    let size = MazeSize::new(25, 17).unwrap_or_default();
    let recipe = Recipe { size, density: Density::clamped(25), layout: Layout::Scatter, seed };
    MazeSource::generated(recipe).with_mud(mud_to_practise(method))
}

/// Mazes like `first`, from its seed on. As far as such mazes can be found, each has a way except
/// the last of two or more.
pub fn telling_mazes(first: &MazeSource, count: usize) -> Vec<MazeSource> {
    let cells = first.size().cell_count();
    let tries = count + (MAX_CELLS_TRIED / cells).min(MAX_SPARE_MAZES);
    let sources =
        || (0..).map(|offset| first.with_recipe(first.recipe().with_seed_plus(offset))).take(tries);
    let has_way = |source: &MazeSource| source.maze().shortest_way().is_some();
    // A start that is walled in would test nothing.
    let is_roomy = |source: &MazeSource| {
        4 * Search::new(source.maze(), Method::BreadthFirst).examined() > cells
    };
    let unmade = |source: MazeSource| source.with_origin(Origin::Generated);
    let mut mazes: Vec<_> = sources().filter(has_way).map(unmade).take(count).collect();
    if mazes.len() < count {
        return sources().take(count).collect();
    }
    if let [_, .., last] = &mut mazes[..]
        && let Some(closed) = sources().find(|source| !has_way(source) && is_roomy(source))
    {
        *last = closed;
    }
    mazes
}
