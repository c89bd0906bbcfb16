//! Hints: first whether the room can still be won and from how far back, and then one move.

use super::{RoomAttempt, Solution, Solver, Turn};
use crate::rules::typed::counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// With `undo` turns undone, it is won in `turns` more, of which `next` is the first.
    Winnable {
        undo: usize,
        turns: usize,
        next: Turn,
    },
    Unwinnable,
    TooRich,
}

impl Advice {
    /// It may solve the room several times, so it is no work for a frame.
    pub fn on(attempt: &RoomAttempt, solver: &Solver) -> Self {
        let played = attempt.turn_count();
        let solve_after = |turns: usize| match attempt.ending() {
            Some(_) if turns == played => Solution::Unwinnable,
            _ => solver.solve_from(&attempt.room, attempt.position_after(turns)),
        };
        // Every position before a winnable one is winnable, so the last is found by halving.
        let (mut advice, mut untried) = (Self::Unwinnable, 0..played + 1);
        let mut turns = played;
        while !untried.is_empty() {
            match solve_after(turns) {
                Solution::Won(best) => {
                    let line = best.turns;
                    advice =
                        Self::Winnable { undo: played - turns, turns: line.len(), next: line[0] };
                    untried.start = turns + 1;
                }
                Solution::Unwinnable => untried.end = turns,
                Solution::TooRich => return Self::TooRich,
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
            Self::TooRich => "This room has too many positions to solve from here.".to_owned(),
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
