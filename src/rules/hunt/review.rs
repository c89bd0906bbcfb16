//! Looking back on a won hunt: each move rated, perfect play for the same gold, and the result.

use super::{Answer, Candidates, Hunt, Move, Rating, Solver};
use crate::rules::{grid::Direction, wording::counted};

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
    /// Opens at the first real mistake, or at the first move if there is none.
    pub(super) fn of_player(solver: &mut Solver, hunt: &Hunt) -> Self {
        let ratings = solver.rate(hunt);
        Self {
            hunt: hunt.clone(),
            moves_shown: first_real_mistake(&ratings).unwrap_or(0),
            ratings,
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
        let who = if self.is_perfect_play { "The coach goes" } else { "You went" };
        let (went, best) = (step.direction.name(), best.name());
        if loss == 0.0 {
            return format!("{who} {went}, which is best on average.");
        }
        if loss < Breakdown::FORGIVEN {
            return format!("{who} {went}. That is nearly as good as {best}, the best on average.");
        }
        format!("{who} {went}. On average, going {best} saves {loss:.1} moves.")
    }

    /// Why the move on show was worse than the best, if it was.
    pub fn reason(&self) -> Option<String> {
        let (step, rating) = self.next_move().filter(|(_, rating)| rating.loss > 0.0)?;
        let hunt = self.hunt_so_far();
        let [warmer, colder, gold] = hunt.candidates_after(step.direction);
        let (went, best) = (step.direction.name(), rating.best.name());
        Some(if step.is_bump() {
            "Walking into a wall costs a move, and tells you nothing.".to_owned()
        } else if warmer + gold == 0 {
            format!("You already knew that the gold was not to the {went}.")
        } else if colder + gold == 0 {
            format!("You already knew that {went} would be warmer, so that step told you nothing.")
        } else {
            format!("Better was {best}: {}.", hunt.what_a_step_tells(rating.best))
        })
    }
}

/// The first move that would lose a star by itself. If small slips lose it together, the worst one.
fn first_real_mistake(ratings: &[Rating]) -> Option<usize> {
    let losses = || ratings.iter().map(|rating| rating.loss);
    if losses().sum::<f64>() < Breakdown::FORGIVEN {
        return None;
    }
    let worst = losses().fold(0.0, f64::max);
    losses().position(|loss| loss >= worst.min(Breakdown::FORGIVEN))
}

impl Hunt {
    /// How many cells are still possible if a step is warmer, is colder, or finds the gold.
    fn candidates_after(&self, direction: Direction) -> [u32; 3] {
        let step = |answer| Move { from: self.player(), direction, answer };
        let [warmer, colder] = [Answer::Warmer, Answer::Colder]
            .map(|answer| self.candidates().given(step(answer)).map_or(0, Candidates::count));
        [warmer, colder, self.candidates().contains(self.player().step(direction)).into()]
    }

    /// The end of a sentence that recommends a step in `direction`.
    pub(super) fn what_a_step_tells(&self, direction: Direction) -> String {
        let [warmer, colder, gold] = self.candidates_after(direction);
        let (all, most) = (warmer + colder + gold, warmer.max(colder));
        if most == 0 {
            "it is the only cell left".to_owned()
        } else if warmer == all {
            "every cell where the gold can still be lies that way".to_owned()
        } else if warmer == 0 || colder == 0 {
            "the gold may be right there".to_owned()
        } else {
            format!("its answer rules out at least {} of the {all} possible cells", all - most)
        }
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
    /// Giving away less than this many moves in all earns the second star.
    pub const SECOND_STAR: f64 = 2.0;
    /// Giving away less than this earns the third, as no player could tell such moves from the best.
    pub const FORGIVEN: f64 = 0.5;

    /// Stars depend on the mistakes alone, so luck neither earns a star nor costs one.
    pub fn stars(self) -> u8 {
        1 + u8::from(self.mistakes < Self::SECOND_STAR) + u8::from(self.mistakes < Self::FORGIVEN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{grid::Cell, hunt::BoardSize};

    #[test]
    fn less_than_half_a_move_in_all_is_forgiven() {
        let stars = |mistakes| Breakdown { par: 9.0, mistakes, luck: 0.0 }.stars();
        assert_eq!([0.0, 0.07, 0.49, 0.5, 1.99, 2.0].map(stars), [3, 3, 3, 2, 2, 1]);
    }

    #[test]
    fn a_review_passes_over_slips_that_cost_no_star() {
        let opens_at = |losses: [f64; 3]| {
            first_real_mistake(&losses.map(|loss| Rating { loss, best: Direction::North }))
        };
        assert_eq!(opens_at([0.07, 0.0, 0.3]), None);
        assert_eq!(opens_at([0.07, 0.6, 2.0]), Some(1));
        assert_eq!(opens_at([0.2, 0.1, 0.3]), Some(2));
    }

    #[test]
    fn a_review_opens_at_a_step_back_and_says_why_it_was_wrong() {
        let mut hunt = Hunt::with_gold(BoardSize::CLASSIC, Cell::new(7, 5)).unwrap();
        for direction in [Direction::East, Direction::West, Direction::East, Direction::East] {
            hunt.step(direction);
        }
        let review = Review::of_player(&mut Solver::new(BoardSize::CLASSIC), &hunt);
        assert_eq!(review.progress(), "Move 2 of 4");
        assert_eq!(review.reason().unwrap(), "You already knew that the gold was not to the west.");
    }
}
