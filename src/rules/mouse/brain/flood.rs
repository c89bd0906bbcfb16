//! The micromouse method: always take a shortest way on the hope that unseen cells are open.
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
    notes: Grid<u8>,
    /// How much further each cell is known to be than it would be with no walls.
    detours: Grid<u32>,
    // The search's lists, kept to save allocating them at every wall.
    stacks: [Vec<(Cell, Direction)>; 3],
    searched: Vec<Cell>,
}

impl Flood {
    pub fn new(size: Size, goals: &[Cell], cheese: Area) -> Self {
        let mut notes = Grid::filled(size, 0);
        goals.iter().for_each(|&goal| notes[goal] = CHEESE);
        let detours = Grid::filled(size, 0);
        Self { cheese, notes, detours, stacks: Default::default(), searched: Vec::new() }
    }

    #[inline]
    fn distance(&self, cell: Cell) -> u32 {
        self.cheese.distance_to(cell) + self.detours[cell]
    }

    fn planned_step(&self, cell: Cell) -> Option<Direction> {
        let note = *self.notes.get(cell)?;
        (note & PLANNED != 0).then(|| Direction::from_bits(note.into()))
    }

    fn look_at(&mut self, cell: Cell, is_open: bool) {
        let Some(&note) = self.notes.get(cell) else { return };
        match (note & WALL != 0, is_open) {
            (false, false) => {
                self.cancel_plans_through(cell);
                self.notes[cell] |= WALL;
            }
            // A wall has been taken away, so any distance may now be too high.
            (true, true) => {
                self.notes[cell] &= !WALL;
                self.notes.values_mut().iter_mut().for_each(|note| *note &= !PLANNED);
                self.detours.values_mut().fill(0);
            }
            _ => {}
        }
        self.notes[cell] |= SEEN;
    }

    fn cancel_plans_through(&mut self, wall: Cell) {
        self.searched.push(wall);
        while let Some(cell) = self.searched.pop() {
            self.notes[cell] &= !PLANNED;
            for side in Direction::ALL {
                if self.planned_step(cell.step(side)) == Some(side.opposite()) {
                    self.searched.push(cell.step(side));
                }
            }
        }
    }

    /// A* from `from` to a cheese or a standing plan. Returns that cell and the step into it.
    fn search(&mut self, from: Cell) -> Option<(Cell, Direction)> {
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push((from, Direction::North));
        let mut round_starts = Vec::new();
        let mut found = None;
        'search: while self.stacks.iter().any(|stack| !stack.is_empty()) {
            round_starts.push(self.searched.len());
            while let Some((cell, entered_by)) = self.stacks[0].pop() {
                let note = self.notes[cell];
                if note & (PLANNED | CHEESE) != 0 {
                    found = Some((cell, entered_by));
                    break 'search;
                }
                if note & SEARCHED == 0 {
                    self.notes[cell] = note & !DIRECTION | SEARCHED | entered_by as u8;
                    self.searched.push(cell);
                    self.queue_neighbours(cell);
                }
            }
            self.stacks.rotate_left(1);
        }

        // Each round raised the total by one, so a cell's distance is short by the rounds since.
        for (rounds_since, &start) in round_starts.iter().rev().enumerate() {
            for cell in self.searched.drain(start..) {
                self.notes[cell] &= !SEARCHED;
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
            if self.notes.get(next).is_some_and(|note| note & (WALL | SEARCHED) == 0) {
                let rise = self.distance(next) + 1 - here;
                self.stacks[rise as usize].push((next, side));
            }
        }
    }

    fn replan(&mut self, from: Cell) -> Option<Direction> {
        let (mut cell, mut onward) = self.search(from)?;
        loop {
            cell = cell.step(onward.opposite());
            let note = self.notes[cell];
            self.notes[cell] = note & !DIRECTION | PLANNED | onward as u8;
            if cell == from {
                return Some(onward);
            }
            onward = Direction::from_bits(note.into());
        }
    }
}

impl Brain for Flood {
    fn decide(&mut self, senses: &Senses) -> Decision {
        let here = senses.here();
        self.look_at(here, true);
        for side in Direction::ALL {
            self.look_at(here.step(side), senses.is_open(side));
        }
        self.planned_step(here).or_else(|| self.replan(here)).map_or(Decision::NoWay, Decision::Go)
    }

    fn plan(&self, mut from: Cell) -> Vec<Direction> {
        let next = || self.planned_step(from).inspect(|&step| from = from.step(step));
        std::iter::from_fn(next).collect()
    }

    fn estimate(&self, cell: Cell) -> Option<u32> {
        (self.notes.get(cell)? & WALL == 0).then(|| self.distance(cell))
    }

    fn has_mapped(&self, cell: Cell) -> bool {
        self.notes.get(cell).is_some_and(|note| note & SEEN != 0)
    }
}
