//! The standards of a good room. The tests, the search that finds rooms and the editor all apply
//! them. A *line* is a series of turns, and a line *at par* is a shortest one that wins.

use super::{BestLine, CellSet, Room, Solution, Solver, Turn};
use crate::rules::grid::Cell;

const MAX_WAITS_IN_BEST_LINE: usize = 2;
/// This limit applies to every line at par, as the best line can hide a wait by pacing up and down.
const MAX_WAITS_IN_A_ROW: u16 = 3;

/// A standard that a room misses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Shortfall {
    #[strum(to_string = "walking straight at the gold wins")]
    DirectWalkWins,
    #[strum(to_string = "the mice need no herding")]
    NeedsNoHerding,
    #[strum(to_string = "its latch changes nothing")]
    IdleLatch,
    #[strum(to_string = "one of its mice changes nothing")]
    IdleMouse,
    #[strum(to_string = "its fastest win has too much waiting")]
    BestLineWaits,
    #[strum(to_string = "one of its fastest wins waits {0} turns in a row")]
    LongWait(u16),
}

impl Solver {
    /// The first standard that `room` misses, given its best line.
    pub fn shortfall(&self, room: &Room, best: &BestLine) -> Option<Shortfall> {
        let par = best.turns.len();
        // A variant that is too large to solve is not known to change par, so it does not count.
        let changes_par = |other: Room| match self.solve(&other) {
            Solution::Won(other_best) => other_best.turns.len() != par,
            Solution::Unwinnable => true,
            Solution::TooManyPositions => false,
        };
        let with_only = |&mouse: &Cell| Room { mice: vec![mouse], ..room.clone() };
        let without_latches = || Room { latches: CellSet::default(), ..room.clone() };
        let is_wait = |turn: &Turn| *turn == Turn::Wait;
        let waits = best.turns.iter().filter(|turn| is_wait(turn)).count();
        let waits_twice_running = best.turns.windows(2).any(|pair| pair.iter().all(is_wait));

        if room.steps_to_gold(&room.first_position()).is_none_or(|steps| steps >= par) {
            Some(Shortfall::DirectWalkWins)
        } else if self.wins_if_mice_ignore_you(room) {
            Some(Shortfall::NeedsNoHerding)
        } else if room.gates != CellSet::default() && !changes_par(without_latches()) {
            Some(Shortfall::IdleLatch)
        } else if room.mice.len() > 1 && !room.mice.iter().map(with_only).all(changes_par) {
            Some(Shortfall::IdleMouse)
        } else if waits > MAX_WAITS_IN_BEST_LINE || waits_twice_running {
            Some(Shortfall::BestLineWaits)
        } else if best.longest_wait > MAX_WAITS_IN_A_ROW {
            Some(Shortfall::LongWait(best.longest_wait))
        } else {
            None
        }
    }

    pub fn wins_if_mice_ignore_you(&self, room: &Room) -> bool {
        let play =
            |position: &_, turn| Some(room.move_mice(room.move_player(position, turn)?, &[]));
        self.search(room.first_position(), play) != Solution::Unwinnable
    }
}
