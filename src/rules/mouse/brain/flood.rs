//! The `flood` brain, as in micromouse: takes a shortest way, assuming unseen cells are open.
//!
//! Flooding the whole map again at each new wall would give the same lengths, but wastefully.
//! Instead each cell keeps a distance that is never too high, and cells on a way already planned
//! keep their next step. A wall cancels only the plans that ran through it, and a replan searches
//! only until it joins one that still stands, raising the distances it found to be too low.

use super::{Brain, Decision, Senses};
use crate::rules::grid::{Area, Cell, Direction, Grid, Size};

// What is known of a cell, as bits. The lowest two hold a direction: the step out of a planned
// cell, or the step into a searched one.
const DIRECTION: u32 = 0b11;
const PLANNED: u32 = 1 << 2;
const SEARCHED: u32 = 1 << 3;
const SEEN: u32 = 1 << 4;
const WALL: u32 = 1 << 5;
const GOAL: u32 = 1 << 6;
/// The bits from here up hold the cell's detour: how much further from a goal it is known to be
/// than it would be with no walls. The search reads flags and detour in one load, and the detours
/// of the largest maze still fit.
const DETOUR_SHIFT: u32 = 7;
const FLAGS: u32 = (1 << DETOUR_SHIFT) - 1;

#[derive(Clone)]
pub struct Flood {
    goal_area: Area,
    map: Grid<u32>,
    /// The search's open list: `stacks[n]` holds cells whose estimated total is `n` above the
    /// lowest. This and `searched` are kept to save allocating them at every wall.
    stacks: [Vec<(Cell, Direction)>; 3],
    /// The cells that the search has expanded. Between searches it is empty, and serves as a stack.
    searched: Vec<Cell>,
}

impl Flood {
    pub fn new(size: Size, goals: &[Cell], goal_area: Area) -> Self {
        let mut map = Grid::filled(size, 0);
        for &goal in goals {
            map[goal] = GOAL;
        }
        Self { goal_area, map, stacks: Default::default(), searched: Vec::new() }
    }

    fn planned_step(&self, cell: Cell) -> Option<Direction> {
        let flags = *self.map.get(cell)?;
        (flags & PLANNED != 0).then(|| Direction::from_bits(flags as usize))
    }

    fn observe_wall(&mut self, cell: Cell) {
        let Some(&flags) = self.map.get(cell) else { return };
        if flags & WALL == 0 {
            self.cancel_plans_through(cell);
        }
        self.map[cell] |= WALL | SEEN;
    }

    fn observe_open(&mut self, cell: Cell) {
        if self.map[cell] & WALL != 0 {
            // A wall has been taken away, so any distance may now be too high.
            for flags in self.map.values_mut() {
                *flags &= FLAGS & !PLANNED;
            }
        }
        self.map[cell] = self.map[cell] & !WALL | SEEN;
    }

    /// Cancels the plan of every cell whose planned steps lead into `wall`.
    fn cancel_plans_through(&mut self, wall: Cell) {
        self.searched.push(wall);
        while let Some(cell) = self.searched.pop() {
            self.map[cell] &= !PLANNED;
            for side in Direction::ALL {
                if self.planned_step(cell.step(side)) == Some(side.opposite()) {
                    self.searched.push(cell.step(side));
                }
            }
        }
    }

    /// A* from `from` to a goal or a planned cell. Returns that cell and the step into it.
    fn search(&mut self, from: Cell) -> Option<(Cell, Direction)> {
        self.stacks.iter_mut().for_each(Vec::clear);
        // No step leads into `from`, so this direction is never followed.
        self.stacks[0].push((from, Direction::North));
        let mut round_starts = Vec::new();
        let mut found = None;
        // Each round searches all the cells that share the lowest estimated total.
        'search: while self.stacks.iter().any(|stack| !stack.is_empty()) {
            round_starts.push(self.searched.len());
            while let Some((cell, entered_by)) = self.stacks[0].pop() {
                let flags = self.map[cell];
                if flags & (PLANNED | GOAL) != 0 {
                    found = Some((cell, entered_by));
                    break 'search;
                }
                if flags & SEARCHED == 0 {
                    self.map[cell] = flags & !DIRECTION | SEARCHED | entered_by as u32;
                    self.searched.push(cell);
                    self.queue_neighbours(cell, flags >> DETOUR_SHIFT);
                }
            }
            self.stacks.swap(0, 1);
            self.stacks.swap(1, 2);
        }

        // Each round raised the total by one, so a cell's detour grows by one for each later round.
        for (rounds_since, &start) in round_starts.iter().rev().enumerate() {
            let raise = if found.is_some() { (rounds_since as u32) << DETOUR_SHIFT } else { 0 };
            for cell in self.searched.drain(start..) {
                let flags = &mut self.map[cell];
                *flags = (*flags & !SEARCHED) + raise;
            }
        }
        found
    }

    #[inline]
    fn queue_neighbours(&mut self, cell: Cell, detour: u32) {
        let Area { min, max } = self.goal_area;
        // What a step adds to the total with no walls: 0 towards the goals, 1 alongside, 2 away.
        let rise = |is_towards: bool, is_away: bool| 1 + u32::from(is_away) - u32::from(is_towards);
        // The last one queued is tried first: running east before turning keeps plans straight.
        self.queue(cell, Direction::West, rise(cell.x > max.x, cell.x <= min.x), detour);
        self.queue(cell, Direction::North, rise(cell.y > max.y, cell.y <= min.y), detour);
        self.queue(cell, Direction::South, rise(cell.y < min.y, cell.y >= max.y), detour);
        self.queue(cell, Direction::East, rise(cell.x < min.x, cell.x >= max.x), detour);
    }

    #[inline(always)]
    fn queue(&mut self, from: Cell, side: Direction, rise: u32, detour: u32) {
        let next = from.step(side);
        if let Some(&flags) = self.map.get(next)
            && flags & (WALL | SEARCHED) == 0
        {
            let increase = rise + (flags >> DETOUR_SHIFT) - detour;
            self.stacks[increase as usize].push((next, side));
        }
    }

    /// Plans a path from `from` by following the search's steps backwards. Returns the first step.
    fn replan(&mut self, from: Cell) -> Option<Direction> {
        let (mut cell, mut onward) = self.search(from)?;
        loop {
            cell = cell.step(onward.opposite());
            let flags = self.map[cell];
            self.map[cell] = flags & !DIRECTION | PLANNED | onward as u32;
            if cell == from {
                return Some(onward);
            }
            onward = Direction::from_bits(flags as usize);
        }
    }
}

impl Brain for Flood {
    fn decide(&mut self, senses: &Senses) -> Decision {
        let here = senses.here();
        self.observe_open(here);
        for side in Direction::ALL {
            if senses.is_open(side) {
                self.observe_open(here.step(side));
            } else {
                self.observe_wall(here.step(side));
            }
        }
        self.planned_step(here).or_else(|| self.replan(here)).map_or(Decision::NoWay, Decision::Go)
    }

    fn plan(&self, from: Cell) -> Vec<Direction> {
        let mut steps = Vec::new();
        let mut cell = from;
        while let Some(step) = self.planned_step(cell) {
            steps.push(step);
            cell = cell.step(step);
        }
        steps
    }

    fn estimate(&self, cell: Cell) -> Option<u32> {
        let flags = self.map.get(cell)?;
        (flags & WALL == 0).then(|| self.goal_area.distance_to(cell) + (flags >> DETOUR_SHIFT))
    }

    fn has_mapped(&self, cell: Cell) -> bool {
        self.map.get(cell).is_some_and(|flags| flags & SEEN != 0)
    }
}
