//! The rules for a user's program that searches a maze. The program learns the maze only by
//! expanding cells, so it cannot fake its order. See docs/own-search.md.

mod diagnosis;
mod mazes;
mod referee;
mod report;
mod request;
mod slipped_search;
mod slips;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use mazes::{choose_mazes, open_ground};
pub use report::{Expansion, Mistake, SearchReport};

use crate::rules::{
    grid::{Cell, Heading},
    maze::Maze,
    search::{Distance, Judge, Method, Moves, Search, Strategy, cheapest, step_cost},
};

/// The maze that a program must search, and the rules that it is judged by.
#[derive(Clone)]
pub struct SearchTask {
    pub maze: Arc<Maze>,
    /// The strategy to follow. With `None`, any legal path is right.
    pub strategy: Option<Strategy>,
    pub moves: Moves,
}

impl SearchTask {
    /// A judge of `strategy` in this maze, with these moves.
    fn judge(&self, strategy: Option<Strategy>) -> Judge {
        Judge::new(self.maze.clone(), strategy, self.moves)
    }

    /// What the method judges a way by: its steps for breadth first, and otherwise its cost.
    fn measure(&self, way: &[Cell]) -> Distance {
        if self.strategy.map(Strategy::method) == Some(Method::BreadthFirst) {
            Distance::steps(way.len().saturating_sub(1) as u32)
        } else {
            self.cost_of(way)
        }
    }

    fn cost_of(&self, way: &[Cell]) -> Distance {
        let costs = way.windows(2).filter_map(|step| {
            Some(step_cost(&self.maze, Heading::between(step[0], step[1])?, step[1]))
        });
        costs.fold(Distance::default(), |sum, cost| sum + cost)
    }

    /// A sentence that objects to the legal path `way`, if the method promises a better one.
    fn why_not_best(&self, way: &[Cell]) -> Option<String> {
        let strategy = self.strategy?;
        let found = self.measure(way);
        if strategy.method() == Method::BreadthFirst {
            let fewest = self.measure(&Search::with(&self.maze, strategy, self.moves).cells()?);
            let objection = format!("Its path takes {found} steps, but there is one of {fewest}.");
            (found > fewest).then_some(objection)
        } else if strategy.finds_cheapest(self.moves) {
            let least = cheapest(&self.maze, self.moves)?;
            let objection =
                format!("Its path costs {found:.4}, but there is one that costs {least:.4}.");
            (found > least).then_some(objection)
        } else {
            None
        }
    }
}
