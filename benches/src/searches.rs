//! The searches with a frontier, beside `pathfinding`'s.

use hot_trail::{Cell, Layout, Maze, Method, Moves, Mud, Search};
use pathfinding::prelude::{astar, bfs, dijkstra};

use crate::{
    Table,
    rules::{beside, solvable},
    timing::{in_turn, job},
};

/// The peer needs whole costs, so a straight step and a diagonal are these.
const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;

struct Case {
    name: &'static str,
    method: Method,
    mud: u8,
    moves: Moves,
    target: f64,
}

const fn case(name: &'static str, method: Method, mud: u8, moves: Moves, target: f64) -> Case {
    Case { name, method, mud, moves, target }
}

const CASES: [Case; 5] = [
    case("`bfs`", Method::BreadthFirst, 0, Moves::Straight, 7.0),
    case("`astar`", Method::AStar, 0, Moves::Straight, 5.0),
    case("`dijkstra` with mud", Method::Dijkstra, 40, Moves::Straight, 6.0),
    case("`astar` with mud", Method::AStar, 40, Moves::Straight, 4.5),
    case("`astar` with diagonals", Method::AStar, 0, Moves::Diagonal, 4.0),
];

pub fn measure(table: &mut Table) {
    for case in &CASES {
        let mazes = case.mazes(1024);
        for maze in mazes.iter().filter(|_| case.method != Method::BreadthFirst) {
            assert!((case.ours(maze) - case.peer(maze)).abs() < 0.01);
        }
        let [ours, theirs] = in_turn([
            &job(|| sum(&mazes, |maze| case.ours(maze))),
            &job(|| sum(&mazes, |maze| case.peer(maze))),
        ]);
        let what = format!("{}, against `pathfinding`'s", case.name);
        let behind = format!("{ours:.1} and {theirs:.1} ms");
        table.at_least(what, theirs / ours, case.target, "×", behind);
    }
    for case in &CASES {
        let (small, large) = (case.mazes(648), case.mazes(2048));
        let [small, large] = in_turn([
            &job(|| sum(&small, |maze| case.ours(maze))),
            &job(|| sum(&large, |maze| case.ours(maze))),
        ]);
        let behind = format!("{small:.1} and {large:.1} ms");
        table.at_most(format!("Growth of {}", case.name), large / small, 15.0, "×", behind);
    }
}

fn sum(mazes: &[Maze], search: impl Fn(&Maze) -> f64) -> f64 {
    mazes.iter().map(search).sum()
}

impl Case {
    fn mazes(&self, side: u16) -> [Maze; 3] {
        [(Layout::Scatter, 30), (Layout::Winding, 40), (Layout::Caves, 40)].map(
            |(layout, density)| {
                let recipe = solvable(layout, side, density).next().unwrap();
                recipe.generate().with_mud(Mud::new(self.mud).unwrap(), recipe.seed)
            },
        )
    }

    /// The cost of the way that it finds.
    fn ours(&self, maze: &Maze) -> f64 {
        Search::with(maze, self.method.into(), self.moves).cost().unwrap()
    }

    fn peer(&self, maze: &Maze) -> f64 {
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let is_goal = |&cell: &Cell| cell == goal;
        let gaps = |cell: &Cell| [cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y)].map(u32::from);
        let open = |&cell: &Cell| beside(cell).into_iter().filter(|&next| maze.is_open(next));
        let steps = |&cell: &Cell| {
            beside(cell).into_iter().filter_map(|next| Some((next, u32::from(maze.cost(next)?))))
        };
        match (self.method, self.moves) {
            (Method::BreadthFirst, _) => bfs(&start, open, is_goal).unwrap().len() as f64,
            (Method::Dijkstra, _) => dijkstra(&start, steps, is_goal).unwrap().1.into(),
            (_, Moves::Diagonal) => {
                let octile = |cell: &Cell| {
                    let [dx, dy] = gaps(cell).map(u64::from);
                    dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
                };
                let found = astar(&start, |&cell| eight_steps(maze, cell), octile, is_goal);
                found.unwrap().1 as f64 / STRAIGHT as f64
            }
            _ => astar(&start, steps, |cell| gaps(cell).iter().sum(), is_goal).unwrap().1.into(),
        }
    }
}

fn eight_steps(maze: &Maze, cell: Cell) -> impl Iterator<Item = (Cell, u64)> {
    let sides = beside(cell);
    let is_open = sides.map(|side| maze.is_open(side));
    let straight =
        (0..4).filter(move |&side| is_open[side]).map(move |side| (sides[side], STRAIGHT));
    let corners = (0..4)
        .filter(move |&side| is_open[side] && is_open[(side + 1) % 4])
        .map(move |side| (beside(sides[side])[(side + 1) % 4], DIAGONAL))
        .filter(|&(corner, _)| maze.is_open(corner));
    straight.chain(corners)
}
