//! Judges the order in which someone else expands cells. It accepts any order of ties.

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

/// A cell is told if it is the start, or a neighbour of one that has been expanded.
#[derive(Clone)]
pub struct Judge {
    maze: Arc<Maze>,
    strategy: Strategy,
    moves: Moves,
    estimator: Estimator,
    told: HashMap<Cell, Told>,
    expansions: u32,
    /// The frontier, in each order that all expansions so far have kept to. There is always one.
    frontiers: Vec<(Order, BTreeSet<(u64, Cell)>)>,
}

#[derive(Clone, Copy)]
struct Told {
    g: Distance,
    depth: u32,
    /// The numbers of the expansions that told it.
    first: u32,
    last: u32,
    /// The last, of those that were no repeat.
    last_new: u32,
    is_expanded: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Order {
    Any,
    LeastDepth,
    LeastPriority,
    /// Depth first, as it is done by recursion.
    NewestByLastTelling,
    /// The same, by a search that asks for a cell's neighbours before it tests whether it has been there.
    NewestByLastNewTelling,
    /// Depth first, as it is done by marking cells when they are pushed.
    NewestByFirstTelling,
}

/// Why a cell may not come next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Objection {
    Wall,
    NotTold,
    Expanded,
    OutOfOrder(Comparison),
}

/// The cell that was taken beside one that should have been, by the number that the method goes by.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    order: Order,
    measure: String,
    its: String,
    pub better: Cell,
    other: String,
    /// For a method with a heuristic: the g and h of the cell that was taken.
    parts: Option<(Distance, Heuristic, Distance)>,
}

impl Comparison {
    /// For a person, such as `its g + h is 12; 4,4 has 10`.
    pub fn as_reason(&self) -> String {
        let Self { order, measure, its, better, other, .. } = self;
        match order {
            Order::NewestByLastTelling | Order::NewestByLastNewTelling => {
                format!("it was last seen in step {its}; {better} is newer, from step {other}")
            }
            Order::NewestByFirstTelling => format!(
                "you push each cell only once, and it was pushed in step {its}; {better} is newer, from step {other}"
            ),
            Order::LeastDepth => {
                format!("its depth is {its}; {better} has {other}, so it has waited longer")
            }
            _ => format!("its {measure} is {its}; {better} has {other}"),
        }
    }

    /// For a program's author, on why `cell` was the wrong one to take.
    pub fn as_sentences(&self, cell: Cell) -> String {
        let Self { order, measure, its, better, other, parts } = self;
        let rule = match order {
            Order::Any | Order::LeastDepth | Order::LeastPriority => {
                format!("The {measure} of {cell} is {its}, but that of {better} is only {other}.")
            }
            _ => format!(
                "Depth first takes the newest cell: {cell} was pushed at expansion {its}, and {better} at expansion {other}."
            ),
        };
        // This shows which of the two a program has wrong.
        let parts = parts.map(|(g, heuristic, h)| {
            format!(" For {cell}, g is {g} and the {heuristic:?} h is {h}.")
        });
        rule + &parts.unwrap_or_default()
    }
}

impl Judge {
    /// With no strategy, any order is right.
    pub fn new(maze: Arc<Maze>, strategy: Option<Strategy>, moves: Moves) -> Self {
        let orders: &[_] = match strategy.map(Strategy::method) {
            None => &[Order::Any],
            Some(Method::BreadthFirst) => &[Order::LeastDepth],
            Some(Method::DepthFirst) => &[
                Order::NewestByLastNewTelling,
                Order::NewestByLastTelling,
                Order::NewestByFirstTelling,
            ],
            Some(Method::Greedy | Method::Dijkstra | Method::AStar) => &[Order::LeastPriority],
        };
        let strategy = strategy.unwrap_or(Method::BreadthFirst.into());
        let start = maze.start();
        let mut judge = Self {
            estimator: Estimator::new(&maze, strategy.heuristic(moves)),
            told: HashMap::new(),
            expansions: 0,
            frontiers: orders.iter().map(|&order| (order, BTreeSet::new())).collect(),
            maze,
            strategy,
            moves,
        };
        let g = Distance::default();
        judge.update(
            start,
            Told { g, depth: 0, first: 0, last: 0, last_new: 0, is_expanded: false },
        );
        judge
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The cells that have been told and never expanded.
    pub fn frontier(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.frontiers[0].1.iter().map(|&(_, cell)| cell)
    }

    pub fn is_told(&self, cell: Cell) -> bool {
        self.told.contains_key(&cell)
    }

    pub fn is_expanded(&self, cell: Cell) -> bool {
        self.told.get(&cell).is_some_and(|told| told.is_expanded)
    }

    /// From now on.
    pub fn accept_any_order(&mut self) {
        if self.frontiers[0].0 != Order::Any {
            self.frontiers = vec![(Order::Any, self.frontier().map(|cell| (0, cell)).collect())];
        }
    }

    /// Whether `cell` may be the next to be expanded.
    pub fn allows(&self, cell: Cell) -> bool {
        self.frontiers.iter().any(|(order, frontier)| self.is_first(cell, *order, frontier))
    }

    /// Tells `cell`'s neighbours, if it may come next. Otherwise nothing changes.
    pub fn expand(&mut self, cell: Cell) -> Result<(), Objection> {
        let from = match self.told.get(&cell) {
            None if self.maze.is_open(cell) => return Err(Objection::NotTold),
            None => return Err(Objection::Wall),
            Some(told) if told.is_expanded => return Err(Objection::Expanded),
            Some(_) if !self.allows(cell) => return Err(self.objection_to(cell)),
            Some(&told) => told,
        };
        let mut frontiers = std::mem::take(&mut self.frontiers);
        frontiers.retain(|(order, frontier)| self.is_first(cell, *order, frontier));
        self.frontiers = frontiers;
        self.update(cell, Told { is_expanded: true, ..from });
        self.tell_neighbours(cell, false);
        Ok(())
    }

    /// For a cell that has been expanded before.
    pub fn expand_again(&mut self, cell: Cell) {
        self.tell_neighbours(cell, true);
    }

    /// Counts an expansion of `cell`, and offers its neighbours a way.
    fn tell_neighbours(&mut self, cell: Cell, is_repeat: bool) {
        let from = self.told[&cell];
        self.expansions += 1;
        let (maze, now) = (self.maze.clone(), self.expansions);
        for (heading, next) in self.moves.neighbours(&maze, cell) {
            let (g, depth) = (from.g + step_cost(&maze, heading, next), from.depth + 1);
            let told = match self.told.get(&next) {
                Some(&old) => {
                    let last_new = if is_repeat { old.last_new } else { now };
                    Told {
                        g: g.min(old.g),
                        depth: depth.min(old.depth),
                        last: now,
                        last_new,
                        ..old
                    }
                }
                None => Told { g, depth, first: now, last: now, last_new: now, is_expanded: false },
            };
            self.update(next, told);
        }
    }

    fn update(&mut self, cell: Cell, told: Told) {
        let old = self.told.insert(cell, told);
        for index in 0..self.frontiers.len() {
            let entry = |told| (self.rank(self.frontiers[index].0, cell, told), cell);
            let (old, new) = (old.map(entry), (!told.is_expanded).then(|| entry(told)));
            let frontier = &mut self.frontiers[index].1;
            if let Some(old) = old {
                frontier.remove(&old);
            }
            frontier.extend(new);
        }
    }

    /// The least comes first.
    fn rank(&self, order: Order, cell: Cell, told: Told) -> u64 {
        match order {
            Order::Any => 0,
            Order::LeastDepth => told.depth.into(),
            Order::LeastPriority => self.priority(cell, told).0,
            Order::NewestByLastTelling => (u32::MAX - told.last).into(),
            Order::NewestByLastNewTelling => (u32::MAX - told.last_new).into(),
            Order::NewestByFirstTelling => (u32::MAX - told.first).into(),
        }
    }

    fn priority(&self, cell: Cell, told: Told) -> Priority {
        self.strategy.priority(told.g, self.estimator.at(cell))
    }

    fn is_first(&self, cell: Cell, order: Order, frontier: &BTreeSet<(u64, Cell)>) -> bool {
        let tolerance = if order == Order::LeastPriority { self.strategy.tolerance() } else { 0 };
        let waiting = self.told.get(&cell).filter(|told| !told.is_expanded);
        waiting
            .zip(frontier.first())
            .is_some_and(|(&told, &(least, _))| self.rank(order, cell, told) <= least + tolerance)
    }

    /// For a cell of the frontier that is not first in it.
    fn objection_to(&self, cell: Cell) -> Objection {
        let (order, better) = (self.frontiers[0].0, self.frontier().next().unwrap_or(cell));
        let (its, other) = (self.told[&cell], self.told[&better]);
        let parts = (its.g, self.strategy.heuristic(self.moves), self.estimator.at(cell));
        let parts = self.strategy.method().takes_heuristic().then_some(parts);
        let [its, other] = match order {
            Order::LeastPriority => {
                let [its, other] = [(cell, its), (better, other)]
                    .map(|(cell, told)| self.priority(cell, told).distance());
                let written = |places: usize| [its, other].map(|value| format!("{value:.places$}"));
                (2..6).map(written).find(|[its, other]| its != other).unwrap_or_else(|| written(6))
            }
            Order::NewestByLastTelling => [its.last, other.last].map(|step| step.to_string()),
            Order::NewestByLastNewTelling => {
                [its.last_new, other.last_new].map(|step| step.to_string())
            }
            Order::NewestByFirstTelling => [its.first, other.first].map(|step| step.to_string()),
            Order::LeastDepth | Order::Any => {
                [its.depth, other.depth].map(|depth| depth.to_string())
            }
        };
        let measure = self.strategy.goes_by();
        Objection::OutOfOrder(Comparison { order, measure, its, better, other, parts })
    }
}
