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

// Without the window, the parts of the rules that only it calls would count as dead.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
mod cli;
mod programs;
mod rules;
mod store;
mod terminal;
#[cfg(feature = "window")]
mod window;

pub use cli::main;
pub use rules::{
    grid::{Cell, Direction},
    maze::{Density, Layout, Maze, MazeSize, Recipe},
    mouse::{BrainKind, Outcome, Run},
    search::{Method, Search},
    seed::Seed,
    typed::Expected,
};
