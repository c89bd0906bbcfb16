//! The loop that every method shares. It keeps one byte a cell, and leaves the order to a frontier.

use super::{Moves, Search, Way, frontier::Frontier};
use crate::rules::{
    grid::{Cell, Heading},
    maze::Maze,
};

// The state of a cell. One that has been queued also holds the heading of the step into it.
const HEADING_BITS: u8 = 0b111;
const QUEUED: u8 = 1 << 3;
const EXAMINED: u8 = 1 << 4;
const GOAL: u8 = 1 << 5;
const WALL: u8 = 1 << 6;

/// Each cell's state, inside a border of wall that saves testing for the edge.
struct States {
    bytes: Vec<u8>,
    /// The length of a row. One wall byte serves as the border of the rows before and after it.
    stride: usize,
}

impl States {
    fn new(maze: &Maze) -> Self {
        let stride = usize::from(maze.width()) + 1;
        let mut bytes = Vec::with_capacity((usize::from(maze.height()) + 2) * stride + 1);
        bytes.resize(stride + 1, WALL);
        for y in 0..maze.height() {
            bytes.extend(maze.walls().row(y).iter().map(|&is_wall| u8::from(is_wall) * WALL));
            bytes.push(WALL);
        }
        bytes.resize(bytes.len() + stride, WALL);
        let mut states = Self { bytes, stride };
        for &goal in maze.goals() {
            let index = states.index_of(goal);
            states.bytes[index] = GOAL;
        }
        states
    }

    #[inline(always)]
    fn index_of(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    #[inline(always)]
    fn beside(&self, index: usize, heading: Heading) -> usize {
        let (dx, dy) = heading.offset();
        index.wrapping_add_signed(isize::from(dy) * self.stride as isize + isize::from(dx))
    }

    fn way_to(&self, goal: Cell, start: Cell) -> Vec<Heading> {
        let (mut index, mut way) = (self.index_of(goal), Vec::new());
        while index != self.index_of(start) {
            let heading = Heading::ALL[usize::from(self.bytes[index] & HEADING_BITS)];
            way.push(heading);
            index = self.beside(index, heading.opposite());
        }
        way.reverse();
        way
    }
}

/// Searches until a cheese is examined, or the frontier is empty.
pub fn run(maze: &Maze, frontier: impl Frontier, moves: Moves, visit: impl FnMut(Cell)) -> Search {
    match moves {
        Moves::Straight => run_with::<4, _>(maze, frontier, visit),
        Moves::Diagonal => run_with::<8, _>(maze, frontier, visit),
    }
}

fn run_with<const NEIGHBOURS: usize, F: Frontier>(
    maze: &Maze,
    mut frontier: F,
    mut on_examined: impl FnMut(Cell),
) -> Search {
    let mut states = States::new(maze);
    let mut search = Search { examined: 0, largest_frontier: 1, way: None };
    let mut waiting = 1;
    let closed = if F::QUEUES_ONCE { WALL | EXAMINED | QUEUED } else { WALL | EXAMINED };
    while let Some(cell) = frontier.take() {
        let index = states.index_of(cell);
        let state = states.bytes[index];
        // A cell that was queued twice comes out twice, and the second entry is stale.
        if state & EXAMINED != 0 {
            continue;
        }
        states.bytes[index] = state | EXAMINED;
        search.examined += 1;
        waiting -= 1;
        on_examined(cell);
        if state & GOAL != 0 {
            search.way = Some(Way::new(maze, states.way_to(cell, maze.start())));
            break;
        }
        for number in 0..NEIGHBOURS {
            let number = if F::IS_REVERSED { NEIGHBOURS - 1 - number } else { number };
            let heading = Heading::ALL[number * Heading::ALL.len() / NEIGHBOURS];
            let next = states.beside(index, heading);
            let state = states.bytes[next];
            let is_wall = |turn| states.bytes[states.beside(index, heading.turned(turn))] == WALL;
            let cuts_corner = || heading.is_diagonal() && (is_wall(-1) || is_wall(1));
            if state & closed != 0 || cuts_corner() {
                continue;
            }
            let is_waiting = state & QUEUED != 0;
            if frontier.offer(heading, heading.next_after(cell), is_waiting) {
                states.bytes[next] = (state & GOAL) | QUEUED | heading.eighths();
                waiting += usize::from(!is_waiting);
            }
        }
        search.largest_frontier = search.largest_frontier.max(waiting);
    }
    search
}
