//! Chooses the mazes in which a class's searches are judged, so that every known slip shows.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    SearchTask,
    slips::{Slip, SlippedSearch, Ties},
};
use crate::rules::{
    grid::{Cell, Grid},
    maze::{Cost, Density, Layout, Maze, MazeSize, Recipe},
    mouse_maze::MazeSource,
    search::{Judge, Method, Moves, Search, Strategy, mud_to_practise},
    seed::{Seed, Stream},
};

/// The search for suitable mazes gives up after this many cells.
const MAX_CELLS_TRIED: usize = 12_000_000;
/// In each ten mazes, so many show every slip in every order of ties.
const TELLING_IN_TEN: usize = 4;
/// With floor at 1 and mud at 5, a cheaper way to a waiting cell turns up in A* only through a tie,
/// so some orders of ties would hide every slip in lowering. An even cost ends that.
const EVEN_MUD: u8 = 2;

/// A generated maze, as one of a class's is set.
#[derive(Clone)]
pub struct SetMaze {
    pub generated: MazeSource,
    pub moves: Moves,
    /// A door has one neighbour, so a cheese in it could never be reached in a cheaper second way.
    pub cheese: Option<Cell>,
    pub mud_cost: Option<Cost>,
}

pub struct ChosenMazes {
    pub mazes: Vec<SetMaze>,
    /// False if the mazes that were asked for cannot show every slip, as corridors cannot.
    pub show_every_slip: bool,
}

impl SetMaze {
    pub fn source(&self) -> MazeSource {
        let unmade = self.generated.with_recipe(self.generated.recipe());
        if self.cheese.is_none() && self.mud_cost.is_none() {
            unmade
        } else {
            unmade.with_maze(self.maze())
        }
    }

    fn maze(&self) -> Arc<Maze> {
        let mut maze = self.generated.maze().clone();
        if let Some(cheese) = self.cheese {
            Arc::make_mut(&mut maze).move_nearest_goal(cheese, cheese);
        }
        if let Some(mud) = self.mud_cost {
            let cost = |cell| if maze.cost_of(cell) == Cost::MUD { mud } else { Cost::FLOOR };
            let costs = Grid::from_fn(maze.size(), cost);
            maze = Arc::unwrap_or_clone(maze).with_costs(costs).into();
        }
        maze
    }
}

/// Open ground, where the methods part at once, with mud where costs count. In corridors they
/// would all do the same.
pub fn open_ground(method: Method, seed: Seed) -> MazeSource {
    let size = MazeSize::new(25, 17).unwrap_or_default();
    let recipe = Recipe { size, density: Density::clamped(25), layout: Layout::Scatter, seed };
    MazeSource::generated(recipe).with_mud(mud_to_practise(method))
}

/// Mazes like `first`, whose seeds are drawn from its seed. As far as such mazes can be found, the
/// plain ones come first, then those that show every slip, and last of two or more one with no way.
pub fn choose_mazes(
    first: &MazeSource,
    strategy: Strategy,
    moves: Moves,
    count: usize,
) -> ChosenMazes {
    let cells = first.size().cell_count();
    let tries = count + MAX_CELLS_TRIED / cells;
    let plain = |series: u64| {
        let seeds =
            (0..tries as u64).map(move |number| first.recipe().seed.nth(3 * number + series));
        seeds.map(move |seed| {
            let generated = first.with_recipe(Recipe { seed, ..first.recipe() });
            SetMaze { generated, moves, cheese: None, mud_cost: None }
        })
    };
    let has_way = |set: &SetMaze| set.generated.maze().shortest_way().is_some();
    // A start that is walled in would test nothing.
    let is_roomy = |set: &SetMaze| {
        4 * Search::new(set.generated.maze(), Method::BreadthFirst).examined() > cells
    };
    let unmade = |set: SetMaze| SetMaze {
        generated: set.generated.with_recipe(set.generated.recipe()),
        ..set
    };

    let wanted = (TELLING_IN_TEN * count).div_ceil(10);
    let candidates = plain(0).filter_map(|set| made_harder(set, strategy));
    let telling: Vec<_> =
        candidates.filter(|set| shows_every_slip(set, strategy)).take(wanted).collect();
    let closed =
        plain(1).take(if count > 1 { tries } else { 0 }).find(|set| !has_way(set) && is_roomy(set));
    let plain_count = count - telling.len() - closed.iter().count();
    let with_way = plain(2).filter(has_way).map(unmade);
    let show_every_slip = telling.len() == wanted;
    let mazes = with_way.chain(plain(2)).take(plain_count).chain(telling).chain(closed).collect();
    ChosenMazes { mazes, show_every_slip }
}

/// With what the method's slips need in order to show. `None` if its cheese would be in a wall.
fn made_harder(mut set: SetMaze, strategy: Strategy) -> Option<SetMaze> {
    let (maze, method) = (set.generated.maze(), strategy.method());
    let is_guided = method == Method::AStar && strategy.has_estimate(set.moves);
    if matches!(method, Method::BreadthFirst | Method::Dijkstra | Method::AStar) && !is_guided {
        set.moves = Moves::Diagonal;
    }
    if is_guided && set.moves == Moves::Straight && maze.costs().is_some() {
        set.mud_cost = Cost::new(EVEN_MUD);
    }
    if Slip::of(strategy, set.moves).any(|slip| slip == Slip::TestsForCheeseOnPushing) {
        let mut rng = set.generated.recipe().seed.rng(Stream::Gold);
        let (width, height) = (maze.width(), maze.height());
        let cell = Cell::new(rng.between(2 * width / 3, width - 2), rng.between(1, height - 2));
        set.cheese = Some(maze.is_open(cell).then_some(cell)?);
    }
    Some(set)
}

fn shows_every_slip(set: &SetMaze, strategy: Strategy) -> bool {
    let task = SearchTask { maze: set.maze(), strategy: Some(strategy), moves: set.moves };
    let fails = |slip, ties| {
        let (expansions, way) =
            SlippedSearch::new(&task.maze, strategy, task.moves, slip).run(ties);
        let is_out_of_order = || {
            let mut judge = Judge::new(task.maze.clone(), task.strategy, task.moves);
            expansions.iter().any(|&cell| judge.expand(cell).is_err())
        };
        // Those two keep to the order, which is slow to judge.
        let keeps_order = matches!(slip, Slip::TestsForCheeseOnPushing | Slip::KeepsOldParent);
        way.is_none_or(|way| task.why_not_best(&way).is_some())
            || (!keeps_order && is_out_of_order())
    };
    task.maze.shortest_way().is_some()
        && Slip::of(strategy, task.moves)
            .all(|slip| Ties::VARIANTS.iter().all(|&ties| fails(slip, ties)))
}
