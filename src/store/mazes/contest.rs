//! Our own contest-style mazes, which are the files in `mazes/`.

use std::sync::{Arc, LazyLock};

use super::read_own;
use crate::rules::maze::Maze;

const FILES: [(&str, &str); 3] = [
    ("Cellar Open", include_str!("../../../mazes/cellar-open.txt")),
    ("Staircase", include_str!("../../../mazes/staircase.txt")),
    ("Long Way Round", include_str!("../../../mazes/long-way-round.txt")),
];

static MAZES: LazyLock<Vec<(&str, Arc<Maze>)>> = LazyLock::new(|| {
    FILES.iter().filter_map(|&(name, text)| Some((name, read_own(text).ok()?.into()))).collect()
});

/// The name of `maze`, if it is one of them.
pub fn name_of(maze: &Maze) -> Option<&'static str> {
    MAZES.iter().find(|(_, own)| **own == *maze).map(|&(name, _)| name)
}

/// The one after `maze`, or else the first.
pub fn next_after(maze: Option<&Maze>) -> Arc<Maze> {
    let index = MAZES.iter().position(|(_, own)| Some(&**own) == maze);
    MAZES[index.map_or(0, |index| (index + 1) % MAZES.len())].1.clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        mouse::{BrainKind, Outcome, Run},
        seed::Seed,
    };

    #[test]
    fn each_is_a_solvable_16_by_16_that_defeats_a_wall_follower() {
        assert_eq!(MAZES.len(), FILES.len());
        for (name, maze) in MAZES.iter() {
            assert!(maze.is_micromouse() && maze.size().to_string() == "33x33", "{name}");
            assert!(maze.shortest_way().is_some(), "{name}");
            let outcome = Run::new(maze, BrainKind::LeftHand, Seed(1)).finish(maze);
            assert_eq!(outcome, Outcome::GaveUp, "{name}");
        }
    }
}
