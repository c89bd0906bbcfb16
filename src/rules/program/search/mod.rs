//! The rules for a search that is a user's program. It learns the maze only by expanding cells, so
//! its order cannot be faked. See docs/own-search.md.

mod mazes;
mod referee;
mod report;
mod request;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use mazes::{open_ground, telling_mazes};
pub use report::{Mistake, SearchReport};

use super::{
    Limits,
    task::{Listener, Task},
};
use crate::rules::{
    maze::Maze,
    search::{Method, Moves, Strategy},
};

#[derive(Clone)]
pub struct SearchTask {
    pub maze: Arc<Maze>,
    /// With none, any legal way is right.
    pub strategy: Option<Strategy>,
    pub moves: Moves,
}

impl Task for SearchTask {
    fn listener(&self, limits: Limits) -> Box<dyn Listener> {
        Box::new(referee::SearchReferee::new(self.clone(), limits.moves_in(&self.maze)))
    }

    fn method(&self) -> Option<Method> {
        self.strategy.map(Strategy::method)
    }
}
