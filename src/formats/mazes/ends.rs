//! Finds a maze's *ends*, the start and the goals, where the file does not mark them.

use super::{Doubt, Form, ReadError, Remedy, Subject};
use crate::rules::{
    grid::{Cell, Grid},
    maze::{Maze, border_gaps},
};

/// The user's options for the start and the goal, which override the file's.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ends {
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// Whether missing ends are chosen for the user. If not, they are an error.
    pub may_choose: bool,
}

/// The ends that a file gives: by its marks, by gaps in its outer wall, or as a contest maze.
pub struct FoundEnds {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub doubt: Option<Doubt>,
    /// The gaps in the outer wall that have no mark, each as its run of open cells.
    gaps: Vec<Vec<Cell>>,
}

impl FoundEnds {
    /// Completes the marked `start` and `goals` from the gaps, or else by micromouse contest rules.
    pub fn of(walls: &Grid<bool>, start: Option<Cell>, goals: Vec<Cell>, form: Form) -> Self {
        let has_thin_walls = matches!(form, Form::ThinWalls { .. });
        // With thin walls, an end's letter is written in the cell beside its gap, not in the gap.
        let reach = u32::from(has_thin_walls);
        let mut gaps =
            if matches!(form, Form::Map { .. }) { Vec::new() } else { border_gaps(walls) };
        if start.is_none() || goals.is_empty() {
            let is_marked =
                |cell: &Cell| start.iter().chain(&goals).any(|end| end.distance(*cell) <= reach);
            gaps.retain(|gap| !gap.iter().any(is_marked));
        }
        let mut found = Self { start, goals, doubt: None, gaps };
        match (found.start, &found.goals[..], &found.gaps[..]) {
            (None, [], [entrance, exit]) => {
                found.start = Some(entrance[0]);
                found.goals = exit.clone();
            }
            (None, [_, ..], [entrance]) => found.start = Some(entrance[0]),
            (Some(_), [], [exit]) => found.goals = exit.clone(),
            (None, ..) | (_, [], _) if has_thin_walls => found.take_contest_ends(walls),
            _ => {}
        }
        found
    }

    /// Unless they are marked, the start is the bottom-left cell and the goals are the centre cells.
    fn take_contest_ends(&mut self, walls: &Grid<bool>) {
        let size = walls.size();
        let start = *self.start.get_or_insert(Maze::contest_start(size));
        if self.goals.is_empty() {
            self.goals =
                Maze::contest_goals(size).into_iter().filter(|&cell| cell != start).collect();
        }
        if !self.gaps.is_empty() || size.width != size.height {
            let choice = "Took the ends that are not marked to be a contest's: the bottom-left cell and the centre";
            self.doubt = Some(Doubt::new(Subject::Ends, choice).with_remedy(Remedy::OtherEnds));
        }
    }

    /// Says, for a message, which ends were not found.
    pub fn describe_missing(&self) -> String {
        let count = self.gaps.len();
        match (self.start, &self.goals[..], &self.gaps[..]) {
            (None, [], [_, _, third, ..]) => {
                let cell = third[0];
                format!("{cell} is one of {count} gaps in the outer wall, so the ends are unclear")
            }
            (None, [], _) => "no start and goal were found".to_owned(),
            (None, ..) => "no start was found".to_owned(),
            (Some(_), ..) => "no goal was found".to_owned(),
        }
    }
}

/// Completes the ends with cells that are far apart and connected.
pub fn choose_ends(
    walls: Grid<bool>,
    start: Option<Cell>,
    goals: Vec<Cell>,
) -> Result<Maze, ReadError> {
    let known_end = start.or(goals.first().copied());
    let origin =
        known_end.or_else(|| cell_in_largest_region(&walls)).ok_or(ReadError::NoOpenPair)?;
    // Searching needs a `Maze`, so this one has placeholder ends.
    let searchable = Maze::new(walls, origin, vec![origin]);
    let furthest_from = |cells: &[Cell]| {
        let mut furthest = None;
        let keep_last = |cell, distance| furthest = (distance > 0).then_some(cell);
        searchable.visit_breadth_first(cells, keep_last);
        furthest.ok_or(ReadError::NoOpenPair)
    };
    let start = if start.is_none() && !goals.is_empty() { furthest_from(&goals)? } else { origin };
    let goals = if goals.is_empty() { vec![furthest_from(&[start])?] } else { goals };
    Ok(Maze::new(searchable.walls().clone(), start, goals))
}

/// The first cell of the largest open region. A later cell of a region counts 0, as it is seen.
fn cell_in_largest_region(walls: &Grid<bool>) -> Option<Cell> {
    let mut is_wall_or_seen = walls.clone();
    let mut region_size = |first: Cell| {
        let mut count = 0_usize;
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if is_wall_or_seen.get(cell) == Some(&false) {
                is_wall_or_seen[cell] = true;
                count += 1;
                stack.extend(cell.neighbours());
            }
        }
        count
    };
    let sizes =
        walls.size().cells().filter(|&cell| !walls[cell]).map(|cell| (region_size(cell), cell));
    sizes.max().map(|(_, cell)| cell)
}
