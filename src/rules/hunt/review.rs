//! Looking back on a won hunt: each move rated, perfect play for the same gold, and the result.

use super::{Hunt, Move, Rating, Solver};
use crate::rules::wording::counted;

/// A finished hunt that is shown a move at a time.
pub struct Review {
    hunt: Hunt,
    ratings: Vec<Rating>,
    moves_shown: usize,
    is_perfect_play: bool,
    /// Perfect play runs by itself, until the player steps through it.
    is_automatic: bool,
}

impl Review {
    pub(super) fn of_player(solver: &mut Solver, hunt: &Hunt) -> Self {
        Self {
            hunt: hunt.clone(),
            ratings: solver.rate(hunt),
            moves_shown: 0,
            is_perfect_play: false,
            is_automatic: false,
        }
    }

    pub(super) fn of_perfect_play(solver: &mut Solver, hunt: &Hunt) -> Self {
        let perfect = solver.play(hunt);
        Self { is_perfect_play: true, is_automatic: true, ..Self::of_player(solver, &perfect) }
    }

    pub fn is_perfect_play(&self) -> bool {
        self.is_perfect_play
    }

    /// Whether the review is playing by itself and has another move to show.
    pub fn is_ticking(&self) -> bool {
        self.is_automatic && self.next_move().is_some()
    }

    pub(super) fn hunt_so_far(&self) -> Hunt {
        self.hunt.until(self.moves_shown)
    }

    pub fn next_move(&self) -> Option<(Move, Rating)> {
        Some((*self.hunt.moves().get(self.moves_shown)?, self.ratings[self.moves_shown]))
    }

    pub(super) fn play_next_move(&mut self) {
        if self.is_ticking() {
            self.moves_shown += 1;
        }
    }

    pub(super) fn move_by(&mut self, moves: isize) {
        self.moves_shown = self.moves_shown.saturating_add_signed(moves).min(self.ratings.len());
        self.is_automatic = false;
    }

    pub fn progress(&self) -> String {
        let total = self.ratings.len();
        format!("Move {} of {total}", (self.moves_shown + 1).min(total))
    }

    pub fn comment(&self) -> String {
        let Some((step, Rating { loss, best })) = self.next_move() else {
            return format!("Found in {}.", counted(self.moves_shown, "move"));
        };
        let who = if self.is_perfect_play { "The solver goes" } else { "You went" };
        let (went, best) = (step.direction.name(), best.name());
        if loss == 0.0 {
            return format!("{who} {went}: no move is better.");
        }
        format!("{who} {went}, which gave away {loss:.2} moves. Better was {best}: the arrow.")
    }
}

/// The number of moves in a won hunt, split into three parts that add up to it.
#[derive(Debug, Clone, Copy)]
pub struct Breakdown {
    pub par: f64,
    /// The moves that the player's choices gave away, on average over where the gold could be.
    pub mistakes: f64,
    /// The remaining moves, which come from where the gold lay. Below zero is good luck.
    pub luck: f64,
}

impl Breakdown {
    /// Giving away less than this many moves earns the second star, and giving away none the third.
    pub const SECOND_STAR: f64 = 2.0;

    /// Stars depend on the mistakes alone, so luck neither earns a star nor costs one.
    pub fn stars(self) -> u8 {
        1 + u8::from(self.mistakes < Self::SECOND_STAR) + u8::from(self.mistakes == 0.0)
    }
}
