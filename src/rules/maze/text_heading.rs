//! The first line of a maze that the game has saved as text.

use std::fmt;

use super::Maze;
use crate::rules::{grid::Size, parse::pair, seed::Seed};

/// Without the comma, a line is not read as a heading.
const PLAIN: &str = "Hot Trail maze, ";
const WITH_COSTS: &str = "Hot Trail maze with costs";
const THIN_WALLS: &str = "thin walls";

/// As in "Hot Trail maze with costs, seed 7, size 33x33, thin walls".
#[derive(Debug, Default, Clone, Copy)]
pub struct TextHeading {
    pub has_costs: bool,
    pub seed: Option<Seed>,
    /// Lets the game notice that a whole row is missing. Not every saved maze gives it.
    pub size: Option<Size>,
    /// Only a table of costs says this in its heading. Other forms draw their thin walls.
    pub has_thin_walls: bool,
}

impl TextHeading {
    pub fn of(maze: &Maze, seed: Option<Seed>) -> Self {
        let has_costs = maze.costs().is_some();
        let has_thin_walls = has_costs && maze.is_micromouse();
        Self { has_costs, seed, size: Some(maze.size()), has_thin_walls }
    }

    /// Returns `None` if `line` is not a heading, and fails if its seed or size is malformed.
    pub fn read(line: &str) -> Result<Option<Self>, String> {
        let has_costs = line.contains(WITH_COSTS);
        let title = if has_costs { WITH_COSTS } else { PLAIN };
        let Some((_, parts)) = line.split_once(title) else { return Ok(None) };
        let mut heading = Self { has_costs, ..Self::default() };
        for part in parts.split(',').map(str::trim) {
            match part.split_once(' ') {
                Some(("seed", number)) if let Ok(seed) = number.parse() => {
                    heading.seed = Some(seed)
                }
                Some(("size", sides)) if let Some((width, height)) = pair(sides, &['x']) => {
                    heading.size = Some(Size::new(width, height));
                }
                Some((name @ ("seed" | "size"), value)) => {
                    return Err(format!("'{value}' is not a {name}"));
                }
                _ => heading.has_thin_walls |= part == THIN_WALLS,
            }
        }
        Ok(Some(heading))
    }
}

impl fmt::Display for TextHeading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.has_costs { WITH_COSTS } else { PLAIN.trim_end_matches(", ") })?;
        if let Some(seed) = self.seed {
            write!(f, ", seed {seed}")?;
        }
        if let Some(size) = self.size {
            write!(f, ", size {size}")?;
        }
        if self.has_thin_walls {
            write!(f, ", {THIN_WALLS}")?;
        }
        Ok(())
    }
}
