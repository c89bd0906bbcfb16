//! Searches as students write them, rightly and wrongly, talking to the referee. A slip is a common
//! bug, which the referee should name.

use std::collections::{HashMap, HashSet};

use super::{mazes::TestMaze, *};
use crate::rules::{
    protocol::{Heard, Limits, Listener, Recording, Task},
    seed::Seed,
};

type Place = (i64, i64);

/// A conversation with the referee, in which the test plays the program.
struct Conversation {
    listener: Box<dyn Listener>,
    recording: Recording,
}

impl Conversation {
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

    fn verdict(&self) -> Option<&str> {
        Some(&self.recording.search.mistake.as_ref()?.text)
    }

    fn is_right(&self) -> bool {
        self.recording.report.is_right()
    }
}

/// The choices that a student makes in writing a search.
#[derive(Clone, Copy)]
struct Style {
    /// A cell's priority, from its g, its h and the number of the push. The least is taken first.
    key: fn(f64, f64, f64) -> f64,
    requeue: Requeue,
    skips_expanded: bool,
    /// Whether the search stops when the cheese is pushed, and not when it is taken.
    stops_on_sight: bool,
    counts_costs: bool,
    /// The search gives up after this many expansions.
    max_expansions: usize,
}

/// When a cell that has been reached before is pushed again.
#[derive(Clone, Copy, PartialEq)]
enum Requeue {
    Never,
    IfCheaper,
    IfCheaperWithOldParent,
    UnlessExpanded,
    Always,
}

const BFS: Style = Style {
    key: |_, _, push| push,
    requeue: Requeue::Never,
    skips_expanded: true,
    stops_on_sight: false,
    counts_costs: true,
    max_expansions: usize::MAX,
};
const DFS: Style = Style { key: |_, _, push| -push, ..BFS };
const GREEDY: Style = Style { key: |_, h, _| h, ..BFS };
const DIJKSTRA: Style = Style { key: |g, _, _| g, requeue: Requeue::IfCheaper, ..BFS };
const A_STAR: Style = Style { key: |g, h, _| g + h, ..DIJKSTRA };

impl Style {
    /// Runs the search against the referee. Returns `None` if the referee stops replying.
    fn search(self, talk: &mut Conversation, moves: Moves) -> Option<String> {
        let place = |numbers: &[f64]| (numbers[0] as i64, numbers[1] as i64);
        let (start, goal) = (place(&talk.numbers("start")?), place(&talk.numbers("goals")?));
        let h = |(x, y): Place| {
            let (dx, dy) = ((x - goal.0).abs() as f64, (y - goal.1).abs() as f64);
            dx + dy - if moves == Moves::Diagonal { (2.0 - 2_f64.sqrt()) * dx.min(dy) } else { 0.0 }
        };
        let mut waiting = vec![(0.0_f64, start)];
        let mut pushes = 0.0;
        // Each reached cell has its g and its parent.
        let mut reached = HashMap::from([(start, (0.0, None))]);
        let mut expanded = HashSet::new();
        while !(self.stops_on_sight && reached.contains_key(&goal)) {
            let least = (0..waiting.len()).min_by(|&a, &b| waiting[a].0.total_cmp(&waiting[b].0));
            let index = match least {
                Some(index) if expanded.len() < self.max_expansions => index,
                _ => return talk.ask("noWay"),
            };
            let (_, cell) = waiting.remove(index);
            if cell == goal {
                break;
            }
            if !expanded.insert(cell) && self.skips_expanded {
                if self.requeue == Requeue::Always {
                    talk.ask(&format!("expand {} {}", cell.0, cell.1))?;
                }
                continue;
            }
            for neighbour in talk.numbers(&format!("expand {} {}", cell.0, cell.1))?.chunks(3) {
                let next = place(neighbour);
                let g = reached[&cell].0 + if self.counts_costs { neighbour[2] } else { 1.0 };
                let is_queued = reached.get(&next).is_none_or(|&(old, _)| match self.requeue {
                    Requeue::Never => false,
                    Requeue::IfCheaper | Requeue::IfCheaperWithOldParent => g < old - 1e-9,
                    Requeue::Always => true,
                    Requeue::UnlessExpanded => !expanded.contains(&next),
                });
                if is_queued {
                    pushes += 1.0;
                    let keeps_parent = self.requeue == Requeue::IfCheaperWithOldParent
                        || expanded.contains(&next) && self.requeue == Requeue::Always;
                    let parent = match reached.get(&next) {
                        Some(&(_, old_parent)) if keeps_parent => old_parent,
                        _ => Some(cell),
                    };
                    reached.insert(next, (g, parent));
                    waiting.push(((self.key)(g, h(next), pushes), next));
                }
            }
        }
        let back: Vec<_> = std::iter::successors(Some(goal), |cell| reached[cell].1).collect();
        let cells: String = back.iter().rev().map(|(x, y)| format!(" {x} {y}")).collect();
        talk.ask(&format!("path{cells}"))
    }

    fn talks(self, method: &str, mazes: &[TestMaze]) -> Vec<Conversation> {
        let talks = mazes.iter().map(|set| {
            let mut talk = Conversation::new(set.source().maze().clone(), Some(method), set.moves);
            self.search(&mut talk, set.moves);
            talk
        });
        talks.collect()
    }
}

fn mazes_for(method: &str, moves: Moves, seed: u64) -> Vec<TestMaze> {
    let strategy: Strategy = method.parse().unwrap();
    let chosen = choose_mazes(&open_ground(strategy.method(), Seed(seed)), strategy, moves, 10);
    assert!(chosen.show_every_slip && chosen.mazes.len() == 10, "{method} {moves:?}");
    chosen.mazes
}

#[test]
fn right_searches_in_many_styles_get_full_marks() {
    let styles = [
        ("bfs", BFS),
        ("bfs", Style { stops_on_sight: true, ..BFS }),
        ("dfs", DFS),
        ("dfs", Style { requeue: Requeue::UnlessExpanded, ..DFS }),
        ("dfs", Style { requeue: Requeue::Always, ..DFS }),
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
            let talks = style.talks(method, &mazes_for(method, moves, 100 * number));
            assert!(talks.iter().all(Conversation::is_right), "{number}: {method} {moves:?}");
        }
    }
}

#[test]
fn each_usual_slip_fails_in_three_mazes_and_is_named() {
    let never = |style| Style { requeue: Requeue::Never, ..style };
    let old_parent = |style| Style { requeue: Requeue::IfCheaperWithOldParent, ..style };
    let overwriting = |style| Style { requeue: Requeue::UnlessExpanded, ..style };
    let least_g_first = Style { key: |g, h, _| g + h + g / 1e9, ..A_STAR };
    let cases: [(&str, &[(Style, &str)]); 4] = [
        (
            "bfs",
            &[
                (DFS, "takes the newest cell"),
                (overwriting(BFS), "overwrites the parent"),
                (Style { max_expansions: 50, ..BFS }, "gives up"),
            ],
        ),
        ("dfs", &[(BFS, "takes the oldest cell")]),
        (
            "dijkstra",
            &[
                (BFS, "ignores the costs"),
                (never(DIJKSTRA), "does not lower the cost of a waiting cell"),
                (old_parent(DIJKSTRA), "keeps its old parent"),
                (overwriting(DIJKSTRA), "without comparing"),
                (Style { stops_on_sight: true, ..DIJKSTRA }, "stops when it first sees"),
                (Style { key: |g, _, _| -g, ..DIJKSTRA }, "takes the greatest"),
            ],
        ),
        (
            "astar",
            &[
                (Style { counts_costs: false, ..A_STAR }, "ignores the costs"),
                (DIJKSTRA, "leaves h out"),
                (GREEDY, "leaves g out"),
                (never(A_STAR), "was reached more cheaply at expansion"),
                (never(least_g_first), "does not lower the cost"),
                (old_parent(least_g_first), "keeps its old parent"),
                (Style { key: |g, h, _| g + 1.5 * h, ..A_STAR }, "should have come first"),
            ],
        ),
    ];
    for (seed, (method, styles)) in (1..=3).flat_map(|seed| cases.map(|case| (seed, case))) {
        let mazes = mazes_for(method, Moves::Straight, seed);
        for (style, slip) in styles {
            let talks = style.talks(method, &mazes);
            let verdicts: Vec<_> = talks.iter().filter_map(Conversation::verdict).collect();
            let named = verdicts.iter().filter(|verdict| verdict.contains(slip)).count();
            assert!(named >= 3, "{method} {slip}, seed {seed}: {verdicts:#?}");
        }
    }
}

#[test]
fn another_heuristic_is_named() {
    let mazes = mazes_for("astar:euclidean", Moves::Straight, 1);
    let talk = &A_STAR.talks("astar:euclidean", &mazes)[0];
    let verdict = talk.verdict().unwrap();
    assert!(
        verdict.starts_with("This is a right A* with the Manhattan h, but Euclidean was"),
        "{verdict}"
    );
}

#[test]
fn other_seeds_give_other_mazes() {
    let both = [1, 2].into_iter().flat_map(|seed| mazes_for("bfs", Moves::Straight, seed));
    assert_eq!(both.map(|set| set.generated.recipe().seed).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn the_first_mistake_is_told_in_a_sentence() {
    let maze: Arc<_> = Maze::from_own_text("XXXXX\nX   X\nXS EX\nXXXXX\n").unwrap().into();
    let cases = [
        (
            "astar",
            "expand 1 2;expand 1 1",
            "Expansion 2 took 1,1, but 2,2 should have come first. The g + h of 1,1 is 4, but that of 2,2 is only 2. For 1,1, g is 1 and the Manhattan h is 3.",
        ),
        (
            "bfs",
            "expand 1 2;expand 1 1;expand 2 1",
            "Expansion 3 took 2,1, but 2,2 should have come first. The depth of 2,1 is 2, but that of 2,2 is only 1.",
        ),
        (
            "dfs",
            "expand 1 2;expand 1 1;expand 2 2",
            "Expansion 3 took 2,2, but 2,1 should have come first. Depth first takes the newest cell: 2,2 was pushed at expansion 1, and 2,1 at expansion 2.",
        ),
        (
            "greedy",
            "expand 1 2;expand 2 2;noWay",
            "It said that there is no way, though a reply had listed the cheese at 3,2.",
        ),
        ("bfs", "expand 1 2;expand 2 2;expand 3 2;noWay", "Check its test for the cheese."),
        ("bfs", "expand -1 2", "Expansion 1 took -1,2, which was in no reply so far."),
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
            "Its path takes 4 steps, but there is one of 2.",
        ),
        (
            "astar",
            "expand 1 2;expand 2 2;path 1 2 2 2 1 2 2 2 3 2",
            "Its path costs 4, but there is one that costs 2.",
        ),
        (
            "bfs",
            &"expand 1 2;".repeat(30),
            "Expansion 26 took 1,2 once more, and it has now expanded cells again 25 times. Skip a cell that has been expanded already.",
        ),
    ];
    for (method, requests, sentence) in cases {
        let mut talk = Conversation::new(maze.clone(), Some(method), Moves::Straight);
        requests.split(';').for_each(|request| _ = talk.ask(request));
        assert!(!talk.is_right());
        let verdict = talk.verdict().unwrap();
        assert!(verdict.ends_with(sentence), "{verdict}");
    }
}

#[test]
fn with_no_method_any_legal_way_is_right() {
    let maze = Maze::from_own_text("XXXXX\nX   X\nXS EX\nXXXXX\n").unwrap();
    let mut talk = Conversation::new(maze.into(), None, Moves::Diagonal);
    assert_eq!(talk.ask("method").unwrap(), "any zero 1");
    assert_eq!(talk.ask("expand 1 2").unwrap(), "1 1 1 2 1 1.4142135623730951 2 2 1");
    for request in ["expand 2 1", "expand 1 1", "expand 3 1", "path 1 2 1 1 2 1 3 1 3 2"] {
        talk.ask(request).unwrap();
    }
    assert!(talk.is_right());
}
