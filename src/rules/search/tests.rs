use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::rules::{
    mouse::{BrainKind, Outcome, Run},
    seed::Seed,
    testing::{any_maze, seeded, true_distance},
};

fn open_neighbours(maze: &Maze, Cell { x, y }: Cell) -> Vec<Cell> {
    let beside = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
    beside.map(|(x, y)| Cell::new(x, y)).into_iter().filter(|&cell| maze.is_open(cell)).collect()
}

/// The textbook's recursion. Each cell examined is listed with its g.
fn recurse(maze: &Maze, cell: Cell, g: u32, examined: &mut Vec<(Cell, u32)>) -> bool {
    if examined.iter().any(|&(seen, _)| seen == cell) {
        return false;
    }
    examined.push((cell, g));
    maze.goals().contains(&cell)
        || open_neighbours(maze, cell).into_iter().any(|next| recurse(maze, next, g + 1, examined))
}

/// The rules as a student would follow them, with a plain list for the frontier.
fn by_hand(maze: &Maze, method: Method) -> Vec<(Cell, u32)> {
    let mut examined = Vec::new();
    if method == Method::DepthFirst {
        recurse(maze, maze.start(), 0, &mut examined);
        return examined;
    }
    let h = |cell: Cell| {
        maze.goals()
            .iter()
            .map(|goal| u32::from(goal.x.abs_diff(cell.x) + goal.y.abs_diff(cell.y)))
            .min()
            .unwrap()
    };
    let (mut waiting, mut best) = (vec![maze.start()], HashMap::from([(maze.start(), 0)]));
    while let Some(&cell) = waiting.iter().min_by_key(|&&cell| match method {
        Method::Greedy => (h(cell), 0),
        Method::AStar => (best[&cell] + h(cell), h(cell)),
        _ => (0, 0),
    }) {
        waiting.retain(|&other| other != cell);
        let g = best[&cell];
        examined.push((cell, g));
        if maze.goals().contains(&cell) {
            break;
        }
        for next in open_neighbours(maze, cell) {
            if best.get(&next).is_none_or(|&old| method == Method::AStar && g + 1 < old) {
                best.insert(next, g + 1);
                waiting.retain(|&other| other != next);
                waiting.push(next);
            }
        }
    }
    examined
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_moment_of_every_search_is_as_it_is_by_hand(maze in any_maze()) {
        for &method in Method::ALL {
            let (search, expected) = (Search::new(&maze, method), by_hand(&maze, method));
            prop_assert_eq!(search.examined(), expected.len());
            let (mut waiting, mut done, mut largest) = (HashSet::from([maze.start()]), HashSet::new(), 1);
            for (count, &(cell, g)) in expected.iter().enumerate() {
                let frontier = search.after(count).frontier();
                prop_assert_eq!((frontier[0].cell, frontier[0].g), (cell, g));
                prop_assert_eq!(Some(frontier[0]), search.after(count).next());
                prop_assert_eq!(&frontier.iter().map(|node| node.cell).collect::<HashSet<_>>(), &waiting);
                prop_assert_eq!(search.after(count).largest_frontier(), largest);
                done.insert(cell);
                if !maze.is_goal(cell) {
                    waiting.extend(open_neighbours(&maze, cell));
                }
                waiting.retain(|cell| !done.contains(cell));
                largest = largest.max(waiting.len());
            }
            prop_assert_eq!(search.largest_frontier(), largest);

            let shortest = true_distance(&maze, maze.start());
            prop_assert_eq!(search.way().is_some(), shortest.is_some());
            if let Some(way) = search.way() {
                let cells: Vec<_> = maze.start().along(way.iter().copied()).collect();
                prop_assert!(cells.iter().all(|&cell| maze.is_open(cell)));
                prop_assert_eq!(expected.last(), Some(&(cells[way.len() - 1], way.len() as u32)));
                prop_assert!(Some(way.len()) == shortest || matches!(method, Method::DepthFirst | Method::Greedy));
            }
        }
    }
}

#[test]
fn many_cheeses_give_the_same_distances_as_few() {
    let size = crate::rules::grid::Size::new(20, 20);
    let goals: Vec<_> = (0..12).map(|index| Cell::new(19 - index, index)).collect();
    let maze = Maze::new(Grid::from_fn(size, |cell| cell.x == 5), Cell::new(0, 0), goals.clone());
    assert!(size.cells().all(|cell| Heuristic::of(&maze).at(cell) == Heuristic::Nearest(goals.clone()).at(cell)));
}

#[test]
fn each_lesson_makes_its_point() {
    let [open_room, trap, cup, next_door, no_choice, island] = lessons::all() else { panic!() };
    let figures = |lesson: &lessons::Lesson| -> Vec<_> {
        let searches = lesson.methods.iter().map(|&method| Search::new(&lesson.maze, method));
        searches.map(|search| (search.examined(), search.way().unwrap().len())).collect()
    };
    let [(breadth_first, shortest), (a_star, length)] = figures(open_room)[..] else { panic!() };
    assert!(2 * a_star < breadth_first && length == shortest);
    assert_eq!((figures(trap)[0].1, figures(trap)[1].1), (28, 16));
    for &method in &cup.methods {
        let search = Search::new(&cup.maze, method);
        assert!(
            [3, 7]
                .map(|y| search.after(usize::MAX).order(Cell::new(9, y)))
                .iter()
                .all(|order| order.flatten().is_some())
        );
    }
    assert!(figures(next_door)[0].1 == 2 && figures(next_door)[1].1 > 50);
    assert!(figures(no_choice).windows(2).all(|pair| pair[0] == pair[1]));
    let outcome = |brain| Run::new(&island.maze, brain, Seed(1)).finish(&island.maze);
    assert_eq!(
        [BrainKind::LeftHand, BrainKind::Backtrack].map(outcome),
        [Outcome::GaveUp, Outcome::Cheese]
    );
}
