//! Shortest ways, mice and generating, beside the peers.

use std::{collections::VecDeque, path::Path, process::Command};

use hot_trail::{BrainKind, Cell, Density, Direction, Layout, Maze, MazeSize, Recipe, Run, Seed};
use knossos::maze::{OrthogonalMazeBuilder, RecursiveBacktracking};
use pathfinding::prelude::{astar, bfs, bfs_bidirectional};

use crate::{
    HEAP, Table,
    timing::{in_turn, job, least, median, millis_once},
};

pub fn recipe(layout: Layout, side: u16, density: u8, seed: u64) -> Recipe {
    Recipe {
        size: MazeSize::new(side, side).unwrap(),
        density: Density::new(density).unwrap(),
        layout,
        seed: Seed(seed),
    }
}

pub fn solvable(layout: Layout, side: u16, density: u8) -> impl Iterator<Item = Recipe> {
    (1..)
        .map(move |seed| recipe(layout, side, density, seed))
        .filter(|recipe| recipe.generate().shortest_way().is_some())
}

/// North, east, south and west.
pub fn beside(Cell { x, y }: Cell) -> [Cell; 4] {
    [
        Cell::new(x, y.wrapping_sub(1)),
        Cell::new(x + 1, y),
        Cell::new(x, y + 1),
        Cell::new(x.wrapping_sub(1), y),
    ]
}

pub fn measure(table: &mut Table, program: &str) {
    shortest_way(table);
    let builder = || {
        OrthogonalMazeBuilder::new()
            .width(100)
            .height(100)
            .algorithm(Box::new(RecursiveBacktracking))
    };
    let making = job(|| recipe(Layout::Winding, 201, 50, 1).generate());
    let [ours, theirs] = in_turn([&making, &job(|| builder().build())]);
    table.at_least(
        "Making `winding` at 50%, against `knossos`",
        theirs / ours,
        2.0,
        "×",
        format!("{ours:.2} and {theirs:.2} ms"),
    );
    growth(table);
    flood(table);
    sealed_flood_growth(table, program);
    shelving_growth(table, program);

    let sweep = |threads: &str| {
        let mut sweep = Command::new(program);
        sweep.args("sweep --layout scatter --size 130x130 --densities 36..45 --trials 150 --brain backtrack --seed 1".split(' '));
        sweep.env("RAYON_NUM_THREADS", threads);
        millis_once(|| assert!(sweep.output().unwrap().status.success()))
    };
    // The best of each, as whatever else runs on the machine takes most from two threads.
    let (one, two): (Vec<_>, Vec<_>) = (0..25).map(|_| (sweep("1"), sweep("2"))).unzip();
    let (one, two) = (least(one), least(two));
    table.at_least(
        "`sweep` on two threads",
        one / two,
        1.8,
        "×",
        format!("{one:.0} and {two:.0} ms"),
    );
}

fn shortest_way(table: &mut Table) {
    // One maze can be many times as hard as the next.
    const MAZES: usize = 4;

    for (layout, density, target) in [
        (Layout::Scatter, 30, 10.0),
        (Layout::Scatter, 38, 10.0),
        (Layout::Winding, 40, 10.0),
        (Layout::Winding, 50, 10.0),
        (Layout::Scatter, 0, 2.0),
        (Layout::Scatter, 5, 1.0),
    ] {
        let times: Vec<_> = solvable(layout, 1024, density)
            .take(MAZES)
            .map(|recipe| ours_and_best_peer(&recipe.generate()))
            .collect();
        let [ours, best] =
            [0, 1].map(|which| times.iter().map(|pair| pair[which]).sum::<f64>() / MAZES as f64);
        let what = format!("Shortest way, `{layout}` {density}%, against `pathfinding`'s best");
        table.at_least(what, best / ours, target, "×", format!("{ours:.2} and {best:.2} ms"));
    }
}

fn ours_and_best_peer(maze: &Maze) -> [f64; 2] {
    let (start, goal) = (maze.start(), maze.goals()[0]);
    let open = |&cell: &Cell| beside(cell).into_iter().filter(move |&next| maze.is_open(next));
    let estimate = |cell: &Cell| u32::from(cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y));
    let by_astar =
        || astar(&start, |cell| open(cell).map(|next| (next, 1)), estimate, |&cell| cell == goal);
    assert_eq!(by_astar().unwrap().1 as usize, maze.shortest_way().unwrap().len());
    let [ours, peers @ ..] = in_turn([
        &job(|| maze.shortest_way()),
        &job(|| bfs(&start, open, |&cell| cell == goal)),
        &job(|| bfs_bidirectional(&start, &goal, open, open)),
        &job(by_astar),
    ]);
    [ours, least(peers)]
}

/// The work of `solve`: make the maze, find a shortest way, and run the mouse.
fn solve(recipe: Recipe, brain: BrainKind) -> impl Sized {
    let maze = recipe.generate();
    (maze.shortest_way().map(|way| way.len()), Run::new(&maze, brain, recipe.seed).finish(&maze))
}

fn growth(table: &mut Table) {
    let mut most_bytes: f64 = 0.0;
    for &layout in Layout::ALL {
        let making = |side| job(move || recipe(layout, side, 40, 1).generate());
        let [small, large] = in_turn([&making(648), &making(2048)]);
        table.at_most(
            format!("Growth of making `{layout}`"),
            large / small,
            if matches!(layout, Layout::Winding | Layout::Rooms) { 13.0 } else { 15.0 },
            "×",
            format!("{small:.1} and {large:.1} ms"),
        );
        // How far a mouse strays differs widely from maze to maze, so many are timed once each.
        const MAZES: usize = 30;
        let density = if layout == Layout::Scatter { 30 } else { 40 };
        let time = |recipe| millis_once(|| solve(recipe, BrainKind::Backtrack)) / MAZES as f64;
        let pairs = solvable(layout, 648, density).zip(solvable(layout, 2048, density)).take(MAZES);
        let (small, large) =
            pairs.fold((0.0, 0.0), |sums, pair| (sums.0 + time(pair.0), sums.1 + time(pair.1)));
        table.at_most(
            format!("Growth of `solve`, `{layout}`"),
            large / small,
            15.0,
            "×",
            format!("{small:.1} and {large:.1} ms"),
        );
        for density in [0, 40, 100] {
            HEAP.reset_peak_usage();
            solve(recipe(layout, 2048, density, 1), BrainKind::Backtrack);
            most_bytes = most_bytes
                .max((HEAP.peak_usage() - HEAP.current_usage()) as f64 / (2048.0 * 2048.0));
        }
    }
    table.at_most(
        "Peak heap a cell in `solve`",
        most_bytes,
        16.0,
        " B",
        "the worst layout at 0, 40 and 100%",
    );
}

/// Through `examples/time_shelving.rs`, as the shelf is not part of the library's public face.
fn shelving_growth(table: &mut Table, program: &str) {
    let example = Path::new(program).with_file_name("examples/time_shelving");
    let time = |rooms: &str| -> f64 {
        let output = Command::new(&example).arg(rooms).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().parse().unwrap()
    };
    let (small, large): (Vec<_>, Vec<_>) = (0..9).map(|_| (time("200"), time("2000"))).unzip();
    let (small, large) = (median(&small), median(&large));
    let behind = format!("{small:.1} and {large:.1} ms");
    table.at_most("Growth of shelving rooms from a file", large / small, 15.0, "×", behind);
}

/// Through the program, as the library has no way to change a maze's walls. The time of the same
/// command with a mouse that takes no step is taken off, which leaves that of the run alone.
fn sealed_flood_growth(table: &mut Table, program: &str) {
    // One maze can take many times as long as the next.
    const MAZES: usize = 30;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sealed.txt");
    let time = |recipe: Recipe| {
        let maze = recipe.generate();
        let exit = maze.goals()[0];
        let mut text = maze.to_string().into_bytes();
        let line_length = usize::from(maze.width()) + 1;
        text[usize::from(exit.y) * line_length + usize::from(exit.x) - 1] = b'X';
        std::fs::write(&path, text).unwrap();
        let solve_with = |brain| {
            let mut solve = Command::new(program);
            solve.args(["solve", "--brain", brain, "--json", "--file"]).arg(&path);
            let mut run = || {
                let solution = String::from_utf8(solve.output().unwrap().stdout).unwrap();
                assert!(solution.contains("no_way"));
            };
            least((0..3).map(|_| millis_once(&mut run)))
        };
        solve_with("flood") - solve_with("shortest")
    };
    let [small, large] = [205, 648].map(|side| {
        solvable(Layout::Rooms, side, 40).take(MAZES).map(time).sum::<f64>() / MAZES as f64
    });
    table.at_most(
        "Growth of `flood`'s run alone in `rooms`, with the exit sealed",
        large / small,
        15.0,
        "×",
        format!("{small:.1} and {large:.1} ms"),
    );
}

/// Against a breadth-first flood of the whole map, done once for each step that shows a new wall.
fn flood(table: &mut Table) {
    const SIDE: usize = 256;
    let index = |cell: Cell| usize::from(cell.y) * SIDE + usize::from(cell.x);
    for (layout, density) in [(Layout::Winding, 40), (Layout::Scatter, 35)] {
        let maze = solvable(layout, SIDE as u16, density).next().unwrap().generate();
        let (mut run, mut at) = (Run::new(&maze, BrainKind::Flood, Seed(1)), maze.start());
        let (mut known_walls, mut floods) = (vec![false; SIDE * SIDE], 0);
        while let Some(step) = run.step(&maze) {
            let walls = beside(at)
                .into_iter()
                .filter(|&cell| usize::from(cell.x) < SIDE && !maze.is_open(cell));
            floods += u32::from(
                walls
                    .filter(|&cell| !std::mem::replace(&mut known_walls[index(cell)], true))
                    .count()
                    > 0,
            );
            at = beside(at)[[Direction::North, Direction::East, Direction::South, Direction::West]
                .iter()
                .position(|&each| each == step)
                .unwrap()];
        }
        // With all the walls it ever met, which is the cheapest of those floods.
        let full_flood = job(|| {
            let (mut distances, mut queue) =
                (vec![u32::MAX; SIDE * SIDE], VecDeque::from([maze.goals()[0]]));
            distances[index(maze.goals()[0])] = 0;
            while let Some(cell) = queue.pop_front() {
                for next in
                    beside(cell).into_iter().filter(|next| usize::from(next.x.max(next.y)) < SIDE)
                {
                    if !known_walls[index(next)] && distances[index(next)] == u32::MAX {
                        distances[index(next)] = distances[index(cell)] + 1;
                        queue.push_back(next);
                    }
                }
            }
            distances
        });
        let whole_run = job(|| Run::new(&maze, BrainKind::Flood, Seed(1)).finish(&maze));
        let [ours, full] = in_turn([&whole_run, &full_flood]);
        let behind = format!("{ours:.1} ms; {floods} floods of {full:.2} ms");
        table.at_least(
            format!("`flood` in `{layout}`, against full floods"),
            f64::from(floods) * full / ours,
            50.0,
            "×",
            behind,
        );
    }
}
