//! A shortest way, with the whole map in hand.
//!
//! Where walls are few, the distance left is a good guide, and A* looks at little of the maze.
//! Where they are many it misleads, and spreading from both ends is quicker. Which of several
//! shortest ways is found is part of what a seed makes.

use std::hint::select_unpredictable;

use super::Maze;
use crate::rules::grid::{Cell, Direction};

// What is noted of a cell. A claimed one also holds, in its lowest two bits, the step into it.
const UNSEEN: u8 = 0;
const BLOCKED: u8 = 1;
const FROM_START: u8 = 1 << 2;
const FROM_CHEESE: u8 = 1 << 3;
/// A search began here.
const SOURCE: u8 = 1 << 4;

/// A* takes this many cells off its stack at once, so that the processor can overlap them.
const BATCH: usize = 12;

impl Maze {
    /// The steps of a shortest way from the start to a cheese.
    pub fn shortest_way(&self) -> Option<Vec<Direction>> {
        self.shortest_way_from(self.start)
    }

    pub(crate) fn shortest_way_from(&self, from: Cell) -> Option<Vec<Direction>> {
        match self.goals[..] {
            _ if self.is_goal(from) => Some(Vec::new()),
            [goal] if self.has_few_walls() => Chart::of(self).head_for(from, goal),
            _ => Chart::of(self).meet_between(from, &self.goals),
        }
    }

    /// Under a third, going by a sample: counting them all would cost as much as an easy search.
    fn has_few_walls(&self) -> bool {
        const PRIME_STRIDE: usize = 241;
        let sample = self.walls.values().iter().step_by(PRIME_STRIDE);
        sample.len() > 3 * sample.filter(|&&wall| wall).count()
    }
}

/// Walls are too unpredictable to branch on, so an entry is always written and only sometimes kept.
#[derive(Default)]
struct Frontier<T> {
    slots: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Frontier<T> {
    fn of(slots: Vec<T>) -> Self {
        Self { length: slots.len(), slots }
    }

    #[inline(always)]
    fn entries(&self) -> &[T] {
        &self.slots[..self.length]
    }

    /// Lets `fill` offer up to `most` entries, each with whether to keep it.
    #[inline(always)]
    fn grow(&mut self, most: usize, fill: impl FnOnce(&mut Room<T>)) {
        if self.slots.len() < self.length + most {
            self.slots.resize(2 * (self.length + most), T::default());
        }
        let mut room = Room { slots: &mut self.slots, length: self.length };
        fill(&mut room);
        self.length = room.length;
    }
}

struct Room<'a, T> {
    slots: &'a mut [T],
    length: usize,
}

impl<T> Room<'_, T> {
    #[inline(always)]
    fn offer(&mut self, entry: T, is_kept: bool) {
        self.slots[self.length] = entry;
        self.length += usize::from(is_kept);
    }
}

/// A note for each cell, inside a blocked border that saves testing for the edge.
struct Chart {
    notes: Box<[u8]>,
    stride: usize,
}

impl Chart {
    #[inline(always)]
    fn of(maze: &Maze) -> Self {
        let (width, height) = (usize::from(maze.width()), usize::from(maze.height()));
        let stride = width + 1;
        let mut notes = Vec::with_capacity((height + 2) * stride);
        notes.resize(stride, BLOCKED);
        for row in maze.walls.values().chunks(width) {
            notes.extend(row.iter().map(|&wall| if wall { BLOCKED } else { UNSEEN }));
            notes.push(BLOCKED);
        }
        notes.resize(notes.len() + stride, BLOCKED);
        Self { notes: notes.into(), stride }
    }

    #[inline(always)]
    fn index_of(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x)
    }

    #[inline(always)]
    fn beside(&self, index: usize, side: Direction) -> usize {
        index.wrapping_add(self.offsets()[side as usize])
    }

    #[inline(always)]
    fn offsets(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, usize::MAX]
    }

    fn begin_at(&mut self, cell: Cell, owner: u8) -> usize {
        let index = self.index_of(cell);
        self.notes[index] = owner | SOURCE;
        index
    }

    /// Claims a cell unless it is taken, and returns what was noted of it before.
    #[inline(always)]
    fn claim(&mut self, index: usize, owner: u8, step: Direction) -> u8 {
        let before = self.notes[index];
        self.notes[index] = select_unpredictable(before == UNSEEN, owner | step as u8, before);
        before
    }

    /// The steps from a claimed cell back to where its search began.
    fn way_back(&self, mut index: usize) -> Vec<Direction> {
        let (mut way, offsets) = (Vec::new(), self.offsets());
        while self.notes[index] & SOURCE == 0 {
            let step = usize::from(self.notes[index] & 0b11);
            way.push(Direction::from_bits(step + 2));
            index = index.wrapping_sub(offsets[step]);
        }
        way
    }

    /// A*, from the cheese. A step towards `start` leaves the estimated total as it is and any
    /// other adds two, so each round takes all of the first kind and then one of the second.
    fn head_for(mut self, start: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let target = self.index_of(start);
        self.begin_at(goal, FROM_CHEESE);
        let (mut stack, mut round) = (Frontier::of(vec![goal]), Vec::new());
        while self.notes[target] == UNSEEN {
            if stack.length > 0 {
                let (batch, rest) = (round.len(), stack.length.saturating_sub(BATCH));
                round.extend_from_slice(&stack.entries()[rest..]);
                stack.length = rest;
                self.step_on::<true>(&round[batch..], start, &mut stack);
            } else if round.is_empty() {
                return None;
            } else {
                self.step_on::<false>(&round, start, &mut stack);
                round.clear();
            }
        }
        Some(self.way_back(target))
    }

    /// Takes every step from `cells` that leads towards `start`, or every one that does not.
    #[inline(always)]
    fn step_on<const TOWARDS: bool>(
        &mut self,
        cells: &[Cell],
        start: Cell,
        stack: &mut Frontier<Cell>,
    ) {
        stack.grow(4 * cells.len(), |room| {
            for &cell in cells {
                let index = self.index_of(cell);
                let mut step = |side, is_towards: bool| {
                    if is_towards == TOWARDS {
                        let before = self.claim(self.beside(index, side), FROM_CHEESE, side);
                        room.offer(cell.step(side), before == UNSEEN);
                    }
                };
                step(Direction::North, cell.y > start.y);
                step(Direction::South, cell.y < start.y);
                step(Direction::East, cell.x < start.x);
                step(Direction::West, cell.x > start.x);
            }
        });
    }

    /// Breadth first from both ends, always widening the smaller ring, until they touch.
    fn meet_between(mut self, start: Cell, goals: &[Cell]) -> Option<Vec<Direction>> {
        let owners = [FROM_START, FROM_CHEESE];
        let mut sources = |cells: &[Cell], owner| {
            Frontier::of(cells.iter().map(|&cell| self.begin_at(cell, owner) as u32).collect())
        };
        let mut rings = [sources(&[start], FROM_START), sources(goals, FROM_CHEESE)];
        let mut wider = Frontier::default();
        loop {
            let end = usize::from(rings[1].length < rings[0].length);
            let (ring, owner, other) = (rings[end].entries(), owners[end], owners[1 - end]);
            let mut touched = 0;
            wider.length = 0;
            wider.grow(4 * ring.len(), |room| {
                for &index in ring {
                    for side in Direction::ALL {
                        let next = self.beside(index as usize, side);
                        let before = self.claim(next, owner, side);
                        room.offer(next as u32, before == UNSEEN);
                        touched |= before;
                    }
                }
            });
            if touched & other != 0 {
                return self.join(ring, other);
            } else if wider.length == 0 {
                return None;
            }
            std::mem::swap(&mut rings[end], &mut wider);
        }
    }

    /// The whole way, through the first place where `ring` touches the cells of `other`.
    fn join(&self, ring: &[u32], other: u8) -> Option<Vec<Direction>> {
        let mut steps =
            ring.iter().flat_map(|&index| Direction::ALL.map(|side| (index as usize, side)));
        let (index, side) =
            steps.find(|&(index, side)| self.notes[self.beside(index, side)] & other != 0)?;
        let (near, bridge) = match other {
            FROM_CHEESE => (index, side),
            _ => (self.beside(index, side), side.opposite()),
        };
        let outward = self.way_back(near).into_iter().rev().map(Direction::opposite);
        Some(outward.chain([bridge]).chain(self.way_back(self.beside(near, bridge))).collect())
    }
}
