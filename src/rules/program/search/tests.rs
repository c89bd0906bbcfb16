//! Searches as students write them, rightly and wrongly, talking to the referee.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::rules::{
    program::{Recording, task::Heard},
    seed::Seed,
};

type Place = (i64, i64);

struct Talk {
    listener: Box<dyn Listener>,
    recording: Recording,
}

impl Talk {
    fn new(maze: Arc<Maze>, method: Option<&str>, moves: Moves) -> Self {
        let task = SearchTask { maze, strategy: method.map(|name| name.parse().unwrap()), moves };
        Self { listener: task.listener(Limits::default()), recording: Recording::default() }
    }

    fn ask(&mut self, request: &str) -> Option<String> {
        match self.listener.listen(request, &mut self.recording, &|| false) {
            Heard::Reply(reply) => Some(reply.into_owned()),
            _ => None,
        }
    }

    fn numbers(&mut self, request: &str) -> Option<Vec<f64>> {
        Some(self.ask(request)?.split(' ').filter_map(|word| word.parse().ok()).collect())
    }

    fn is_right(&self) -> bool {
        self.recording.report.is_right()
    }
}

#[derive(Clone, Copy)]
struct Style {
    /// Of g, h and the number of the push. The least is taken first.
    key: fn(f64, f64, f64) -> f64,
    requeue: Requeue,
    skips_expanded: bool,
    stops_on_sight: bool,
    counts_costs: bool,
    patience: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Requeue {
    Never,
    IfCheaper,
    UnlessExpanded,
}

const BFS: Style = Style {
    key: |_, _, push| push,
    requeue: Requeue::Never,
    skips_expanded: true,
    stops_on_sight: false,
    counts_costs: true,
    patience: usize::MAX,
};
const DFS: Style = Style { key: |_, _, push| -push, ..BFS };
const GREEDY: Style = Style { key: |_, h, _| h, ..BFS };
const DIJKSTRA: Style = Style { key: |g, _, _| g, requeue: Requeue::IfCheaper, ..BFS };
const A_STAR: Style = Style { key: |g, h, _| g + h, ..DIJKSTRA };

impl Style {
    fn search(self, talk: &mut Talk, moves: Moves) -> Option<String> {
        let place = |numbers: &[f64]| (numbers[0] as i64, numbers[1] as i64);
        let (start, goal) = (place(&talk.numbers("start")?), place(&talk.numbers("goals")?));
        let h = |(x, y): Place| {
            let (dx, dy) = ((x - goal.0).abs() as f64, (y - goal.1).abs() as f64);
            dx + dy - if moves == Moves::Diagonal { (2.0 - 2_f64.sqrt()) * dx.min(dy) } else { 0.0 }
        };
        let (mut waiting, mut pushes) = (vec![(0.0_f64, start)], 0.0);
        let (mut reached, mut expanded) = (HashMap::from([(start, (0.0, None))]), HashSet::new());
        while !(self.stops_on_sight && reached.contains_key(&goal)) {
            let least = (0..waiting.len()).min_by(|&a, &b| waiting[a].0.total_cmp(&waiting[b].0));
            let Some(index) = least.filter(|_| expanded.len() < self.patience) else {
                return talk.ask("noWay");
            };
            let (_, cell) = waiting.remove(index);
            if cell == goal {
                break;
            }
            if !expanded.insert(cell) && self.skips_expanded {
                continue;
            }
            for told in talk.numbers(&format!("expand {} {}", cell.0, cell.1))?.chunks(3) {
                let (next, g) =
                    (place(told), reached[&cell].0 + if self.counts_costs { told[2] } else { 1.0 });
                let is_queued = reached.get(&next).is_none_or(|&(old, _)| match self.requeue {
                    Requeue::Never => false,
                    Requeue::IfCheaper => g < old - 1e-9,
                    Requeue::UnlessExpanded => !expanded.contains(&next),
                });
                if is_queued {
                    pushes += 1.0;
                    reached.insert(next, (g, Some(cell)));
                    waiting.push(((self.key)(g, h(next), pushes), next));
                }
            }
        }
        let back: Vec<_> = std::iter::successors(Some(goal), |cell| reached[cell].1).collect();
        let cells: String = back.iter().rev().map(|(x, y)| format!(" {x} {y}")).collect();
        talk.ask(&format!("path{cells}"))
    }

    /// Out of ten.
    fn marks(self, method: &str, moves: Moves, seed: u64) -> usize {
        let first = open_ground(method.parse::<Strategy>().unwrap().method(), Seed(seed));
        let mazes = telling_mazes(&first, 10);
        let talks = mazes.iter().map(|source| {
            let mut talk = Talk::new(source.maze().clone(), Some(method), moves);
            self.search(&mut talk, moves);
            talk
        });
        talks.filter(Talk::is_right).count()
    }
}

#[test]
fn right_searches_in_many_styles_get_full_marks() {
    let styles = [
        ("bfs", BFS),
        ("bfs", Style { stops_on_sight: true, ..BFS }),
        ("dfs", DFS),
        ("dfs", Style { requeue: Requeue::UnlessExpanded, ..DFS }),
        ("greedy", GREEDY),
        ("dijkstra", DIJKSTRA),
        (
            "dijkstra",
            Style { key: |g, _, push| g - push / 1e12, skips_expanded: false, ..DIJKSTRA },
        ),
        ("astar", A_STAR),
        ("astar", Style { skips_expanded: false, ..A_STAR }),
        ("astar", Style { key: |g, h, _| g + h + h / 1e9, ..A_STAR }),
        ("astar:2", Style { key: |g, h, _| g + 2.0 * h, skips_expanded: false, ..A_STAR }),
    ];
    for (number, (method, style)) in (0..).zip(styles) {
        for moves in [Moves::Straight, Moves::Diagonal] {
            assert_eq!(
                style.marks(method, moves, 100 * number),
                10,
                "{number}: {method} {moves:?}"
            );
        }
    }
}

#[test]
fn each_usual_mistake_loses_marks_whatever_the_seed() {
    let styles = [
        ("a stack for a queue", "bfs", DFS),
        ("a queue for a stack", "dfs", BFS),
        ("a queue for a heap", "dijkstra", BFS),
        ("costs ignored", "dijkstra", Style { counts_costs: false, ..DIJKSTRA }),
        ("costs ignored", "astar", Style { counts_costs: false, ..A_STAR }),
        ("no h", "astar", DIJKSTRA),
        ("no g", "astar", GREEDY),
        ("a cheaper way not taken up", "astar", Style { requeue: Requeue::Never, ..A_STAR }),
        ("an h that overestimates", "astar", Style { key: |g, h, _| g + 1.5 * h, ..A_STAR }),
        ("giving up early", "bfs", Style { patience: 100, ..BFS }),
    ];
    for (mistake, method, style) in styles {
        for seed in [1, 1000, 2000] {
            assert!(style.marks(method, Moves::Straight, seed) < 8, "{method} with {mistake}");
        }
    }
}

#[test]
fn the_first_mistake_is_told_in_a_sentence() {
    let maze: Arc<_> = Maze::from_own_text("XXXXX\nX   X\nXS EX\nXXXXX\n").unwrap().into();
    let cases = [
        (
            "astar",
            "expand 1 2;expand 1 1",
            "Expansion 2 took 1,1, whose g + h is 4, while 2,2 waited with 2. It has g 1 and manhattan h 3.",
        ),
        (
            "bfs",
            "expand 1 2;expand 1 1;expand 2 1",
            "Expansion 3 took 2,1, whose depth is 2, while 2,2 waited with 1.",
        ),
        (
            "dfs",
            "expand 1 2;expand 1 1;expand 2 2",
            "Expansion 3 took 2,2, last told by expansion 1, while 2,1 waited from expansion 2.",
        ),
        (
            "greedy",
            "expand 1 2;expand 2 2;noWay",
            "It said that there is no way, though it had been told of the cheese at 3,2.",
        ),
        ("bfs", "expand -1 2", "Expansion 1 took -1,2, which no reply had told it of."),
        ("bfs", "noWay", "It said that there is no way, while 1,2 was still waiting."),
        (
            "bfs",
            "expand 1 2;path 1 2 2 2 3 2",
            "Its path goes on from 2,2, which it never expanded.",
        ),
        ("bfs", "expand 1 2;path 1 2 3 2", "Its path goes from 1,2 to 3,2, which is not a step."),
        ("bfs", "expand 1 2;path 1 2 2 2", "Its path ends at 2,2, which has no cheese."),
        ("bfs", "path 3 2 2 2 1 2", "Its path begins at 3,2, and not at the start, 1,2."),
        ("bfs", "path 1 2 2", "Its path has 3 numbers, where it needs an X and a Y for each cell."),
        (
            "bfs",
            "expand 1 2;expand 2 2;path 1 2 2 2 1 2 2 2 3 2",
            "Its path takes 4 steps, while the fewest is 2.",
        ),
        (
            "astar",
            "expand 1 2;expand 2 2;path 1 2 2 2 1 2 2 2 3 2",
            "Its path costs 4, while the cheapest costs 2.",
        ),
        (
            "bfs",
            &"expand 1 2;".repeat(30),
            "Expansion 26 took 1,2, after 24 repeats, so it seems to go round in circles.",
        ),
    ];
    for (method, requests, sentence) in cases {
        let mut talk = Talk::new(maze.clone(), Some(method), Moves::Straight);
        requests.split(';').for_each(|request| _ = talk.ask(request));
        assert!(!talk.is_right());
        assert_eq!(talk.recording.search.mistake.unwrap().text, sentence);
    }
}

#[test]
fn with_no_method_any_legal_way_is_right() {
    let maze = Maze::from_own_text("XXXXX\nX   X\nXS EX\nXXXXX\n").unwrap();
    let mut talk = Talk::new(maze.into(), None, Moves::Diagonal);
    assert_eq!(talk.ask("expand 1 2").unwrap(), "1 1 1 2 1 1.4142135623730951 2 2 1");
    for request in ["expand 2 1", "expand 1 1", "expand 3 1", "path 1 2 1 1 2 1 3 1 3 2"] {
        talk.ask(request).unwrap();
    }
    assert!(talk.is_right());
}
