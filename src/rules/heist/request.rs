//! The solving that a session or an editor is waiting for. It is too slow for a frame.

use super::{Room, RoomAttempt, Shortfall, Solution, Solver, Verdict};

#[derive(Debug, Clone, PartialEq)]
pub enum SolverRequest {
    Solve(Room),
    Judge(RoomAttempt),
    /// Solves the room, and checks it against the standards of a good room.
    Review(Room),
}

#[derive(Debug, Clone, PartialEq)]
pub enum SolverReply {
    Solved(Room, Solution),
    Judged(Verdict),
    Reviewed(Room, Review),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Review {
    Winnable { par: usize, shortfall: Option<Shortfall> },
    Unwinnable,
    TooManyPositions,
}

impl SolverRequest {
    /// If `solver` is cancelled meanwhile, the reply is meaningless and must be discarded.
    pub fn answer(self, solver: &Solver) -> SolverReply {
        match self {
            Self::Solve(room) => SolverReply::Solved(room.clone(), solver.solve(&room)),
            Self::Judge(attempt) => SolverReply::Judged(Verdict::of(&attempt, solver)),
            Self::Review(room) => {
                let review = match solver.solve(&room) {
                    Solution::Won(best) => Review::Winnable {
                        par: best.turns.len(),
                        shortfall: solver.shortfall(&room, &best),
                    },
                    Solution::Unwinnable => Review::Unwinnable,
                    Solution::TooManyPositions => Review::TooManyPositions,
                };
                SolverReply::Reviewed(room, review)
            }
        }
    }
}
