//! A room's three hints: its *idea*, a *verdict* on whether it can still be won, and one move.
//! A *best line* is a shortest series of turns that wins.

use super::{MouseAct, Room, RoomAttempt, Solution, Solver, Turn};
use crate::rules::wording::{counted, listed};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// After undoing `undo` turns, the room takes `to_win` more, starting with `next`.
    Winnable {
        undo: usize,
        to_win: usize,
        next: Turn,
    },
    Unwinnable,
    /// The room has too many positions for the solver.
    TooManyPositions,
}

impl Verdict {
    /// This may solve the room several times, so it is too slow to call during a frame.
    pub fn of(attempt: &RoomAttempt, solver: &Solver) -> Self {
        let as_it_stands = Self::if_keeping(attempt.turn_count(), attempt, solver);
        if as_it_stands != Self::Unwinnable {
            return as_it_stands;
        }
        // Every position before a winnable one is winnable, so the last is found by binary search.
        let mut verdict = Self::Unwinnable;
        let mut untried = 0..attempt.turn_count();
        while !untried.is_empty() {
            let kept = untried.start.midpoint(untried.end);
            match Self::if_keeping(kept, attempt, solver) {
                Self::TooManyPositions => return Self::TooManyPositions,
                Self::Unwinnable => untried.end = kept,
                winnable => {
                    verdict = winnable;
                    untried.start = kept + 1;
                }
            }
        }
        verdict
    }

    /// Judges the one position that is left if all but the first `kept` turns are undone.
    fn if_keeping(kept: usize, attempt: &RoomAttempt, solver: &Solver) -> Self {
        let undo = attempt.turn_count() - kept;
        if undo == 0 && attempt.ending().is_some() {
            return Self::Unwinnable;
        }
        match solver.solve_from(&attempt.room, attempt.position_after(kept)) {
            Solution::Won(best) => {
                Self::Winnable { undo, to_win: best.turns.len(), next: best.turns[0] }
            }
            Solution::Unwinnable => Self::Unwinnable,
            Solution::TooManyPositions => Self::TooManyPositions,
        }
    }

    pub fn message(self) -> String {
        match self {
            Self::Winnable { undo: 0, to_win, .. } => {
                format!("This can still be won, in {}.", counted(to_win, "more turn"))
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
    /// Says what `line` does to the mice. This serves as the idea of a room that comes with none.
    pub fn describe_best_line(&self, line: &[Turn]) -> String {
        let mut attempt = RoomAttempt::new(self.clone());
        let results: Vec<_> = line.iter().map_while(|&turn| attempt.play(turn)).collect();
        let moves = || results.iter().flat_map(|result| result.mouse_moves).flatten();
        let has = |act| moves().any(|step| step.act == act);
        let mut effects = Vec::new();
        effects.extend(has(MouseAct::TurnedAside).then_some("turns a mouse aside"));
        effects.extend(has(MouseAct::KeptWaiting).then_some("keeps a mouse waiting"));
        effects.extend(has(MouseAct::KeptFromBackingUp).then_some("stops a mouse from backing up"));
        effects.extend(
            self.are_gates_open(&attempt.position()).then_some("gets a mouse onto the latch"),
        );
        match effects[..] {
            [] => "The fastest win never gets in a mouse's way.".to_owned(),
            _ => format!("The fastest win {}.", listed(&effects)),
        }
    }
}

impl Turn {
    pub fn as_hint(self) -> String {
        match self {
            Self::Step(direction) => format!("Step {}.", direction.name()),
            Self::Wait => "Wait a turn.".to_owned(),
        }
    }
}
