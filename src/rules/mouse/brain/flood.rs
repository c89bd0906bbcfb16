//! The `flood` brain, as in micromouse: takes a shortest way, assuming unseen cells are open.
//!
//! Flooding the whole map again at each new wall would give the same lengths, but wastefully.
//! Instead each cell keeps a distance that is never too high, and cells on a way already planned
//! keep their next step. A wall cancels only the plans that ran through it, and a replan searches
//! only until it joins one that still stands, raising the distances it found to be too low.

use super::{Brain, Decision, Senses};
use crate::rules::grid::{Area, Cell, Direction, Grid, Size};

// What is known of a cell, as bits. The lowest two hold a direction: onward for a planned cell,
// and back towards the mouse for a searched one.
const DIRECTION: u8 = 0b11;
const PLANNED: u8 = 1 << 2;
const SEARCHED: u8 = 1 << 3;
const SEEN: u8 = 1 << 4;
const WALL: u8 = 1 << 5;
const CHEESE: u8 = 1 << 6;

#[derive(Clone)]
pub struct Flood {
    cheese: Area,
    flags: Grid<u8>,
    /// How much further each cell is known to be than it would be with no walls.
    detours: Grid<u32>,
    /// The search's open list: `stacks[n]` holds cells whose estimated total is `n` above the
    /// lowest. This and `searched` are kept to save allocating them at every wall.
    stacks: [Vec<(Cell, Direction)>; 3],
    searched: Vec<Cell>,
}

impl Flood {
    pub fn new(size: Size, goals: &[Cell], cheese: Area) -> Self {
        let mut flags = Grid::filled(size, 0);
        for &goal in goals {
            flags[goal] = CHEESE;
        }
        let detours = Grid::filled(size, 0);
        Self { cheese, flags, detours, stacks: Default::default(), searched: Vec::new() }
    }

    #[inline]
    fn distance(&self, cell: Cell) -> u32 {
        self.cheese.distance_to(cell) + self.detours[cell]
    }

    fn planned_step(&self, cell: Cell) -> Option<Direction> {
        let flags = *self.flags.get(cell)?;
        (flags & PLANNED != 0).then(|| Direction::from_bits(flags.into()))
    }

    fn observe(&mut self, cell: Cell, is_open: bool) {
        let Some(&flags) = self.flags.get(cell) else { return };
        let was_wall = flags & WALL != 0;
        if !was_wall && !is_open {
            self.cancel_plans_through(cell);
            self.flags[cell] |= WALL;
        } else if was_wall && is_open {
            // A wall has been taken away, so any distance may now be too high.
            self.flags[cell] &= !WALL;
            for flags in self.flags.values_mut() {
                *flags &= !PLANNED;
            }
            self.detours.values_mut().fill(0);
        }
        self.flags[cell] |= SEEN;
    }

    fn cancel_plans_through(&mut self, wall: Cell) {
        self.searched.push(wall);
        while let Some(cell) = self.searched.pop() {
            self.flags[cell] &= !PLANNED;
            for side in Direction::ALL {
                if self.planned_step(cell.step(side)) == Some(side.opposite()) {
                    self.searched.push(cell.step(side));
                }
            }
        }
    }

    /// A* from `from` to a cheese or a planned cell. Returns that cell and the step into it.
    fn search(&mut self, from: Cell) -> Option<(Cell, Direction)> {
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push((from, Direction::North));
        let mut round_starts = Vec::new();
        let mut found = None;
        'search: while self.stacks.iter().any(|stack| !stack.is_empty()) {
            round_starts.push(self.searched.len());
            while let Some((cell, entered_by)) = self.stacks[0].pop() {
                let flags = self.flags[cell];
                if flags & (PLANNED | CHEESE) != 0 {
                    found = Some((cell, entered_by));
                    break 'search;
                }
                if flags & SEARCHED == 0 {
                    self.flags[cell] = flags & !DIRECTION | SEARCHED | entered_by as u8;
                    self.searched.push(cell);
                    self.queue_neighbours(cell);
                }
            }
            self.stacks.rotate_left(1);
        }

        // Each round raised the total by one, so a cell's distance is short by the rounds since.
        for (rounds_since, &start) in round_starts.iter().rev().enumerate() {
            for cell in self.searched.drain(start..) {
                self.flags[cell] &= !SEARCHED;
                self.detours[cell] += if found.is_some() { rounds_since as u32 } else { 0 };
            }
        }
        found
    }

    #[inline]
    fn queue_neighbours(&mut self, cell: Cell) {
        let here = self.distance(cell);
        // The last one queued is tried first: running east before turning keeps plans straight.
        for side in [Direction::West, Direction::North, Direction::South, Direction::East] {
            let next = cell.step(side);
            if self.flags.get(next).is_some_and(|flags| flags & (WALL | SEARCHED) == 0) {
                let cost_increase = self.distance(next) + 1 - here;
                self.stacks[cost_increase as usize].push((next, side));
            }
        }
    }

    fn replan(&mut self, from: Cell) -> Option<Direction> {
        let (mut cell, mut onward) = self.search(from)?;
        loop {
            cell = cell.step(onward.opposite());
            let flags = self.flags[cell];
            self.flags[cell] = flags & !DIRECTION | PLANNED | onward as u8;
            if cell == from {
                return Some(onward);
            }
            onward = Direction::from_bits(flags.into());
        }
    }
}

impl Brain for Flood {
    fn decide(&mut self, senses: &Senses) -> Decision {
        let here = senses.here();
        self.observe(here, true);
        for side in Direction::ALL {
            self.observe(here.step(side), senses.is_open(side));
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
        (self.flags.get(cell)? & WALL == 0).then(|| self.distance(cell))
    }

    fn has_mapped(&self, cell: Cell) -> bool {
        self.flags.get(cell).is_some_and(|flags| flags & SEEN != 0)
    }
}
