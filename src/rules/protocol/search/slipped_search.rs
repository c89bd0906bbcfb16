//! A small search that can be run with any one [`Slip`], which is a common bug. Whatever the
//! method, the cells that wait to be expanded are called its queue.

use std::cmp::Ordering::{Equal, Greater, Less};

use strum::VariantArray;

use super::slips::Slip;
use crate::rules::{
    grid::{Cell, Grid},
    maze::Maze,
    search::{Distance, Estimator, Method, Moves, Strategy, step_cost},
};

/// How a search chooses among cells that are equally good.
#[derive(Debug, Clone, Copy, VariantArray)]
pub enum Ties {
    Oldest,
    Newest,
    ByColumn,
    ByRow,
    LeastG,
    GreatestG,
}

#[derive(Clone, Copy)]
struct Node {
    g: Distance,
    /// The cell's position in the queue. The least comes first.
    rank: i64,
    /// How many pushes there had been when the cell was queued.
    pushed: i64,
    parent: Option<Cell>,
    is_expanded: bool,
    /// The expansion at which the slip first made a difference to this cell.
    slipped_at: Option<usize>,
}

/// A search with one slip. It can be run by itself, or led along a student's expansions.
pub struct SlippedSearch<'a> {
    maze: &'a Maze,
    pub strategy: Strategy,
    moves: Moves,
    pub slip: Slip,
    estimator: Estimator,
    nodes: Grid<Option<Node>>,
    waiting: Vec<Cell>,
    pub last_expanded: Option<Cell>,
    expansions: usize,
    pushes: i64,
}

impl<'a> SlippedSearch<'a> {
    pub fn new(maze: &'a Maze, strategy: Strategy, moves: Moves, slip: Slip) -> Self {
        let mut search = Self {
            maze,
            strategy,
            moves,
            slip,
            estimator: Estimator::new(maze, strategy.heuristic(moves)),
            nodes: Grid::filled(maze.size(), None),
            waiting: vec![maze.start()],
            last_expanded: None,
            expansions: 0,
            pushes: 0,
        };
        search.nodes[maze.start()] = Some(search.new_node(maze.start(), Distance::default(), None));
        search
    }

    /// `None` if the search has not reached `cell`.
    fn node(&self, cell: Cell) -> Option<Node> {
        *self.nodes.get(cell)?
    }

    fn new_node(&self, cell: Cell, g: Distance, parent: Option<Cell>) -> Node {
        let priority = || {
            let g = if self.slip == Slip::LeavesOutG { Distance::default() } else { g };
            let has_h = self.slip != Slip::LeavesOutH;
            let h = if has_h { self.estimator.at(cell) } else { Distance::default() };
            self.strategy.priority(g, h).0.cast_signed()
        };
        let oldest_first = self.expansions as i64;
        let rank = match (self.strategy.method(), self.slip) {
            (Method::DepthFirst, Slip::TakesFromTheWrongEnd) => oldest_first,
            (Method::DepthFirst, _) | (Method::BreadthFirst, Slip::TakesFromTheWrongEnd) => {
                -oldest_first
            }
            (Method::BreadthFirst, _) => g.0.cast_signed(),
            (_, Slip::TakesFromTheWrongEnd) => -priority(),
            _ => priority(),
        };
        Node { g, rank, pushed: self.pushes, parent, is_expanded: false, slipped_at: None }
    }

    fn waiting_nodes(&self) -> impl Iterator<Item = (Cell, Node)> {
        self.waiting.iter().filter_map(|&cell| Some((cell, self.nodes[cell]?)))
    }

    fn next(&self, ties: Ties) -> Option<Cell> {
        let order = |&(cell, node): &(Cell, Node)| {
            let (x, y, g) = (i64::from(cell.x), i64::from(cell.y), node.g.0.cast_signed());
            let tie = match ties {
                Ties::Oldest => (node.pushed, 0),
                Ties::Newest => (-node.pushed, 0),
                Ties::ByColumn => (x, y),
                Ties::ByRow => (y, x),
                Ties::LeastG => (g, node.pushed),
                Ties::GreatestG => (-g, node.pushed),
            };
            (node.rank, tie)
        };
        self.waiting_nodes().min_by_key(order).map(|(cell, _)| cell)
    }

    /// Whether `cell` could come next, in some order of ties.
    pub fn allows(&self, cell: Cell) -> bool {
        let by_priority =
            !matches!(self.strategy.method(), Method::BreadthFirst | Method::DepthFirst);
        let tolerance = if by_priority { self.strategy.tolerance().cast_signed() } else { 0 };
        let least = self.waiting_nodes().map(|(_, node)| node.rank).min().unwrap_or_default();
        self.waiting_nodes().any(|(other, node)| other == cell && node.rank <= least + tolerance)
    }

    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.node(cell).is_some_and(|node| node.is_expanded)
    }

    pub fn is_out_of_cells(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Takes `cell` from the queue and offers its neighbours. Returns how many are newly queued.
    pub fn expand(&mut self, cell: Cell) -> usize {
        let Some(from) = self.nodes[cell] else { return 0 };
        self.nodes[cell] = Some(Node { is_expanded: true, ..from });
        self.waiting.retain(|&waiting| waiting != cell);
        self.last_expanded = Some(cell);
        self.expansions += 1;
        let waiting_before = self.waiting.len();
        for (heading, next) in self.moves.neighbours(self.maze, cell) {
            let cost = step_cost(self.maze, heading, next);
            let g = match self.slip {
                _ if self.strategy.method() == Method::BreadthFirst => from.g + Distance::STRAIGHT,
                Slip::IgnoresCosts => from.g + Distance::STRAIGHT,
                Slip::CountsOnlyTheLastStep => cost,
                Slip::AddsHIntoG => from.g + self.estimator.at(cell) + cost,
                _ => from.g + cost,
            };
            self.pushes += 1;
            let offered = self.new_node(next, g, Some(cell));
            self.nodes[next] = Some(match self.nodes[next] {
                Some(old) if old.is_expanded => old,
                Some(old) => self.after_second_offer(old, offered),
                None => {
                    self.waiting.push(next);
                    offered
                }
            });
        }
        self.waiting.len() - waiting_before
    }

    /// The node that a waiting cell has after another path to it is found.
    fn after_second_offer(&self, old: Node, offered: Node) -> Node {
        let new = Node { slipped_at: old.slipped_at, ..offered };
        let slipped = |node| Node { slipped_at: old.slipped_at.or(Some(self.expansions)), ..node };
        let reparented = Node { parent: new.parent, ..old };
        let unmoved = Node { rank: old.rank, ..new };
        match (self.strategy.method(), self.slip, new.g.cmp(&old.g)) {
            // These methods do not compare costs.
            (Method::BreadthFirst, Slip::Overwrites, _) => reparented,
            (Method::DepthFirst, Slip::GivesUpEarly, _) => new,
            (Method::BreadthFirst | Method::DepthFirst | Method::Greedy, ..) => old,
            // The new path is no cheaper, so a right search would keep the old node.
            (_, Slip::Overwrites, Greater) => slipped(new),
            (_, Slip::OverwritesAndPushesAgain, Greater) => slipped(unmoved),
            (_, Slip::Overwrites | Slip::OverwritesAndPushesAgain, Equal) => reparented,
            (_, Slip::OverwritesOnlyTheParent, Greater | Equal) => reparented,
            (_, _, Greater | Equal) => old,
            // The new path is cheaper, so a right search would take the new node.
            (_, Slip::NeverLowers, Less) => slipped(old),
            (_, Slip::KeepsOldParent, Less) => slipped(Node { parent: old.parent, ..new }),
            (_, Slip::DoesNotMoveInQueue, Less) => slipped(unmoved),
            (_, Slip::OverwritesAndPushesAgain, _) => Node { rank: new.rank.min(old.rank), ..new },
            (_, _, Less) => new,
        }
    }

    /// The path from the start to `cell`, by parents. It is empty if `cell` has not been reached.
    pub fn way_to(&self, cell: Cell) -> Vec<Cell> {
        let seen = self.node(cell).map(|_| cell);
        let mut way: Vec<_> =
            std::iter::successors(seen, |&cell| self.nodes[cell]?.parent).collect();
        way.reverse();
        way
    }

    /// The last cell on the way to `cell` to which the slip made a difference, and at which expansion.
    pub fn last_slip_before(&self, cell: Cell) -> Option<(Cell, usize)> {
        let mut way_back = self.way_to(cell).into_iter().rev();
        way_back.find_map(|cell| Some((cell, self.node(cell)?.slipped_at?)))
    }

    /// Runs the search to its end. Returns the expanded cells, and the path if one was found.
    pub fn run(mut self, ties: Ties) -> (Vec<Cell>, Option<Vec<Cell>>) {
        let mut expansions = Vec::new();
        while let Some(cell) = self.next(ties) {
            if self.maze.is_goal(cell) {
                return (expansions, Some(self.way_to(cell)));
            }
            expansions.push(cell);
            let is_dead_end = self.expand(cell) == 0;
            let seen_cheese = self.maze.goals().iter().find(|&&goal| self.nodes[goal].is_some());
            match (self.slip, seen_cheese) {
                (Slip::TestsForCheeseOnPushing, Some(&goal)) => {
                    return (expansions, Some(self.way_to(goal)));
                }
                (Slip::GivesUpEarly, _) if is_dead_end => break,
                _ => {}
            }
        }
        (expansions, None)
    }
}
