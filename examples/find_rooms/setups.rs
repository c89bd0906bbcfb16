//! What an idea asks of the mice's route when they are left alone. It is known without solving
//! the room, so it rules out most rooms quickly.

use crate::rules::heist::{CellSet, Room, TurnResult};

pub type Setup = fn(&Room, &[TurnResult]) -> bool;

pub fn any(_: &Room, _: &[TurnResult]) -> bool {
    true
}

pub fn trips_latch(room: &Room, route: &[TurnResult]) -> bool {
    route.last().is_some_and(|last| room.are_gates_open(&last.position))
}

pub fn misses_latch(room: &Room, route: &[TurnResult]) -> bool {
    !trips_latch(room, route)
}

pub fn uses_gate(room: &Room, route: &[TurnResult]) -> bool {
    route.last().is_some_and(|last| last.position.marks.overlaps(&room.gates))
}

/// No mouse could reach the cheese with the gates shut.
pub fn needs_gate(room: &Room, route: &[TurnResult]) -> bool {
    let shut = Room { latches: CellSet::default(), ..room.clone() };
    uses_gate(room, route)
        && crate::trace::route(&shut, shut.first_position())
            .iter()
            .all(|turn| turn.ending.is_none())
}

pub fn crosses_gold(room: &Room, route: &[TurnResult]) -> bool {
    route
        .iter()
        .any(|result| room.gold_left(&result.position).any(|pot| pot == result.position.mice[0]))
}
