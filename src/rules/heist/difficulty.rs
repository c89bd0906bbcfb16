//! How hard a room's win is to find, which orders the daily rooms of a week. The measure has not
//! been compared with people's times. Over the daily rooms, its correlation with par is 0.54.

use std::{cmp::Reverse, collections::BinaryHeap};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::heist::{CellSet, Ending, Position, Room, Turn, TurnResult};

/// How many turns late a position seems when its gold is behind a gate that no mouse will open.
const LATENESS_IF_SHUT_OUT: usize = 6;

/// Counts the positions that a sensible player tries in vain before winning. Positions on the
/// winning line are not counted, so a long win that is obvious scores 0. The player is a best-first
/// search: it prefers the least [`Walk::lateness`], and then the shortest walk to the gold.
pub fn difficulty(room: &Room) -> Option<usize> {
    let mut walks = FxHashMap::default();
    let mut priority = |result: &TurnResult| {
        let position = &result.position;
        let key = (position.player, room.gold_left(position).collect::<CellSet>());
        let walk = walks.entry(key).or_insert_with(|| Walk::of(room, position));
        (walk.lateness(room, result), walk.steps)
    };
    // Each position that has been reached, with the number of turns that led to it.
    let mut reached = vec![(room.first_position(), 0)];
    let mut seen = FxHashSet::from_iter([room.first_position()]);
    // Each entry is a priority and an index into `reached`. The least comes out first.
    let mut queue = BinaryHeap::from([Reverse(((0, 0), 0))]);
    let mut tried = 0;
    while let Some(Reverse((_, index))) = queue.pop() {
        let (position, line_length) = reached[index];
        for result in Turn::ALL.into_iter().filter_map(|turn| room.play(&position, turn)) {
            match result.ending {
                Some(Ending::Escaped) => return Some(tried - line_length),
                None if seen.insert(without_distant_trail(result.position)) => {
                    queue.push(Reverse((priority(&result), reached.len())));
                    reached.push((result.position, line_length + 1));
                }
                Some(Ending::TooLate) | None => {}
            }
        }
        tried += 1;
    }
    None
}

/// Forgets the player's previous cell unless a mouse is beside it. That cell cools after the mice's
/// next move, so positions that differ only in it play alike.
pub fn without_distant_trail(mut position: Position) -> Position {
    if position.mice.iter().all(|mouse| mouse.distance(position.last_cell) != 1) {
        position.last_cell = position.player;
    }
    position
}

/// The turns that follow `result` with no trail in the way, until the mice win or cannot move.
pub fn unhindered(room: &Room, result: TurnResult) -> impl Iterator<Item = TurnResult> {
    let next = |last: &TurnResult| {
        let next = room.move_mice(*last, &[]);
        (next.position.mice != last.position.mice).then_some(next)
    };
    std::iter::successors(next(&result), next)
}

/// The shortest walk to the gold that is left.
struct Walk {
    steps: usize,
    needs_gate: bool,
}

impl Walk {
    fn of(room: &Room, position: &Position) -> Self {
        let floor = room.floor.cells().filter(|&cell| !room.gates.contains(cell)).collect();
        let gates_walled_up = Room { floor, ..room.clone() };
        let has_gates = room.gates != CellSet::default();
        Self {
            steps: room.steps_to_gold(position).unwrap_or(usize::MAX),
            needs_gate: has_gates && gates_walled_up.steps_to_gold(position).is_none(),
        }
    }

    /// Returns by how many turns this walk would lose to the mice, if they were left alone.
    fn lateness(&self, room: &Room, result: &TurnResult) -> usize {
        let (mouse_turns, last) =
            (1..).zip(unhindered(room, *result)).last().unwrap_or((0, *result));
        let late = if last.ending.is_some() { self.steps.saturating_sub(mouse_turns) } else { 0 };
        let is_shut_out = self.needs_gate && !room.are_gates_open(&last.position);
        if is_shut_out { late.max(LATENESS_IF_SHUT_OUT) } else { late }
    }
}
