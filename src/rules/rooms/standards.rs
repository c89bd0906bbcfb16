//! What every room of the campaign is held to, by the tests and by the search that finds rooms.

use crate::rules::rooms::{CellSet, Room, Solution, Turn, solver::search};

/// The first standard that `room` falls short of, given its best line.
pub fn shortfall(room: &Room, line: &[Turn], limit: usize) -> Option<&'static str> {
    let solve = |room: &Room| {
        search(room.first_position(), limit, |position, turn| room.play(position, turn))
    };
    let changes_par = |other: Room| match solve(&other) {
        Solution::Line(other_line) => other_line.len() != line.len(),
        Solution::Unwinnable => true,
        Solution::TooRich => false,
    };
    let without_mouse = |index: usize| Room { mice: vec![room.mice[1 - index]], ..room.clone() };
    let is_wait = |turn: &Turn| *turn == Turn::Wait;

    if line.iter().filter(|turn| is_wait(turn)).count() > 2
        || line.windows(2).any(|pair| pair.iter().all(is_wait))
    {
        Some("its best line waits too much")
    } else if room.steps_to_gold(&room.first_position()).is_none_or(|steps| steps >= line.len()) {
        Some("walking straight at the gold wins")
    } else if can_be_won_if_mice_ignore_you(room) {
        Some("it can be won if the mice ignore you")
    } else if room.gates != CellSet::default()
        && !changes_par(Room { latches: CellSet::default(), ..room.clone() })
    {
        Some("its latch changes nothing")
    } else if room.mice.len() == 2 && !(0..2).all(|index| changes_par(without_mouse(index))) {
        Some("one of its mice changes nothing")
    } else {
        None
    }
}

pub fn can_be_won_if_mice_ignore_you(room: &Room) -> bool {
    let play = |position: &_, turn| Some(room.move_mice(room.move_player(position, turn)?, &[]));
    search(room.first_position(), Room::POSITION_LIMIT, play) != Solution::Unwinnable
}
