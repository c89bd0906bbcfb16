//! Chooses the mazes in which a class's searches are judged, so that a search with any known slip
//! (a common bug) fails in some of them.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    SearchTask,
    slipped_search::{SlippedSearch, Ties},
    slips::Slip,
};
use crate::rules::{
    grid::{Cell, Grid},
    maze::{Cost, Density, Layout, Maze, MazeSize, Recipe},
    search::{Method, Moves, Search, Strategy, mud_to_practise},
    seed::{Seed, Stream},
    source::MazeSource,
};

/// The search for suitable mazes gives up once those tried hold this many cells.
const MAX_CELLS_TRIED: usize = 12_000_000;
/// How many of each ten mazes are hard: they show every slip, in every order of ties.
const HARD_IN_TEN: usize = 4;
/// The cost of mud in A*'s hard mazes. With floor at 1 and mud at 5, A* finds a cheaper path to a
/// waiting cell only through a tie, so some orders of ties would hide the slips in lowering a cost.
/// An even cost prevents that.
const EVEN_MUD: u8 = 2;

/// A maze in which a class is judged: a generated maze, perhaps with changes that make it harder.
#[derive(Clone)]
pub struct TestMaze {
    pub generated: MazeSource,
    pub moves: Moves,
    /// The cell that the cheese is moved to, if it is moved. A cheese in the outer wall has one
    /// neighbour, so it could never be reached by a second, cheaper path.
    pub cheese: Option<Cell>,
    pub mud_cost: Option<Cost>,
}

pub struct ChosenMazes {
    pub mazes: Vec<TestMaze>,
    /// False if too few mazes of the kind asked for expose every slip, as happens with corridors.
    pub show_every_slip: bool,
}

impl TestMaze {
    pub fn source(&self) -> MazeSource {
        if self.cheese.is_none() && self.mud_cost.is_none() {
            self.generated.without_cache()
        } else {
            self.generated.with_maze(self.maze())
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

/// A maze of scattered walls, with mud if the method counts costs. The methods differ there from
/// their first steps, whereas in corridors they would all do the same.
pub fn open_ground(method: Method, seed: Seed) -> MazeSource {
    let (width, height, wall_percent) = (25, 17, 25);
    let size = MazeSize::new(width, height).unwrap_or_default();
    let recipe =
        Recipe { size, density: Density::clamped(wall_percent), layout: Layout::Scatter, seed };
    MazeSource::generated(recipe).with_mud(mud_to_practise(method))
}

/// Chooses `count` mazes like `first`, with seeds drawn from its seed. Plain mazes come first, then
/// hard ones, and last, if `count` is two or more, a closed one that has no way through. Plain
/// mazes replace any others that are not found.
pub fn choose_mazes(
    first: &MazeSource,
    strategy: Strategy,
    moves: Moves,
    count: usize,
) -> ChosenMazes {
    let tries = (count + MAX_CELLS_TRIED / first.size().cell_count()) as u64;
    let candidate = |number| {
        let recipe = Recipe { seed: first.recipe().seed.nth(number), ..first.recipe() };
        TestMaze { generated: first.with_recipe(recipe), moves, cheese: None, mud_cost: None }
    };
    // Each kind of maze takes every third seed, so that no two kinds share a maze.
    let [for_hard, mut for_closed, for_plain] =
        [0, 1, 2].map(|offset| (offset..3 * tries).step_by(3).map(&candidate));

    let hard_count = (HARD_IN_TEN * count).div_ceil(10);
    let harder = for_hard.filter_map(|test| made_harder(test, strategy));
    let hard: Vec<_> =
        harder.filter(|test| shows_every_slip(test, strategy)).take(hard_count).collect();
    let show_every_slip = hard.len() == hard_count;

    let closed = if count > 1 { for_closed.find(is_closed_but_explorable) } else { None };

    // Plain mazes fill the rest, and those with a way through are preferred.
    let plain_count = count - hard.len() - usize::from(closed.is_some());
    let uncached = |test: TestMaze| TestMaze { generated: test.generated.without_cache(), ..test };
    let with_way = for_plain.clone().filter(has_way).map(uncached);
    let plain = with_way.chain(for_plain).take(plain_count);
    ChosenMazes { mazes: plain.chain(hard).chain(closed).collect(), show_every_slip }
}

fn has_way(test: &TestMaze) -> bool {
    test.generated.maze().shortest_way().is_some()
}

/// A start that is walled in would test nothing, so over a quarter of the maze must be in reach.
fn is_closed_but_explorable(test: &TestMaze) -> bool {
    let maze = test.generated.maze();
    !has_way(test)
        && 4 * Search::new(maze, Method::BreadthFirst).examined() > maze.size().cell_count()
}

/// Adds what the method's slips need in order to show. `None` if the cheese would be in a wall.
fn made_harder(mut test: TestMaze, strategy: Strategy) -> Option<TestMaze> {
    let (maze, method) = (test.generated.maze(), strategy.method());
    let uses_estimate = method == Method::AStar && strategy.has_estimate(test.moves);
    // Without an estimate, some of these methods' slips show only with diagonals.
    if (method == Method::BreadthFirst || method.counts_costs()) && !uses_estimate {
        test.moves = Moves::Diagonal;
    }
    if uses_estimate && test.moves == Moves::Straight && maze.costs().is_some() {
        test.mud_cost = Cost::new(EVEN_MUD);
    }
    if Slip::of(strategy, test.moves).any(|slip| slip == Slip::TestsForCheeseOnPushing) {
        let mut rng = test.generated.recipe().seed.rng(Stream::Gold);
        let (width, height) = (maze.width(), maze.height());
        // The cheese moves to a random cell in the right-hand third of the interior.
        let cell = Cell::new(rng.between(2 * width / 3, width - 2), rng.between(1, height - 2));
        if !maze.is_open(cell) {
            return None;
        }
        test.cheese = Some(cell);
    }
    Some(test)
}

fn shows_every_slip(test: &TestMaze, strategy: Strategy) -> bool {
    let task = SearchTask { maze: test.maze(), strategy: Some(strategy), moves: test.moves };
    task.maze.shortest_way().is_some()
        && Slip::of(strategy, task.moves)
            .all(|slip| Ties::VARIANTS.iter().all(|&ties| is_caught(&task, strategy, slip, ties)))
}

/// Whether a search with `slip` would fail in a maze that has a way through.
fn is_caught(task: &SearchTask, strategy: Strategy, slip: Slip, ties: Ties) -> bool {
    let (expansions, way) = SlippedSearch::new(&task.maze, strategy, task.moves, slip).run(ties);
    if way.is_none_or(|way| task.why_not_best(&way).is_some()) {
        return true;
    }
    // Judging the order is slow, and these two slips never change the order.
    if matches!(slip, Slip::TestsForCheeseOnPushing | Slip::KeepsOldParent) {
        return false;
    }
    let mut judge = task.judge(task.strategy);
    expansions.iter().any(|&cell| judge.expand(cell).is_err())
}
