//! Judges the order in which a player or a program expands cells, and accepts any order of ties.
//!
//! A cell is reached if it is the start or a neighbour of an expanded cell. Expanding a cell pushes
//! its neighbours. g is a cell's cost so far, and h is the estimate of the rest.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use super::{
    distance::Distance,
    heuristic::{Estimator, Heuristic},
    method::Method,
    moves::{Moves, step_cost},
    strategy::{Priority, Strategy},
};
use crate::rules::{grid::Cell, maze::Maze};

/// Follows one search, and says which cells may be expanded next.
#[derive(Clone)]
pub struct Judge {
    maze: Arc<Maze>,
    strategy: Strategy,
    moves: Moves,
    estimator: Estimator,
    nodes: HashMap<Cell, Node>,
    expansions: u32,
    /// One frontier for each order that all expansions so far have kept to. Depth first starts with
    /// three orders and the other methods with one. The list is never empty.
    frontiers: Vec<Frontier>,
}

#[derive(Clone)]
struct Frontier {
    order: Order,
    /// The rank in that order of each cell of the frontier, paired with the cell.
    ranked: BTreeSet<(u64, Cell)>,
}

#[derive(Clone, Copy)]
struct Node {
    g: Distance,
    depth: u32,
    /// The numbers of the first and the last expansion that pushed the cell.
    first_push: u32,
    last_push: u32,
    /// The last expansion that pushed the cell, not counting repeated expansions.
    last_new_push: u32,
    is_expanded: bool,
}

impl Node {
    fn new(g: Distance, depth: u32, now: u32) -> Self {
        Self { g, depth, first_push: now, last_push: now, last_new_push: now, is_expanded: false }
    }

    fn pushed_at(self, push: Push) -> u32 {
        match push {
            Push::First => self.first_push,
            Push::Last => self.last_push,
            Push::LastNew => self.last_new_push,
        }
    }
}

/// A rule for which cell of the frontier comes next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Order {
    Any,
    LeastDepth,
    LeastPriority,
    Newest(Push),
}

/// Which push of a cell a depth-first search goes by. Each is a right way to write one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Push {
    /// The search marks cells as seen when it pushes them.
    First,
    /// The search recurses.
    Last,
    /// The search recurses, but asks for a cell's neighbours before testing whether it was visited.
    LastNew,
}

/// Why a cell may not come next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Objection {
    Wall,
    NotReached,
    Expanded,
    OutOfOrder(Comparison),
}

/// Compares the cell that was taken with one that should have been.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    order: Order,
    /// The name of the number that the method orders cells by, such as `g + h`.
    measure: String,
    pub taken: Cell,
    pub better: Cell,
    taken_value: String,
    better_value: String,
    /// For a method with a heuristic: the g and h of the cell that was taken.
    g_and_h: Option<(Distance, Heuristic, Distance)>,
}

impl Comparison {
    /// A short reason for a player, such as `its g + h is 12, but 4,4 has only 10`.
    pub fn as_reason(&self) -> String {
        let Self { order, measure, taken_value, better, better_value, .. } = self;
        match order {
            Order::Newest(Push::Last | Push::LastNew) => format!(
                "it was seen in step {taken_value}, but {better} was seen later, in step {better_value}"
            ),
            Order::Newest(Push::First) => format!(
                "you push each cell only once: this one in step {taken_value}, but {better} later, in step {better_value}"
            ),
            Order::LeastDepth => format!(
                "it is {taken_value} steps from the start, but {better} is only {better_value}"
            ),
            _ => format!("its {measure} is {taken_value}, but {better} has only {better_value}"),
        }
    }

    /// Sentences that tell a program's author why the cell was the wrong one to take.
    pub fn as_sentences(&self) -> String {
        let Self { order, measure, taken: cell, better, taken_value, better_value, g_and_h } = self;
        let rule = match order {
            Order::Any | Order::LeastDepth | Order::LeastPriority => format!(
                "The {measure} of {cell} is {taken_value}, but that of {better} is only {better_value}."
            ),
            Order::Newest(_) => format!(
                "Depth first takes the newest cell: {cell} was pushed at expansion {taken_value}, and {better} at expansion {better_value}."
            ),
        };
        // Giving g and h apart shows which of the two a program has wrong.
        let Some((g, heuristic, h)) = g_and_h else { return rule };
        format!("{rule} For {cell}, g is {g} and the {heuristic:?} h is {h}.")
    }
}

impl Judge {
    /// A judge with only the start reached. With no strategy, any order is right.
    pub fn new(maze: Arc<Maze>, strategy: Option<Strategy>, moves: Moves) -> Self {
        let orders: &[_] = match strategy.map(Strategy::method) {
            None => &[Order::Any],
            Some(Method::BreadthFirst) => &[Order::LeastDepth],
            Some(Method::DepthFirst) => {
                &[Push::LastNew, Push::Last, Push::First].map(Order::Newest)
            }
            Some(Method::Greedy | Method::Dijkstra | Method::AStar) => &[Order::LeastPriority],
        };
        // `Order::Any` never consults the strategy, so any will do.
        let strategy = strategy.unwrap_or(Method::BreadthFirst.into());
        let frontiers = orders.iter().map(|&order| Frontier { order, ranked: BTreeSet::new() });
        let mut judge = Self {
            estimator: Estimator::new(&maze, strategy.heuristic(moves)),
            nodes: HashMap::new(),
            expansions: 0,
            frontiers: frontiers.collect(),
            maze,
            strategy,
            moves,
        };
        judge.update(judge.maze.start(), Node::new(Distance::default(), 0, 0));
        judge
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The cells that have been reached and never expanded.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.frontiers[0].ranked.iter().map(|&(_, cell)| cell)
    }

    pub fn is_reached(&self, cell: Cell) -> bool {
        self.nodes.contains_key(&cell)
    }

    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.nodes.get(&cell).is_some_and(|node| node.is_expanded)
    }

    /// Stops judging the order of later expansions.
    pub fn accept_any_order(&mut self) {
        if self.frontiers[0].order != Order::Any {
            let ranked = self.frontier().map(|cell| (0, cell)).collect();
            self.frontiers = vec![Frontier { order: Order::Any, ranked }];
        }
    }

    /// Whether `cell` may be the next to be expanded.
    pub fn allows(&self, cell: Cell) -> bool {
        self.frontiers.iter().any(|frontier| self.is_first(cell, frontier))
    }

    /// Expands `cell`, if it may come next. Otherwise nothing changes.
    pub fn expand(&mut self, cell: Cell) -> Result<(), Objection> {
        let from = match self.nodes.get(&cell) {
            None if self.maze.is_open(cell) => return Err(Objection::NotReached),
            None => return Err(Objection::Wall),
            Some(node) if node.is_expanded => return Err(Objection::Expanded),
            Some(&node) if self.allows(cell) => node,
            Some(_) => return Err(Objection::OutOfOrder(self.compare_with_first(cell))),
        };
        // Orders that this choice breaks are ruled out from now on.
        let mut frontiers = std::mem::take(&mut self.frontiers);
        frontiers.retain(|frontier| self.is_first(cell, frontier));
        self.frontiers = frontiers;
        // Pushing comes first, as a push from an expanded cell counts as a repeat.
        self.push_neighbours(cell);
        self.update(cell, Node { is_expanded: true, ..from });
        Ok(())
    }

    /// Counts an expansion of `cell`, and offers its neighbours a path. Call this directly only to
    /// repeat an expansion.
    pub fn push_neighbours(&mut self, cell: Cell) {
        let from = self.nodes[&cell];
        self.expansions += 1;
        let (maze, now) = (self.maze.clone(), self.expansions);
        for (heading, next) in self.moves.neighbours(&maze, cell) {
            let g = from.g + step_cost(&maze, heading, next);
            let depth = from.depth + 1;
            let mut node = self.nodes.get(&next).copied().unwrap_or(Node::new(g, depth, now));
            node.g = node.g.min(g);
            node.depth = node.depth.min(depth);
            node.last_push = now;
            if !from.is_expanded {
                node.last_new_push = now;
            }
            self.update(next, node);
        }
    }

    /// Stores `node`, and moves `cell` to its new rank in each frontier, or out if it is expanded.
    fn update(&mut self, cell: Cell, node: Node) {
        let old = self.nodes.insert(cell, node);
        for index in 0..self.frontiers.len() {
            let order = self.frontiers[index].order;
            if let Some(old_rank) = old.map(|old| self.rank(order, cell, old)) {
                self.frontiers[index].ranked.remove(&(old_rank, cell));
            }
            if !node.is_expanded {
                let rank = self.rank(order, cell, node);
                self.frontiers[index].ranked.insert((rank, cell));
            }
        }
    }

    /// The cell's position in `order`. The least comes first.
    fn rank(&self, order: Order, cell: Cell, node: Node) -> u64 {
        match order {
            Order::Any => 0,
            Order::LeastDepth => node.depth.into(),
            Order::LeastPriority => self.priority(cell, node).0,
            Order::Newest(push) => (u32::MAX - node.pushed_at(push)).into(),
        }
    }

    fn priority(&self, cell: Cell, node: Node) -> Priority {
        self.strategy.priority(node.g, self.estimator.at(cell))
    }

    fn is_first(&self, cell: Cell, frontier: &Frontier) -> bool {
        let order = frontier.order;
        let tolerance = if order == Order::LeastPriority { self.strategy.tolerance() } else { 0 };
        let Some(&node) = self.nodes.get(&cell) else { return false };
        let Some(&(least, _)) = frontier.ranked.first() else { return false };
        !node.is_expanded && self.rank(order, cell, node) <= least + tolerance
    }

    /// Explains why `taken`, which is in the frontier, may not come next.
    fn compare_with_first(&self, taken: Cell) -> Comparison {
        let order = self.frontiers[0].order;
        let better = self.frontier().next().unwrap_or(taken);
        let both = [taken, better];
        let [taken_value, better_value] = match order {
            Order::LeastPriority => format_distinctly(
                both.map(|cell| self.priority(cell, self.nodes[&cell]).distance()),
            ),
            Order::Newest(push) => both.map(|cell| self.nodes[&cell].pushed_at(push).to_string()),
            Order::LeastDepth | Order::Any => both.map(|cell| self.nodes[&cell].depth.to_string()),
        };
        let heuristic = self.strategy.heuristic(self.moves);
        let g_and_h = (self.nodes[&taken].g, heuristic, self.estimator.at(taken));
        let g_and_h = self.strategy.method().takes_heuristic().then_some(g_and_h);
        let measure = self.strategy.priority_name();
        Comparison { order, measure, taken, better, taken_value, better_value, g_and_h }
    }
}

/// Writes two numbers with the fewest decimals, from two to six, in which they differ.
fn format_distinctly(values: [Distance; 2]) -> [String; 2] {
    let written = |decimals: usize| values.map(|value| format!("{value:.decimals$}"));
    (2..6).map(written).find(|[one, other]| one != other).unwrap_or_else(|| written(6))
}
