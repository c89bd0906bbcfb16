//! Finds a shortest way through a maze whose walls are all known.
//!
//! Where walls are few, the distance left is a good estimate, and A* looks at little of the maze.
//! Where they are many, bidirectional breadth-first search is quicker. Which of several shortest
//! ways is found must not change, as the `shortest` brain's run for a seed depends on it.

use std::hint::select_unpredictable;

use super::Maze;
use crate::rules::grid::{Cell, Direction};

// The state of a cell. Once a search has reached it, its lowest bits hold the step into it.
const STEP_BITS: u8 = 0b11;
const UNSEEN: u8 = 0;
const BLOCKED: u8 = 1;
const FROM_START: u8 = 1 << 2;
const FROM_GOAL: u8 = 1 << 3;
/// Set on a cell at which a search began.
const SOURCE: u8 = 1 << 4;

/// A* takes this many cells off its stack at once, so that the processor can overlap them.
const BATCH_SIZE: usize = 12;
const TOWARDS_START: bool = true;
const AWAY_FROM_START: bool = false;

impl Maze {
    /// The steps of a shortest way from the start to a goal, or `None` if there is no way.
    pub fn shortest_way(&self) -> Option<Vec<Direction>> {
        self.shortest_way_from(self.start)
    }

    pub(crate) fn shortest_way_from(&self, from: Cell) -> Option<Vec<Direction>> {
        if self.is_goal(from) {
            return Some(Vec::new());
        }
        match self.goals[..] {
            [goal] if self.has_few_walls() => SearchGrid::new(self).a_star(from, goal),
            _ => SearchGrid::new(self).bidirectional_search(from, &self.goals),
        }
    }

    /// Whether under a third of a sample of cells are walls. Counting them all
    /// would cost as much as an easy search.
    fn has_few_walls(&self) -> bool {
        const PRIME_STRIDE: usize = 241;
        let sample = self.walls.values().iter().step_by(PRIME_STRIDE);
        let (cells, walls) = (sample.len(), sample.filter(|&&is_wall| is_wall).count());
        3 * walls < cells
    }
}

/// A list with a branch-free conditional push. Walls are too unpredictable to branch on, so an
/// entry is always written, and the length grows only if it is to be kept.
#[derive(Default)]
struct BranchlessList<T> {
    slots: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> BranchlessList<T> {
    fn new(slots: Vec<T>) -> Self {
        Self { length: slots.len(), slots }
    }

    #[inline(always)]
    fn entries(&self) -> &[T] {
        &self.slots[..self.length]
    }

    /// Makes space for `max_entries` more, and lets `fill` push up to that many.
    #[inline(always)]
    fn append_with(&mut self, max_entries: usize, fill: impl FnOnce(&mut Appender<T>)) {
        if self.slots.len() < self.length + max_entries {
            self.slots.resize(2 * (self.length + max_entries), T::default());
        }
        let mut appender = Appender { slots: &mut self.slots, length: self.length };
        fill(&mut appender);
        self.length = appender.length;
    }
}

/// Pushes onto a [`BranchlessList`] whose space is already reserved.
struct Appender<'a, T> {
    slots: &'a mut [T],
    length: usize,
}

impl<T> Appender<'_, T> {
    #[inline(always)]
    fn push_if(&mut self, entry: T, is_kept: bool) {
        self.slots[self.length] = entry;
        self.length += usize::from(is_kept);
    }
}

/// The search state of each cell, inside a blocked border that saves testing for the edge.
struct SearchGrid {
    states: Box<[u8]>,
    stride: usize,
}

impl SearchGrid {
    #[inline(always)]
    fn new(maze: &Maze) -> Self {
        let (width, height) = (usize::from(maze.width()), usize::from(maze.height()));
        let stride = width + 1;
        let mut states = Vec::with_capacity((height + 2) * stride);
        states.resize(stride, BLOCKED);
        for row in maze.walls.values().chunks(width) {
            states.extend(row.iter().map(|&wall| if wall { BLOCKED } else { UNSEEN }));
            states.push(BLOCKED);
        }
        states.resize(states.len() + stride, BLOCKED);
        Self { states: states.into(), stride }
    }

    #[inline(always)]
    fn index_of(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x)
    }

    #[inline(always)]
    fn neighbour(&self, index: usize, side: Direction) -> usize {
        index.wrapping_add(self.offsets()[side as usize])
    }

    /// What to add, wrapping, to an index for a step in each of [`Direction::ALL`].
    #[inline(always)]
    fn offsets(&self) -> [usize; 4] {
        [self.stride.wrapping_neg(), 1, self.stride, 1_usize.wrapping_neg()]
    }

    fn add_source(&mut self, cell: Cell, search: u8) -> usize {
        let index = self.index_of(cell);
        self.states[index] = search | SOURCE;
        index
    }

    /// Marks an unseen cell as reached by `search`, and returns the state that the cell had before.
    #[inline(always)]
    fn visit(&mut self, index: usize, search: u8, step: Direction) -> u8 {
        let before = self.states[index];
        self.states[index] = select_unpredictable(before == UNSEEN, search | step as u8, before);
        before
    }

    /// The steps from a visited cell back to where its search began.
    fn way_back(&self, mut index: usize) -> Vec<Direction> {
        let offsets = self.offsets();
        let mut way = Vec::new();
        while self.states[index] & SOURCE == 0 {
            let step = usize::from(self.states[index] & STEP_BITS);
            way.push(Direction::from_bits(step).opposite());
            index = index.wrapping_sub(offsets[step]);
        }
        way
    }

    /// A* from `goal` to `start`. A step towards `start` leaves the estimated total as it is,
    /// and any other adds two. So each round takes steps towards `start` until none is left, and
    /// then one step away from every cell that it has expanded.
    fn a_star(mut self, start: Cell, goal: Cell) -> Option<Vec<Direction>> {
        let target = self.index_of(start);
        self.add_source(goal, FROM_GOAL);
        let mut stack = BranchlessList::new(vec![goal]);
        // The cells of this round, whose steps away from `start` are still to be taken.
        let mut expanded = Vec::new();
        while self.states[target] == UNSEEN {
            if stack.length > 0 {
                let batch_start = expanded.len();
                let rest = stack.length.saturating_sub(BATCH_SIZE);
                expanded.extend_from_slice(&stack.entries()[rest..]);
                stack.length = rest;
                self.expand::<TOWARDS_START>(&expanded[batch_start..], start, &mut stack);
            } else if expanded.is_empty() {
                return None;
            } else {
                self.expand::<AWAY_FROM_START>(&expanded, start, &mut stack);
                expanded.clear();
            }
        }
        Some(self.way_back(target))
    }

    /// Takes every step from `cells` that leads towards `start`, or every one that does not.
    #[inline(always)]
    fn expand<const TOWARDS: bool>(
        &mut self,
        cells: &[Cell],
        start: Cell,
        stack: &mut BranchlessList<Cell>,
    ) {
        stack.append_with(4 * cells.len(), |appender| {
            for &cell in cells {
                let index = self.index_of(cell);
                let mut step = |side, is_towards: bool| {
                    if is_towards == TOWARDS {
                        let before = self.visit(self.neighbour(index, side), FROM_GOAL, side);
                        appender.push_if(cell.step(side), before == UNSEEN);
                    }
                };
                step(Direction::North, cell.y > start.y);
                step(Direction::South, cell.y < start.y);
                step(Direction::East, cell.x < start.x);
                step(Direction::West, cell.x > start.x);
            }
        });
    }

    /// Breadth first from both ends, always expanding the smaller frontier, until they touch.
    fn bidirectional_search(mut self, start: Cell, goals: &[Cell]) -> Option<Vec<Direction>> {
        let mut sources = |cells: &[Cell], search| {
            BranchlessList::new(
                cells.iter().map(|&cell| self.add_source(cell, search) as u32).collect(),
            )
        };
        let mut start_frontier = sources(&[start], FROM_START);
        let mut goal_frontier = sources(goals, FROM_GOAL);
        let mut next_frontier = BranchlessList::default();
        loop {
            let (smaller, search, other_search) = if goal_frontier.length < start_frontier.length {
                (&mut goal_frontier, FROM_GOAL, FROM_START)
            } else {
                (&mut start_frontier, FROM_START, FROM_GOAL)
            };
            let frontier = smaller.entries();
            // The states of all the neighbours are ORed together, so one test finds any meeting.
            let mut states_seen = 0;
            next_frontier.length = 0;
            next_frontier.append_with(4 * frontier.len(), |appender| {
                for &index in frontier {
                    for side in Direction::ALL {
                        let next = self.neighbour(index as usize, side);
                        let before = self.visit(next, search, side);
                        appender.push_if(next as u32, before == UNSEEN);
                        states_seen |= before;
                    }
                }
            });
            if states_seen & other_search != 0 {
                return self.join_halves(frontier, other_search);
            } else if next_frontier.length == 0 {
                return None;
            }
            std::mem::swap(smaller, &mut next_frontier);
        }
    }

    /// The whole way, through the first cell where `frontier` touches the other search.
    fn join_halves(&self, frontier: &[u32], other_search: u8) -> Option<Vec<Direction>> {
        let mut steps =
            frontier.iter().flat_map(|&index| Direction::ALL.map(|side| (index as usize, side)));
        let (index, side) = steps
            .find(|&(index, side)| self.states[self.neighbour(index, side)] & other_search != 0)?;
        // `near` is on the start's side of the meeting, and `bridge` is the step across it.
        let (near, bridge) = match other_search {
            FROM_GOAL => (index, side),
            _ => (self.neighbour(index, side), side.opposite()),
        };
        let outward = self.way_back(near).into_iter().rev().map(Direction::opposite);
        Some(outward.chain([bridge]).chain(self.way_back(self.neighbour(near, bridge))).collect())
    }
}
