//! Tests of searching by hand: the judge's objections, the stars and the exercises.

use std::sync::Arc;

use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};

use super::{practice::PICKS, *};
use crate::rules::{
    seed::Seed,
    testing::{any_maze_with_costs, seeded},
};

const STRATEGIES: [&str; 8] =
    ["bfs", "dfs", "greedy", "dijkstra", "astar", "astar:euclidean", "astar:zero", "astar:3"];
const ROOM: &str = "XXXXXXX\nX     X\nX S  EX\nX     X\nXXXXXXX\n";

/// A round of the strategy `name` in [`ROOM`], with the start already taken.
fn round_in_the_room(name: &str) -> Round {
    let maze = Maze::from_own_text(ROOM).unwrap();
    let mut round = Round::new(maze.into(), name.parse().unwrap(), Moves::Straight);
    assert_eq!(round.take_forced(), Some(Cell::new(2, 2)));
    round
}

/// Plays `picks` until one is refused, and returns the reason.
fn refusal(round: &mut Round, picks: &[(u16, u16)]) -> Option<String> {
    picks.iter().find_map(|&(x, y)| match round.pick(Cell::new(x, y)).err()? {
        Objection::OutOfOrder(comparison) => Some(comparison.as_reason()),
        other => Some(format!("{other:?}")),
    })
}

#[test]
fn a_wrong_pick_is_explained_in_the_methods_own_terms() {
    for (name, picks, reason) in [
        ("astar", &[(1, 2)][..], "its g + h is 5, but 3,2 has only 3"),
        ("astar:2", &[(1, 2)], "its g + 2×h is 9, but 3,2 has only 5"),
        ("greedy", &[(2, 1)], "its h is 4, but 3,2 has only 2"),
        ("dijkstra", &[(2, 1), (1, 1)], "its g is 2, but 1,2 has only 1"),
        ("bfs", &[(2, 1), (1, 1)], "it is 2 steps from the start, but 1,2 is only 1"),
        ("dfs", &[(2, 1), (2, 3)], "it was seen in step 1, but 1,1 was seen later, in step 2"),
    ] {
        let mut round = round_in_the_room(name);
        assert_eq!(refusal(&mut round, picks).as_deref(), Some(reason));
        assert_eq!((round.picks as usize, round.mistakes), (picks.len() - 1, 1));
    }
}

#[test]
fn a_click_outside_the_frontier_is_no_mistake() {
    let mut round = round_in_the_room("bfs");
    for (pick, objection) in [((0, 0), "Wall"), ((4, 1), "NotReached"), ((2, 2), "Expanded")] {
        assert_eq!(refusal(&mut round, &[pick]).as_deref(), Some(objection));
    }
    assert_eq!((round.picks, round.mistakes), (0, 0));
}

#[test]
fn a_lesson_offers_stars_just_if_it_has_something_to_pick() {
    for lesson in lessons::all() {
        let strategy = lesson.strategies.last().copied().unwrap_or(Method::AStar.into());
        let round = Round::new(lesson.maze().clone(), strategy, lesson.moves()).played_perfectly(1);
        assert_eq!(round.stars(), if lesson.is_only_watched { 0 } else { 3 }, "{}", lesson.name);
    }
}

#[test]
fn depth_first_may_count_the_first_push_or_the_last_but_not_both() {
    // 1,2 is pushed by the start, and again by 1,1. 3,1 is pushed between those, by 2,1.
    let by_last = [(2, 1), (1, 1), (1, 2), (1, 3), (2, 3)];
    assert_eq!(refusal(&mut round_in_the_room("dfs"), &by_last), None);
    let mut by_first = round_in_the_room("dfs");
    assert_eq!(refusal(&mut by_first, &[(2, 1), (1, 1), (3, 1)]), None);
    assert!(refusal(&mut by_first, &[(3, 2)]).unwrap().starts_with("you push each cell only once"));
}

#[test]
fn an_exercise_takes_10_to_25_picks_however_its_ties_are_broken() {
    for (number, name) in (0..).zip(STRATEGIES) {
        for moves in [Moves::Straight, Moves::Diagonal] {
            let strategy = name.parse().unwrap();
            let maze = exercise(strategy, moves, Seed(1000 * number));
            assert!(maze.shortest_way().is_some());
            for ties in 100..130 {
                let picks = Round::new(maze.clone(), strategy, moves).played_perfectly(ties).picks;
                assert!(PICKS.contains(&picks), "{name} {moves:?}: {picks}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_judge_accepts_our_own_search(
        maze in any_maze_with_costs(),
        name in prop::sample::select(&STRATEGIES[..]),
        is_diagonal in any::<bool>(),
    ) {
        let (maze, moves) = (Arc::new(maze), Moves::diagonal_if(is_diagonal));
        let (record, _) = Record::of_search(&maze, name.parse().unwrap(), moves);
        let mut round = Round::new(maze, record.strategy, moves);
        for node in record.nodes() {
            prop_assert_eq!(round.pick(node.cell), Ok(()));
        }
        prop_assert!(round.is_over());
    }

    #[test]
    fn any_right_picks_find_what_the_method_promises(
        maze in any_maze_with_costs(),
        name in prop::sample::select(&STRATEGIES[..]),
        is_diagonal in any::<bool>(),
        ties in any::<u64>(),
    ) {
        let (maze, moves) = (Arc::new(maze), Moves::diagonal_if(is_diagonal));
        let mut record = Record::new(maze.clone(), name.parse().unwrap(), moves);
        let mut round = Round::new(maze.clone(), record.strategy, moves);
        while !round.is_over() {
            let right: Vec<_> = round.right_picks().collect();
            let tied = right[Seed(ties).nth(record.examined() as u64).0 as usize % right.len()];
            let cell = round.forced().unwrap_or(tied);
            prop_assert_eq!(round.pick(cell), Ok(()));
            record.examine(cell);
        }
        prop_assert!(record.is_over());
        prop_assert_eq!(record.way().is_some(), maze.shortest_way().is_some());
        if record.strategy.finds_cheapest(moves) {
            prop_assert_eq!(record.cost(), cheapest(&maze, moves));
        }
    }
}
