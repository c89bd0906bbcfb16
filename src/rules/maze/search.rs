//! Searches with the whole map in hand.

use super::Maze;
use crate::rules::grid::{Cell, Direction, Grid};

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

const UNSEEN: u8 = 0;
const BLOCKED: u8 = 1;
/// A settled cell holds this, plus the direction by which it was entered.
const SETTLED: u8 = 4;

/// Walls are too unpredictable to branch on, so an entry is always written and only sometimes kept.
#[derive(Default)]
struct Stack {
    entries: Vec<(Cell, Direction)>,
    length: usize,
}

impl Stack {
    #[inline(always)]
    fn push_if(&mut self, is_kept: bool, entry: (Cell, Direction)) {
        match self.entries.get_mut(self.length) {
            Some(slot) => *slot = entry,
            None => self.entries.push(entry),
        }
        self.length += usize::from(is_kept);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(Cell, Direction)> {
        self.length = self.length.checked_sub(1)?;
        Some(self.entries[self.length])
    }
}

impl Maze {
    /// The steps of a shortest way from the start to a cheese.
    pub fn shortest_way(&self) -> Option<Vec<Direction>> {
        self.shortest_way_from(self.start)
    }

    /// A* over a flat array. A step changes the estimated total by 0, 1 or 2, so three stacks
    /// do the work of a priority queue.
    pub(crate) fn shortest_way_from(&self, from: Cell) -> Option<Vec<Direction>> {
        // A blocked border saves testing for the edge.
        let (width, goals) = (usize::from(self.width()), self.goal_area);
        let stride = width + 1;
        let mut state = Vec::with_capacity((usize::from(self.height()) + 2) * stride);
        state.resize(stride, BLOCKED);
        for row in self.walls.values().chunks(width) {
            state.extend(row.iter().map(|&wall| if wall { BLOCKED } else { UNSEEN }));
            state.push(BLOCKED);
        }
        state.resize(state.len() + stride, BLOCKED);
        let index_of = |cell: Cell| (usize::from(cell.y) + 1) * stride + usize::from(cell.x);

        let mut stacks: [Stack; 3] = Default::default();
        stacks[0].push_if(true, (from, Direction::North));
        while stacks.iter().any(|stack| stack.length > 0) {
            while let Some((cell, entered_by)) = stacks[0].pop() {
                let index = index_of(cell);
                if state[index] != UNSEEN {
                    continue;
                }
                state[index] = SETTLED + entered_by as u8;
                if self.is_goal(cell) {
                    return Some(trace_back(from, cell, |cell| state[index_of(cell)]));
                }
                let mut offer = |direction, next: usize, is_nearer: bool, is_further: bool| {
                    let rise = 1 + usize::from(is_further) - usize::from(is_nearer);
                    stacks[rise].push_if(state[next] == UNSEEN, (cell.step(direction), direction));
                };
                offer(
                    Direction::North,
                    index - stride,
                    cell.y > goals.max.y,
                    cell.y <= goals.min.y,
                );
                offer(Direction::East, index + 1, cell.x < goals.min.x, cell.x >= goals.max.x);
                offer(
                    Direction::South,
                    index + stride,
                    cell.y < goals.min.y,
                    cell.y >= goals.max.y,
                );
                offer(Direction::West, index - 1, cell.x > goals.max.x, cell.x <= goals.min.x);
            }
            stacks.rotate_left(1);
        }
        None
    }

    /// Visits every cell that can be reached from `sources`, nearest first, with its distance.
    pub(crate) fn spread(&self, sources: &[Cell], mut visit: impl FnMut(Cell, u32)) {
        let mut closed = self.walls.clone();
        let mut claim =
            |cell| closed.size().contains(cell) && !std::mem::replace(&mut closed[cell], true);
        let mut ring: Vec<Cell> = sources.iter().copied().filter(|&cell| claim(cell)).collect();
        let mut next_ring = Vec::new();
        let mut distance = 0;
        while !ring.is_empty() {
            for cell in ring.drain(..) {
                visit(cell, distance);
                next_ring.extend(cell.neighbours().into_iter().filter(|&next| claim(next)));
            }
            std::mem::swap(&mut ring, &mut next_ring);
            distance += 1;
        }
    }

    /// Steps from the nearest of `sources` to each cell, or [`UNREACHABLE`].
    pub(crate) fn distances(&self, sources: &[Cell]) -> Grid<u32> {
        let mut distances = Grid::filled(self.size(), UNREACHABLE);
        self.spread(sources, |cell, distance| distances[cell] = distance);
        distances
    }

    /// The cells that can be reached from `cell`.
    pub(crate) fn region(&self, cell: Cell) -> Grid<bool> {
        let mut region = Grid::filled(self.size(), false);
        self.spread(&[cell], |cell, _| region[cell] = true);
        region
    }

    /// Whether any open way joins the interior's first and last columns.
    pub(crate) fn has_crossing(&self) -> bool {
        let Some(interior) = self.size().interior() else { return false };
        let first_column: Vec<_> = (1..=interior.max.y).map(|y| Cell::new(1, y)).collect();
        let mut crossed = false;
        self.spread(&first_column, |cell, _| crossed |= cell.x == interior.max.x);
        crossed
    }
}

fn trace_back(from: Cell, mut cell: Cell, state: impl Fn(Cell) -> u8) -> Vec<Direction> {
    let mut way = Vec::new();
    while cell != from {
        let direction = Direction::from_bits(state(cell).into());
        way.push(direction);
        cell = cell.step(direction.opposite());
    }
    way.reverse();
    way
}
