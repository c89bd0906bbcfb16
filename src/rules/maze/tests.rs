//! Tests of maze generation and of the shortest way.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::rules::{seed::Seed, testing::*};

/// Checks what every generated maze promises: an exact count of walls, one door on each side, and
/// in all layouts but `scatter`, no cell that is cut off.
fn check_contract(recipe: Recipe) {
    let maze = recipe.generate();
    let (size, interior) = (maze.size(), recipe.size.interior());
    let cells = interior.size().cell_count();
    let open = interior.cells().filter(|&cell| maze.is_open(cell)).count();
    let walls = (usize::from(recipe.density.percent()) * cells + 50) / 100;
    assert_eq!(cells - open, walls, "{recipe:?}");

    let mut doors: Vec<_> =
        size.cells().filter(|&cell| size.is_border(cell) && maze.is_open(cell)).collect();
    doors.sort();
    assert_eq!(doors, [maze.start(), maze.goals()[0]], "{recipe:?}");
    assert_eq!((doors[0].x, doors[1].x), (0, size.width - 1));
    assert!(doors.iter().all(|door| (1..size.height - 1).contains(&door.y)), "{recipe:?}");

    let reached = reachable(maze.start(), |cell| maze.is_open(cell));
    assert_eq!(maze.shortest_way().map(|way| way.len()), reached.get(&doors[1]).copied());
    if recipe.layout != Layout::Scatter {
        let reached_inside = reached.keys().filter(|&&cell| interior.contains(cell)).count();
        assert_eq!(reached_inside, open, "{recipe:?}");
        let has_room_to_cross = open >= usize::from(size.width - 2);
        assert_eq!(reached.contains_key(&doors[1]), has_room_to_cross, "{recipe:?}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_layout_keeps_the_contract_at_every_density(width in 5..40_u16, height in 5..30_u16, seed: u64) {
        every_recipe(width, height, seed).for_each(check_contract);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn our_own_text_is_read_back_exactly(maze in any_maze_with_costs()) {
        prop_assert_eq!(Maze::from_own_text(&maze.to_own_text()), Some(maze));
    }

    #[test]
    fn the_shortest_way_is_legal_and_shortest_in_any_maze(maze in any_maze()) {
        let way = maze.shortest_way();
        prop_assert_eq!(way.as_ref().map(Vec::len), true_distance(&maze, maze.start()));
        if let Some(way) = way {
            let cells: Vec<_> = maze.start().along(way).collect();
            prop_assert!(cells.iter().all(|&cell| maze.is_open(cell)));
            prop_assert!(maze.goals().contains(cells.last().unwrap()));
        }
    }
}

#[test]
fn the_smallest_and_thinnest_mazes_keep_the_contract() {
    for (width, height) in [(5, 5), (6, 6), (5, 120), (120, 5), (10, 10), (13, 12)] {
        (0..4).flat_map(|seed| every_recipe(width, height, seed)).for_each(check_contract);
    }
}

#[test]
fn walls_grow_with_the_density_instead_of_reshuffling() {
    for seed in 0..10 {
        let mazes: Vec<_> =
            every_recipe(29, 19, seed).map(|recipe| (recipe, recipe.generate())).collect();
        for pair in mazes.windows(2).filter(|pair| pair[0].0.layout == pair[1].0.layout) {
            let ((recipe, thinner), (_, denser)) = (&pair[0], &pair[1]);
            let cells = recipe.size.interior().cells();
            let reopened =
                cells.filter(|&cell| denser.is_open(cell) && !thinner.is_open(cell)).count();
            // Only a route that has to straighten moves anything, and then only near itself.
            let is_fixed = recipe.layout == Layout::Scatter || recipe.density.percent() < 30;
            let allowed = if is_fixed { 0 } else { 45 };
            assert!(reopened <= allowed, "{reopened} cells reopened after {recipe:?}");
        }
    }
}

#[test]
fn scatter_makes_every_arrangement_equally_often() {
    let mut counts = HashMap::new();
    for seed in 0..18_000 {
        let (size, density) = (MazeSize::new(5, 5).unwrap(), Density::new(22).unwrap());
        let maze = Recipe { size, density, layout: Layout::Scatter, seed: Seed(seed) }.generate();
        let walls: Vec<_> = size.interior().cells().filter(|&cell| !maze.is_open(cell)).collect();
        *counts.entry(walls).or_insert(0) += 1;
    }
    // Two walls in nine cells: 36 arrangements, 500 of each expected, give or take 22.
    assert_eq!(counts.len(), 36);
    assert!(counts.values().all(|count| (410..590).contains(count)), "{counts:?}");
}

#[test]
fn branching_has_far_more_dead_ends_than_winding() {
    let dead_ends = |layout| {
        let (size, density) = (MazeSize::new(101, 101).unwrap(), Density::new(49).unwrap());
        let maze = Recipe { size, density, layout, seed: Seed(1) }.generate();
        let open = size.interior().cells().filter(|&cell| maze.is_open(cell));
        open.filter(|&cell| maze.exits(cell).count() == 1).count()
    };
    assert!(dead_ends(Layout::Branching) > 2 * dead_ends(Layout::Winding));
}

#[test]
fn mud_is_exact_leaves_the_walls_and_grows_in_patches() {
    for &layout in Layout::ALL {
        let recipe = Recipe { layout, ..Recipe::new(Seed(7)) };
        let (plain, mut before) = (recipe.generate(), Vec::new());
        for percent in 0..=100 {
            let maze = plain.clone().with_mud(Mud::new(percent).unwrap(), recipe.seed);
            let muddy: Vec<_> =
                maze.size().cells().filter(|&cell| maze.cost(cell) == Some(5)).collect();
            assert_eq!(muddy.len(), (usize::from(percent) * recipe.open_cells() + 50) / 100);
            assert_eq!((maze.to_string(), maze.mud().percent()), (plain.to_string(), percent));
            assert!(before.iter().all(|cell| muddy.contains(cell)), "{layout} at {percent}%");
            if percent == 20 {
                let has_company =
                    |cell: &&Cell| cell.neighbours().iter().any(|next| muddy.contains(next));
                assert!(4 * muddy.iter().filter(has_company).count() > 3 * muddy.len(), "{layout}");
            }
            before = muddy;
        }
    }
}
