//! Chooses the start and goals of a maze that has been read from a file.

use super::ReadError;
use crate::rules::{
    grid::{Cell, Grid},
    maze::Maze,
    seed::Seed,
};

/// The walls read from a file, and whichever ends it marked.
#[derive(Debug)]
pub struct ParsedMaze {
    pub(super) walls: Grid<bool>,
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    /// A more exact error to give if ends are missing, such as too many gaps in the outer wall.
    pub(super) ends_error: Option<ReadError>,
    /// The format has no way to give ends.
    pub(super) format_lacks_ends: bool,
    pub(super) has_thin_walls: bool,
    /// For the mouse's choices, if the file gives one.
    pub seed: Option<Seed>,
}

/// The user's options for the start and the goal, which override the file's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ends {
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// Pick any that are missing, rather than refuse.
    pub may_pick: bool,
}

impl ParsedMaze {
    pub(super) fn new(walls: Grid<bool>, start: Option<Cell>, goals: Vec<Cell>) -> Self {
        Self {
            walls,
            start,
            goals,
            ends_error: None,
            format_lacks_ends: false,
            has_thin_walls: false,
            seed: None,
        }
    }

    /// The maze, and a sentence for the user if an end had to be picked.
    pub fn into_maze(self, ends: Ends) -> Result<(Maze, Option<String>), ReadError> {
        for cell in ends.from.into_iter().chain(ends.to) {
            match self.walls.get(cell) {
                None => return Err(ReadError::EndOutside(cell, self.walls.size())),
                Some(true) => return Err(ReadError::ClosedEnd(cell)),
                Some(false) => {}
            }
        }
        let start = ends.from.or(self.start);
        let goals = ends.to.map_or(self.goals, |to| vec![to]);
        let missing = match (start, goals.is_empty()) {
            (Some(start), false) if goals.contains(&start) => {
                return Err(ReadError::SameEnds(start));
            }
            (Some(start), false) => {
                return Ok((
                    Maze::new(self.walls, start, goals).with_thin_walls(self.has_thin_walls),
                    None,
                ));
            }
            (Some(_), true) => "goal was",
            (None, false) => "start was",
            (None, true) => "start and goal were",
        };
        if !ends.may_pick && !self.format_lacks_ends {
            return Err(self.ends_error.unwrap_or(ReadError::NoEnds(missing)));
        }

        let known_cell = start
            .or(goals.first().copied())
            .or_else(|| cell_in_largest_region(&self.walls))
            .ok_or(ReadError::NoRoom)?;
        // Searching needs a `Maze`, so this one has placeholder ends.
        let searchable = Maze::new(self.walls, known_cell, vec![known_cell]);
        let furthest_from = |cells: &[Cell]| {
            let mut furthest = None;
            searchable.visit_breadth_first(cells, |cell, distance| {
                furthest = (distance > 0).then_some(cell)
            });
            furthest.ok_or(ReadError::NoRoom)
        };
        let start =
            if start.is_none() && !goals.is_empty() { furthest_from(&goals)? } else { known_cell };
        let goals = if goals.is_empty() { vec![furthest_from(&[start])?] } else { goals };
        let why =
            self.ends_error.map_or(format!("No {missing} given"), |error| format!("At {error}"));
        let notice =
            format!("{why}. The mouse goes from {start} to {}, which are connected.", goals[0]);
        Ok((Maze::new(searchable.walls().clone(), start, goals), Some(notice)))
    }
}

/// The first cell of the largest open region.
fn cell_in_largest_region(walls: &Grid<bool>) -> Option<Cell> {
    let mut closed = walls.clone();
    let mut region_size = |first: Cell| {
        let mut count = 0_usize;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if closed.get(cell) == Some(&false) {
                closed[cell] = true;
                count += 1;
                stack.extend(
                    cell.neighbours().into_iter().filter(|&next| closed.get(next) == Some(&false)),
                );
            }
        }
        count
    };
    let sizes =
        walls.size().cells().filter(|&cell| !walls[cell]).map(|cell| (region_size(cell), cell));
    sizes.max().map(|(_, cell)| cell)
}
