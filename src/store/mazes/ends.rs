//! Settling where a maze that has been read starts and ends.

use super::Unreadable;
use crate::rules::{
    grid::{Cell, Grid},
    maze::Maze,
};

/// What a file held.
#[derive(Debug)]
pub struct Found {
    pub(super) walls: Grid<bool>,
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    /// Why ends that are missing could not be told, where there is more to say than that.
    pub(super) doubt: Option<Unreadable>,
    /// The format has no way to give ends.
    pub(super) is_endless: bool,
}

/// What the user has said of the ends.
#[derive(Debug, Clone, Copy, Default)]
pub struct Ends {
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    /// Pick any that are missing, rather than refuse.
    pub may_pick: bool,
}

impl Found {
    pub(super) fn new(walls: Grid<bool>, start: Option<Cell>, goals: Vec<Cell>) -> Self {
        Self { walls, start, goals, doubt: None, is_endless: false }
    }

    /// The maze, and a sentence for the user if an end had to be picked.
    pub fn into_maze(self, ends: Ends) -> Result<(Maze, Option<String>), Unreadable> {
        let mut given = ends.from.into_iter().chain(ends.to);
        if let Some(closed) = given.find(|&cell| self.walls.get(cell) != Some(&false)) {
            return Err(Unreadable::ClosedEnd(closed));
        }
        let (start, goals) = (ends.from.or(self.start), ends.to.map_or(self.goals, |to| vec![to]));
        let missing = match (start, goals.is_empty()) {
            (Some(start), false) if goals.contains(&start) => {
                return Err(Unreadable::SameEnds(start));
            }
            (Some(start), false) => return Ok((Maze::new(self.walls, start, goals), None)),
            (Some(_), true) => "goal was",
            (None, false) => "start was",
            (None, true) => "start and goal were",
        };
        if !ends.may_pick && !self.is_endless {
            return Err(self.doubt.unwrap_or(Unreadable::NoEnds(missing)));
        }

        let anchor = start
            .or(goals.first().copied())
            .or_else(|| in_largest_region(&self.walls))
            .ok_or(Unreadable::NoRoom)?;
        let probe = Maze::new(self.walls, anchor, vec![anchor]);
        let furthest_from = |cells: &[Cell]| {
            let mut furthest = None;
            probe.visit_breadth_first(cells, |cell, distance| {
                furthest = (distance > 0).then_some(cell)
            });
            furthest.ok_or(Unreadable::NoRoom)
        };
        let start =
            if start.is_none() && !goals.is_empty() { furthest_from(&goals)? } else { anchor };
        let goals = if goals.is_empty() { vec![furthest_from(&[start])?] } else { goals };
        let why = self.doubt.map_or(format!("No {missing} given"), |doubt| format!("At {doubt}"));
        let remark =
            format!("{why}. The mouse goes from {start} to {}, which are connected.", goals[0]);
        Ok((Maze::new(probe.walls().clone(), start, goals), Some(remark)))
    }
}

/// The first cell of the largest open region.
fn in_largest_region(walls: &Grid<bool>) -> Option<Cell> {
    let mut closed = walls.clone();
    let mut region_size = |first: Cell| {
        let (mut count, mut edge) = (0_usize, vec![first]);
        while let Some(cell) = edge.pop() {
            if closed.get(cell) == Some(&false) {
                closed[cell] = true;
                count += 1;
                edge.extend(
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
