//! The hints for a room: first its idea, then whether it can still be won and from how far back,
//! and then one move. A *best line* is a shortest series of turns that wins.

use super::{MouseAct, Room, RoomAttempt, Solution, Solver, Turn};
use crate::rules::wording::{counted, listed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// After undoing `undo` turns, the room can be won in `turns` more, starting with `next`.
    Winnable {
        undo: usize,
        turns: usize,
        next: Turn,
    },
    Unwinnable,
    /// The room has too many positions for the solver.
    TooManyPositions,
}

impl Advice {
    /// This may solve the room several times, so it is too slow to call during a frame.
    pub fn on(attempt: &RoomAttempt, solver: &Solver) -> Self {
        let played = attempt.turn_count();
        let solve_after = |turns: usize| match attempt.ending() {
            Some(_) if turns == played => Solution::Unwinnable,
            _ => solver.solve_from(&attempt.room, attempt.position_after(turns)),
        };
        // Every position before a winnable one is winnable, so the last is found by binary search.
        let mut advice = Self::Unwinnable;
        let mut untried = 0..played + 1;
        let mut turns = played;
        while !untried.is_empty() {
            match solve_after(turns) {
                Solution::Won(best) => {
                    let undo = played - turns;
                    advice = Self::Winnable { undo, turns: best.turns.len(), next: best.turns[0] };
                    untried.start = turns + 1;
                }
                Solution::Unwinnable => untried.end = turns,
                Solution::TooManyPositions => return Self::TooManyPositions,
            }
            turns = untried.start.midpoint(untried.end);
        }
        advice
    }

    pub fn verdict(self) -> String {
        match self {
            Self::Winnable { undo: 0, turns, .. } => {
                format!("This can still be won, in {}.", counted(turns, "more turn"))
            }
            Self::Winnable { undo, .. } => {
                format!("This can no longer be won. Go back {}.", counted(undo, "turn"))
            }
            Self::Unwinnable => "This room cannot be won, even from the start.".to_owned(),
            Self::TooManyPositions => {
                "This room has too many positions to solve from here.".to_owned()
            }
        }
    }
}

impl Room {
    /// Writes a first hint for a room that has none, from what its best line does to the mice.
    pub fn idea_of(&self, line: &[Turn]) -> String {
        let mut attempt = RoomAttempt::new(self.clone());
        let results: Vec<_> = line.iter().map_while(|&turn| attempt.play(turn)).collect();
        let moves = || results.iter().flat_map(|result| result.mouse_moves).flatten();
        let has = |act| moves().any(|step| step.act == act);
        let mut done = Vec::new();
        done.extend(has(MouseAct::TurnedAside).then_some("turns a mouse aside"));
        done.extend(has(MouseAct::KeptWaiting).then_some("keeps a mouse waiting"));
        done.extend(has(MouseAct::KeptFromBackingUp).then_some("stops a mouse from backing up"));
        done.extend(self.are_gates_open(&attempt.position()).then_some("has the latch tripped"));
        match done[..] {
            [] => "A best line never gets in a mouse's way.".to_owned(),
            _ => format!("A best line {}.", listed(&done)),
        }
    }
}

impl Turn {
    pub fn as_advice(self) -> String {
        match self {
            Self::Step(direction) => format!("Step {}.", direction.name()),
            Self::Wait => "Wait a turn.".to_owned(),
        }
    }
}
