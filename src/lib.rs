//! Hot Trail is a game about searching. As a library it offers its mazes, mice and searches:
//!
//! ```
//! use hot_trail::{BrainKind, Outcome, Recipe, Run, Seed};
//!
//! let maze = Recipe::new(Seed(7)).generate();
//! let mut run = Run::new(&maze, BrainKind::Flood, Seed(7));
//! assert_eq!(run.finish(&maze), Outcome::Cheese);
//! assert!(run.steps() as usize >= maze.shortest_way().unwrap().len());
//! ```
//!
//! A search can also count costs, take diagonals, and go by another heuristic or a weight:
//!
//! ```
//! use hot_trail::{Method, Moves, Mud, Recipe, Search, Seed};
//!
//! let maze = Recipe::new(Seed(7)).generate().with_mud(Mud::new(40).unwrap(), Seed(7));
//! let cheapest = Search::with(&maze, Method::Dijkstra.into(), Moves::Diagonal);
//! let hasty = Search::with(&maze, "astar:octile:3".parse().unwrap(), Moves::Diagonal);
//! assert!(hasty.examined() < cheapest.examined() && hasty.cost() >= cheapest.cost());
//! ```

// Without the window, the parts of the rules that only it calls would count as dead.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod arguments;
mod art;
mod cli;
mod files;
mod formats;
mod grading;
mod paper;
mod programs;
mod rules;
mod saves;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use cli::main;
pub use rules::{
    grid::{Cell, Direction},
    maze::{Density, Layout, Maze, MazeSize, Mud, Recipe},
    mouse::{BrainKind, Outcome, Run},
    parse::Expected,
    search::{Heuristic, Method, Moves, Search, Strategy},
    seed::Seed,
};
