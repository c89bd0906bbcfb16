//! The built-in mazes in the style of a micromouse contest. They are the files in `mazes/`.

use std::sync::{Arc, LazyLock};

use super::Maze;

const FILES: [(&str, &str); 3] = [
    ("Cellar Open", include_str!("../../../mazes/cellar-open.txt")),
    ("Staircase", include_str!("../../../mazes/staircase.txt")),
    ("Long Way Round", include_str!("../../../mazes/long-way-round.txt")),
];

#[derive(Debug, PartialEq)]
pub struct Contest {
    pub name: &'static str,
    pub maze: Arc<Maze>,
}

/// A file that cannot be read would be left out, so a test checks that none is.
pub fn all() -> &'static [Contest] {
    static ALL: LazyLock<Vec<Contest>> = LazyLock::new(|| {
        let read = |(name, text)| Some(Contest { name, maze: Maze::from_own_text(text)?.into() });
        FILES.into_iter().filter_map(read).collect()
    });
    &ALL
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
        assert_eq!(all().len(), FILES.len());
        for Contest { name, maze } in all() {
            assert!(maze.is_micromouse() && maze.size().to_string() == "33x33", "{name}");
            assert!(maze.shortest_way().is_some(), "{name}");
            let outcome = Run::new(maze, BrainKind::LeftHand, Seed(1)).finish(maze);
            assert_eq!(outcome, Outcome::GaveUp, "{name}");
        }
    }
}
