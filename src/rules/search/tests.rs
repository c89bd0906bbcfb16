//! Checks the searches against plain, slow versions that share no code with them.

use std::{
    collections::{HashMap, HashSet},
    f64::consts::SQRT_2,
    sync::Arc,
};

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};
use strum::VariantArray;

use super::{heuristic::Estimator, *};
use crate::rules::{
    grid::{Grid, Size},
    maze::{Cost, Density, Layout, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Outcome, Run},
    seed::{Seed, Stream},
    testing::{any_maze_with_costs, seeded, true_distance},
};

const STRATEGIES: [&str; 13] = [
    "bfs",
    "dfs",
    "greedy",
    "greedy:chebyshev",
    "dijkstra",
    "astar",
    "astar:manhattan",
    "astar:octile",
    "astar:chebyshev",
    "astar:zero",
    "astar:0",
    "astar:1.5",
    "astar:manhattan:100",
];

fn strategy(name: &str) -> Strategy {
    name.parse().unwrap()
}

/// The open neighbours of `cell`, clockwise from north, each with the cost of the step.
fn steps_from(maze: &Maze, moves: Moves, cell: Cell) -> Vec<(Cell, f64)> {
    let at = |dx: i32, dy: i32| {
        Cell::new((i32::from(cell.x) + dx) as u16, (i32::from(cell.y) + dy) as u16)
    };
    let step = |(dx, dy): (i32, i32)| {
        let cost = f64::from(maze.cost(at(dx, dy))?);
        let is_clear =
            moves == Moves::Diagonal && maze.is_open(at(dx, 0)) && maze.is_open(at(0, dy));
        if dx * dy == 0 {
            Some((at(dx, dy), cost))
        } else {
            is_clear.then_some((at(dx, dy), cost * SQRT_2))
        }
    };
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
        .into_iter()
        .filter_map(step)
        .collect()
}

fn estimate(maze: &Maze, heuristic: Heuristic, cell: Cell) -> f64 {
    let to = |goal: &Cell| {
        let (dx, dy) = (f64::from(goal.x.abs_diff(cell.x)), f64::from(goal.y.abs_diff(cell.y)));
        match heuristic {
            Heuristic::Manhattan => dx + dy,
            Heuristic::Euclidean => dx.hypot(dy),
            Heuristic::Octile => dx.max(dy) + (SQRT_2 - 1.0) * dx.min(dy),
            Heuristic::Chebyshev => dx.max(dy),
            Heuristic::Zero => 0.0,
        }
    };
    maze.goals().iter().map(to).fold(f64::MAX, f64::min)
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

/// The textbook's recursion. Each cell examined is listed with its g.
fn recurse(maze: &Maze, moves: Moves, cell: Cell, g: f64, examined: &mut Vec<(Cell, f64)>) -> bool {
    if examined.iter().any(|&(seen, _)| seen == cell) {
        return false;
    }
    examined.push((cell, g));
    maze.goals().contains(&cell)
        || steps_from(maze, moves, cell)
            .into_iter()
            .any(|(next, cost)| recurse(maze, moves, next, g + cost, examined))
}

/// Searches as a student would, with a plain list for the frontier. Returns each examined cell with
/// its g.
fn by_hand(maze: &Maze, strategy: Strategy, moves: Moves) -> Vec<(Cell, f64)> {
    let mut examined = Vec::new();
    let method = strategy.method();
    if method == Method::DepthFirst {
        recurse(maze, moves, maze.start(), 0.0, &mut examined);
        return examined;
    }
    let h = |cell| estimate(maze, strategy.heuristic(moves), cell);
    let mut waiting = vec![maze.start()];
    let mut best = HashMap::from([(maze.start(), 0.0)]);
    while !waiting.is_empty() {
        let sum = |cell| match method {
            Method::BreadthFirst => 0.0,
            Method::Greedy => h(cell),
            _ => best[&cell] + strategy.weight().get() * h(cell),
        };
        // The least sum wins, then the least h, and then the cell that was queued first.
        let mut tied = waiting.clone();
        for key in [&sum as &dyn Fn(Cell) -> f64, &h] {
            let least = tied.iter().map(|&cell| key(cell)).fold(f64::MAX, f64::min);
            tied.retain(|&cell| is_close(key(cell), least));
        }
        let (cell, g) = (tied[0], best[&tied[0]]);
        waiting.retain(|&other| other != cell);
        examined.push((cell, g));
        if maze.goals().contains(&cell) {
            break;
        }
        for (next, cost) in steps_from(maze, moves, cell) {
            let may_queue_again =
                matches!(method, Method::Dijkstra | Method::AStar) && waiting.contains(&next);
            if best.get(&next).is_none_or(|&old| may_queue_again && g + cost < old - 1e-6) {
                best.insert(next, g + cost);
                waiting.retain(|&other| other != next);
                waiting.push(next);
            }
        }
    }
    examined
}

/// The cost of the cheapest path by Bellman-Ford, which has no frontier at all.
fn true_cheapest(maze: &Maze, moves: Moves) -> Option<f64> {
    let mut best = Grid::filled(maze.size(), f64::INFINITY);
    best[maze.start()] = 0.0;
    loop {
        let before = best.clone();
        for cell in maze.size().cells() {
            for (next, cost) in steps_from(maze, moves, cell) {
                best[next] = best[next].min(best[cell] + cost);
            }
        }
        if best == before {
            let least = maze.goals().iter().map(|&goal| best[goal]).reduce(f64::min)?;
            return least.is_finite().then_some(least);
        }
    }
}

fn check_every_moment(maze: &Arc<Maze>, strategy: Strategy, moves: Moves) {
    let (record, search) = Record::of_search(maze, strategy, moves);
    let expected = by_hand(maze, strategy, moves);
    assert_eq!(search.examined(), expected.len(), "{strategy}");
    assert_eq!(record.examined(), expected.len(), "{strategy}");
    let mut waiting = HashSet::from([maze.start()]);
    let mut done = HashSet::new();
    let mut largest = 1;
    for (count, &(cell, g)) in expected.iter().enumerate() {
        let moment = record.after(count);
        let frontier = moment.frontier();
        assert_eq!(frontier[0].cell, cell, "{strategy} at {count}");
        assert!(is_close(frontier[0].g.to_f64(), g), "{strategy} at {count}");
        assert_eq!(moment.next_cell(), Some(cell));
        assert_eq!(moment.largest_frontier(), largest);
        assert_eq!(frontier.iter().map(|node| node.cell).collect::<HashSet<_>>(), waiting);
        done.insert(cell);
        if !maze.is_goal(cell) {
            waiting.extend(steps_from(maze, moves, cell).into_iter().map(|(next, _)| next));
        }
        waiting.retain(|cell| !done.contains(cell));
        largest = largest.max(waiting.len());
    }
    assert_eq!(search.largest_frontier(), largest);
    assert_eq!(search.cells(), record.way());
    assert_eq!(search.exact_cost(), record.cost());

    // The path must end at the last cell examined, and follow the recorded parents.
    assert_eq!(search.cells().is_some(), true_distance(maze, maze.start()).is_some());
    if let (Some(cells), Some(&(goal, g))) = (search.cells(), expected.last()) {
        assert!(cells.last() == Some(&goal) && is_close(search.cost().unwrap(), g));
        for step in cells.windows(2) {
            assert_eq!(record.now().node(step[1]).unwrap().parent(), Some(step[0]));
        }
        let steps: Option<Vec<_>> = cells
            .windows(2)
            .map(|step| step[0].heading_to(step[1]).filter(|&side| step[0].step(side) == step[1]))
            .collect();
        assert_eq!(search.way(), steps.as_deref());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_moment_of_every_search_is_as_it_is_by_hand(maze in any_maze_with_costs(), is_diagonal: bool) {
        let maze = Arc::new(maze);
        for name in STRATEGIES {
            check_every_moment(&maze, strategy(name), Moves::diagonal_if(is_diagonal));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn dijkstra_and_a_star_find_the_cheapest_way_and_breadth_first_the_fewest_steps(maze in any_maze_with_costs(), is_diagonal: bool) {
        let moves = Moves::diagonal_if(is_diagonal);
        let truth = true_cheapest(&maze, moves);
        let names = STRATEGIES.into_iter().chain(["astar:euclidean"]).map(strategy);
        let costs = names.filter(|named| named.finds_cheapest(moves)).map(|named| Search::with(&maze, named, moves).cost());
        for cost in costs.chain([cheapest(&maze, moves).map(Distance::to_f64)]) {
            prop_assert!(is_close(cost.unwrap_or(-1.0), truth.unwrap_or(-1.0)), "{cost:?} and {truth:?}");
        }
        let fewest = Search::new(&maze, Method::BreadthFirst).way().map(<[_]>::len);
        prop_assert_eq!(fewest, true_distance(&maze, maze.start()));
    }

    #[test]
    fn many_cheeses_give_the_same_estimates_as_trying_each(goals in prop::collection::vec((0..23_u16, 0..17_u16), 9..30)) {
        let goals = goals.into_iter().map(|(x, y)| Cell::new(x, y)).collect();
        let maze = Maze::new(Grid::filled(Size::new(23, 17), false), Cell::new(0, 0), goals);
        for &heuristic in Heuristic::VARIANTS {
            let estimator = Estimator::new(&maze, heuristic);
            prop_assert!(maze.size().cells().all(|cell| is_close(estimator.at(cell).to_f64(), estimate(&maze, heuristic, cell))));
        }
    }
}

/// This maze's frontiers are long enough to use every part of the bucket queue.
#[test]
fn a_larger_muddy_maze_is_searched_as_by_hand() {
    let size = MazeSize::new(45, 35).unwrap();
    let recipe = Recipe { size, layout: Layout::Caves, ..Recipe::new(Seed(3)) };
    let maze = Arc::new(recipe.generate().with_mud(Mud::clamped(40), Seed(3)));
    for name in STRATEGIES {
        for moves in [Moves::Straight, Moves::Diagonal] {
            let (record, _) = Record::of_search(&maze, strategy(name), moves);
            let expected = by_hand(&maze, strategy(name), moves).into_iter().map(|(cell, _)| cell);
            assert!(record.nodes().map(|node| node.cell).eq(expected), "{name} {moves:?}");
        }
    }
}

/// These mazes are too large to search by hand. They need both kinds of sort, and the dearest cells.
#[test]
fn the_usual_a_star_takes_cells_in_the_order_of_any_other() {
    let (a_star, size) = (strategy("astar"), MazeSize::new(201, 151).unwrap());
    for &layout in Layout::ALL {
        for dearest in [1, 2, 5, 99] {
            let recipe = Recipe { size, layout, ..Recipe::new(Seed(dearest as u64)) };
            let mut rng = recipe.seed.rng(Stream::Mud);
            let cost = |_| Cost::new(1 + rng.below(dearest) as u8).unwrap();
            let maze = recipe.generate().with_costs(Grid::from_fn(size.get(), cost));
            let (mut usual, mut general) = (Vec::new(), Vec::new());
            let search = Search::observed(&maze, a_star, Moves::Straight, |cell| usual.push(cell));
            let frontier = LeastFirst::new(&maze, a_star, Moves::Straight);
            let expected = run(&maze, frontier, Moves::Straight, |cell| general.push(cell));
            assert!(usual == general && search.way() == expected.way(), "{layout} {dearest}");
        }
    }
}

#[test]
fn a_strategy_has_one_name() {
    for (typed, name) in
        [("UCS", "dijkstra"), ("A*:1", "astar"), ("astar: Octile :1.50", "astar:octile:1.5")]
    {
        assert_eq!(strategy(typed).to_string(), name);
    }
}

#[test]
fn a_wrong_strategy_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("astar:taxi", "a heuristic that is one of manhattan"),
        ("bfs:2", "a weight only after astar"),
        ("greedy:zero:2", "a weight only after astar"),
        ("dijkstra:octile", "a heuristic only after"),
        ("astar:101", "0 to 100"),
        ("astar:-1", "0 to 100"),
        ("astar:", "0 to 100"),
        ("astar:2:octile", "in that order"),
    ] {
        assert!(typed.parse::<Strategy>().unwrap_err().0.contains(cause), "{typed}");
    }
}

#[test]
fn a_tie_is_explained_by_what_broke_it() {
    let room = Arc::new(Maze::from_own_text("S...\n....\n...E").unwrap());
    for (name, examined, reason) in [
        (
            "astar",
            1,
            "1,0 is next: 2 cells share the smallest sum and h, and it has waited longest.",
        ),
        ("astar", 4, "3,1 is next: 4 cells tie at g + h = 5, and it has the smallest h."),
        ("dijkstra", 1, "1,0 is next: 2 cells tie at g = 1, and it has waited longest."),
        ("dijkstra", 2, "0,1 is next: it has the smallest g, which is 1."),
        ("astar:2", 4, "3,1 is next: it has the smallest sum, 4 + 2×1 = 6."),
    ] {
        let (record, _) = Record::of_search(&room, strategy(name), Moves::Straight);
        let moment = record.after(examined);
        assert_eq!(moment.reason(&moment.frontier()).unwrap(), reason);
    }
}

fn lesson(name: &str) -> &'static lessons::Lesson {
    lessons::all().iter().find(|lesson| lesson.name == name).unwrap()
}

fn searches_in(name: &str) -> Vec<Search> {
    let lesson = lesson(name);
    let search = |&strategy| Search::with(lesson.maze(), strategy, lesson.moves());
    lesson.strategies.iter().map(search).collect()
}

fn steps(search: &Search) -> usize {
    search.way().unwrap().len()
}

#[test]
fn the_lessons_on_the_shape_of_a_maze_make_their_points() {
    let [breadth_first, a_star] = &searches_in("The open room")[..] else { panic!() };
    assert!(2 * a_star.examined() < breadth_first.examined());
    assert_eq!(steps(a_star), steps(breadth_first));
    let trap = searches_in("The trap");
    assert_eq!((steps(&trap[0]), steps(&trap[1])), (28, 16));
    let cup = lesson("The cup");
    for &method in &cup.strategies {
        let (record, _) = Record::of_search(cup.maze(), method, Moves::Straight);
        for corner in [Cell::new(9, 3), Cell::new(9, 7)] {
            assert!(record.nodes().any(|node| node.cell == corner));
        }
    }
    let next_door = searches_in("Next door");
    assert!(steps(&next_door[0]) == 2 && steps(&next_door[1]) > 50);
    for pair in searches_in("No choice").windows(2) {
        assert_eq!((pair[0].examined(), steps(&pair[0])), (pair[1].examined(), steps(&pair[1])));
    }
}

#[test]
fn the_island_defeats_a_wall_follower() {
    let island = lesson("The island").maze();
    let outcome = |brain| Run::new(island, brain, Seed(1)).finish(island);
    assert_eq!(outcome(BrainKind::LeftHand), Outcome::GaveUp);
    assert_eq!(outcome(BrainKind::Backtrack), Outcome::Cheese);
}

#[test]
fn the_lessons_on_costs_and_estimates_make_their_points() {
    let [fewest_steps, least_cost] = &searches_in("The swamp")[..] else { panic!() };
    assert!(steps(fewest_steps) < steps(least_cost));
    assert!(fewest_steps.cost().unwrap() > 1.5 * least_cost.cost().unwrap());
    let [careful, hasty] = &searches_in("In a hurry")[..] else { panic!() };
    assert!(2 * hasty.examined() < careful.examined() && hasty.cost() > careful.cost());
    for pair in searches_in("A better guess").windows(2) {
        assert!(pair[0].examined() > pair[1].examined() && pair[0].cost() == pair[1].cost());
    }
    let [octile, manhattan] = &searches_in("Diagonals")[..] else { panic!() };
    assert!(manhattan.cost().unwrap() > octile.cost().unwrap() + 2.0);
    assert_eq!(lessons::all().len(), 11);
}

#[test]
fn the_lesson_on_density_closes_where_it_says() {
    let recipe = lesson("Density").recipe().unwrap();
    for percent in 0..=100 {
        let maze = Recipe { density: Density::clamped(percent), ..recipe }.generate();
        assert_eq!(maze.shortest_way().is_some(), percent < 40, "{percent}");
    }
}
