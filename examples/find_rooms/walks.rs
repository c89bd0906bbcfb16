//! How far each cell is from the gold, with no mice and every gate open.

use std::collections::VecDeque;

use crate::rules::{
    grid::{Cell, Grid},
    heist::{Position, Room},
};

const UNREACHABLE: usize = 1000;

/// The steps to each pot, in the order of the room's pots.
pub struct Walks(Vec<(Cell, Grid<usize>)>);

impl Walks {
    pub fn of(room: &Room) -> Self {
        Self(room.gold.iter().map(|&pot| (pot, steps_to(room, pot))).collect())
    }

    /// Exact for one or two pots, and never too many for three.
    pub fn steps_at_least(&self, room: &Room, position: &Position) -> usize {
        let left = || {
            let is_left = |pot: Cell| room.gold_left(position).any(|left| left == pot);
            self.0.iter().filter(move |(pot, _)| is_left(*pot)).map(|(pot, steps)| (*pot, steps))
        };
        let beginning_with = |(_, steps): (Cell, &Grid<usize>)| {
            steps[position.player] + left().map(|(pot, _)| steps[pot]).max().unwrap_or(0)
        };
        left().map(beginning_with).min().unwrap_or(0)
    }
}

fn steps_to(room: &Room, pot: Cell) -> Grid<usize> {
    let mut steps = Grid::filled(room.size, UNREACHABLE);
    steps[pot] = 0;
    let mut queue = VecDeque::from([pot]);
    while let Some(cell) = queue.pop_front() {
        for next in cell.neighbours() {
            if room.floor.contains(next)
                && !room.cheese.contains(next)
                && steps[next] == UNREACHABLE
            {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}
