//! Tests of the brains, races and rewinding.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::rules::{
    grid::{Cell, Direction, Grid, Size},
    maze::{Layout, Maze, Recipe, UNREACHABLE},
    seed::Seed,
    testing::*,
};

/// Runs to the end, checking every step, and compares the outcome with an independent search.
fn check_run(maze: &Maze, brain: BrainKind) -> Outcome {
    let mut run = Run::new(maze, brain, Seed(7));
    let mut at = maze.start();
    let mut cells_left = HashSet::new();
    while let Some(direction) = run.step(maze) {
        cells_left.insert(at);
        at = at.step(direction);
        assert!(maze.is_open(at), "{brain} stepped into {at} of\n{maze}");
    }
    assert_eq!((run.walker().at(), run.walker().marked()), (at, cells_left.len()));

    let shortest = true_distance(maze, maze.start());
    let outcome = run.outcome().unwrap();
    match outcome {
        Outcome::Cheese => assert!(maze.goals().contains(&at)),
        Outcome::NoWay => assert_eq!(shortest, None, "{brain} missed the way in\n{maze}"),
        Outcome::GaveUp => assert!(matches!(brain, BrainKind::Random | BrainKind::LeftHand)),
    }
    match brain {
        BrainKind::Backtrack => {
            let cells = reachable(maze.start(), |cell| maze.is_open(cell)).len();
            assert!(run.steps() as usize <= 2 * cells);
        }
        BrainKind::Shortest => assert_eq!(run.steps() as usize, shortest.unwrap_or(0)),
        BrainKind::Random if outcome == Outcome::GaveUp => {
            assert_eq!(run.steps() as usize, 200 * maze.size().cell_count());
        }
        _ => {}
    }
    outcome
}

fn run_mice(race: &mut Race, maze: &Maze) {
    while !race.mice_have_stopped() {
        race.advance(maze);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_brain_is_truthful_in_every_layout_and_density(width in 5..20_u16, height in 5..14_u16, seed: u64) {
        for maze in every_recipe(width, height, seed).map(|recipe| recipe.generate()) {
            for &brain in BrainKind::ALL {
                let outcome = check_run(&maze, brain);
                prop_assert!(outcome != Outcome::GaveUp || brain == BrainKind::Random);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_brain_is_truthful_with_ends_anywhere(maze in any_maze()) {
        for &brain in BrainKind::ALL {
            check_run(&maze, brain);
        }
    }

    #[test]
    fn every_brain_copes_with_walls_that_change(first in any_maze(), edits in prop::collection::vec((0..12, any::<usize>()), 1..12)) {
        for &brain in BrainKind::ALL {
            let mut maze = first.clone();
            let mut run = Run::new(&first, brain, Seed(1));
            for &(steps, place) in &edits {
                for _ in 0..steps {
                    run.step(&maze);
                }
                let cell = maze.size().cell_at(place % maze.size().cell_count());
                maze.set_wall(cell, maze.is_open(cell) && cell != run.walker().at());
                run.walls_changed();
            }
            let outcome = run.finish(&maze);
            prop_assert!(maze.is_open(run.walker().at()));
            match true_distance(&maze, run.walker().at()) {
                Some(_) if matches!(brain, BrainKind::LeftHand | BrainKind::Random) => prop_assert_ne!(outcome, Outcome::NoWay),
                Some(_) => prop_assert_eq!(outcome, Outcome::Cheese),
                None => prop_assert_ne!(outcome, Outcome::Cheese),
            }
        }
    }

    #[test]
    fn each_step_of_flood_is_as_good_as_a_full_flood(maze in any_maze()) {
        let mut run = Run::new(&maze, BrainKind::Flood, Seed(0));
        let mut known_walls = HashSet::new();
        loop {
            let at = run.walker().at();
            known_walls.extend(at.neighbours().into_iter().filter(|&cell| !maze.is_open(cell)));
            let optimistic_distance = |from: Cell| {
                let distances = reachable(from, |cell| maze.size().contains(cell) && !known_walls.contains(&cell));
                maze.goals().iter().filter_map(|goal| distances.get(goal).copied()).min()
            };
            let Some(direction) = run.step(&maze) else { break };
            let distance_after = optimistic_distance(at.step(direction));
            prop_assert_eq!(optimistic_distance(at), distance_after.map(|distance| distance + 1));
        }
    }
}

#[test]
fn flood_learns_its_way_down_to_the_shortest() {
    for seed in 0..20 {
        let maze = Recipe::new(Seed(seed)).generate();
        let mut run = Run::new(&maze, BrainKind::Flood, Seed(seed));
        for _ in 0..20 {
            run.finish(&maze);
            run = run.again(&maze);
        }
        run.finish(&maze);
        assert_eq!(Some(run.steps() as usize), true_distance(&maze, maze.start()));
    }
}

#[test]
fn racers_run_exactly_as_they_would_alone() {
    let maze = Recipe { layout: Layout::Rooms, ..Recipe::new(Seed(3)) }.generate();
    let mut race = Race::new(&maze, BrainKind::ALL, Seed(3));
    run_mice(&mut race, &maze);
    for racer in race.mice() {
        let mut alone = Run::new(&maze, racer.kind(), Seed(3));
        assert_eq!((Some(alone.finish(&maze)), alone.steps()), (racer.outcome(), racer.steps()));
    }
    let steps: Vec<_> =
        race.standings(|_| 0).iter().map(|(entrant, _)| entrant.walker.steps()).collect();
    assert!(steps.is_sorted(), "{steps:?}");
}

#[test]
fn mice_are_tied_only_while_they_are_level() {
    let maze = Recipe::new(Seed(3)).generate();
    let mut race = Race::new(&maze, &[BrainKind::Random, BrainKind::Shortest], Seed(3));
    let to_go = maze.distances(maze.goals());
    let is_tied = |race: &Race| {
        let entrants = race.standings(|cell| to_go[cell]);
        entrants[0].1 == entrants[1].1
    };
    assert!(is_tied(&race));
    for _ in 0..30 {
        race.advance(&maze);
    }
    assert!(!is_tied(&race));
}

#[test]
fn a_player_who_arrives_first_leads_the_standings() {
    let maze = Recipe::new(Seed(3)).generate();
    let mut race = Race::new(&maze, &[BrainKind::Shortest], Seed(3)).with_player(&maze);
    assert!(!race.step_player(&maze, Direction::West), "the edge blocks");
    for direction in maze.shortest_way().unwrap() {
        assert!(race.step_player(&maze, direction));
    }
    run_mice(&mut race, &maze);
    assert_eq!(race.standings(|_| 0)[0].0.racer, Racer::Player);
}

#[test]
fn delays_are_read_as_people_type_them() {
    for (text, millis) in
        [("150", 150), ("200ms", 200), ("0.5s", 500), (" 1.1 S ", 1100), ("0", 0), ("5s", 5000)]
    {
        assert_eq!(text.parse::<Delay>().map(Delay::millis), Ok(millis), "{text}");
    }
    for text in
        ["5001", "5.1s", "-1", "-1s", "0.5", "0.0001s", "fast", "", "1e3s", "99999999s", "nans"]
    {
        assert!(text.parse::<Delay>().is_err(), "{text}");
    }
}

#[test]
fn a_rewound_race_plays_out_the_same_again() {
    let maze = Recipe::new(Seed(5)).generate();
    let places = |timeline: &Timeline| -> Vec<_> {
        let walkers = timeline.race().entrants().map(|entrant| entrant.walker);
        walkers.map(|walker| (walker.at(), walker.steps(), walker.marked())).collect()
    };
    let mut timeline = Timeline::new(Race::new(&maze, BrainKind::ALL, Seed(5)).with_player(&maze));
    let mut seen = Vec::new();
    for direction in maze.shortest_way().unwrap() {
        timeline.step_player(&maze, direction);
        seen.push(places(&timeline));
        timeline.advance(&maze);
    }
    timeline.rewind(&maze);
    assert_eq!(timeline.span(), 0..=seen.len() as u64);
    for before in seen {
        assert_eq!(places(&timeline), before);
        timeline.advance(&maze);
    }
}

#[test]
fn left_hand_circling_an_island_gives_up() {
    let size = Size::new(7, 7);
    let walls = Grid::from_fn(size, |cell| cell == size.centre());
    let maze = Maze::new(walls, Cell::new(2, 3), vec![Cell::new(6, 6)]);
    assert_eq!(check_run(&maze, BrainKind::LeftHand), Outcome::GaveUp);
}

#[test]
fn a_player_who_arrives_after_the_last_mouse_is_second() {
    let maze = Recipe::new(Seed(3)).generate();
    let mut race = Race::new(&maze, &[BrainKind::Backtrack], Seed(3)).with_player(&maze);
    run_mice(&mut race, &maze);
    assert_eq!(race.standings(|_| UNREACHABLE)[1].1, Standing::WalledIn);
    for direction in maze.shortest_way().unwrap() {
        race.step_player(&maze, direction);
    }
    let standings = race.standings(|_| 0);
    assert_eq!(standings[1].0.racer, Racer::Player);
    assert!(standings[0].1 < standings[1].1);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_live_way_is_the_walk_with_its_loops_cut_out(maze in any_maze(), steps in 0..200_usize) {
        let mut run = Run::new(&maze, BrainKind::Random, Seed(1));
        let mut way = vec![maze.start()];
        for cell in maze.start().along(std::iter::from_fn(|| run.step(&maze)).take(steps)) {
            way.truncate(way.iter().position(|&earlier| earlier == cell).unwrap_or(way.len()));
            way.push(cell);
        }
        way.pop();
        let is_live = |&cell: &Cell| run.walker().mark(cell).is_some_and(|mark| mark.is_live);
        prop_assert_eq!(maze.size().cells().filter(is_live).collect::<HashSet<_>>(), HashSet::from_iter(way));
    }
}
