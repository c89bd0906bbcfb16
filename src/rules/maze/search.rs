//! Searches with the whole map in hand.

use super::Maze;
use crate::rules::grid::{Cell, Direction, Grid};

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

const UNSEEN: u8 = 0;
const BLOCKED: u8 = 1;
/// A settled cell holds this, plus the direction by which it was entered.
const SETTLED: u8 = 4;

impl Maze {
    /// The steps of a shortest way from the start to a cheese.
    pub fn shortest_way(&self) -> Option<Vec<Direction>> {
        self.shortest_way_from(self.start)
    }

    /// A* over a flat array. A step changes the estimated total by 0, 1 or 2, so three stacks
    /// do the work of a priority queue.
    pub(crate) fn shortest_way_from(&self, from: Cell) -> Option<Vec<Direction>> {
        let mut state = self.walls.map(|&wall| if wall { BLOCKED } else { UNSEEN });
        let goals = self.goal_area;
        let mut stacks = [vec![(from, Direction::North)], Vec::new(), Vec::new()];
        while stacks.iter().any(|stack| !stack.is_empty()) {
            while let Some((cell, entered_by)) = stacks[0].pop() {
                if state[cell] != UNSEEN {
                    continue;
                }
                state[cell] = SETTLED + entered_by as u8;
                let estimate = goals.distance_to(cell);
                if estimate == 0 && self.is_goal(cell) {
                    return Some(trace_back(&state, from, cell));
                }
                for direction in Direction::ALL {
                    let next = cell.step(direction);
                    if state.get(next) == Some(&UNSEEN) {
                        let rise = goals.distance_to(next) + 1 - estimate;
                        stacks[rise as usize].push((next, direction));
                    }
                }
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

fn trace_back(state: &Grid<u8>, from: Cell, mut cell: Cell) -> Vec<Direction> {
    let mut way = Vec::new();
    while cell != from {
        let direction = Direction::from_bits(state[cell].into());
        way.push(direction);
        cell = cell.step(direction.opposite());
    }
    way.reverse();
    way
}
