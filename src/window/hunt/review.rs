//! After a hunt: stepping through it with each move rated, watching perfect play, and sharing.

use std::time::Duration;

use bevy::prelude::*;

use super::{Game, coach::Coach};
use crate::{
    rules::{
        grid::Direction,
        hunt::{Hunt, Move, Rating, Solver},
        typed::counted,
    },
    window::{
        keys::{Act, Action},
        screen::{Frame, Screen},
        ui::Clipboard,
        wake::Wake,
    },
};

const PERFECT_PACE: Duration = Duration::from_millis(550);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (control, play_on)
            .chain()
            .after(super::coach::give_aid)
            .in_set(Frame::Play)
            .run_if(in_state(Screen::Hunt)),
    );
}

pub struct Review {
    hunt: Hunt,
    ratings: Vec<Rating>,
    /// The moves made so far.
    made: usize,
    pub is_perfect: bool,
    /// When it takes the next move by itself.
    next_at: Option<Duration>,
}

impl Review {
    pub fn so_far(&self) -> Hunt {
        self.hunt.until(self.made)
    }

    pub fn next_move(&self) -> Option<(Move, Rating)> {
        Some((*self.hunt.moves().get(self.made)?, self.ratings[self.made]))
    }

    pub fn progress(&self) -> String {
        format!("Move {} of {}", (self.made + 1).min(self.ratings.len()), self.ratings.len())
    }

    pub fn comment(&self) -> String {
        let Some((step, rating)) = self.next_move() else {
            return format!("Found in {}.", counted(self.made, "move"));
        };
        let (who, went) =
            (if self.is_perfect { "The solver goes" } else { "You went" }, step.direction.name());
        match rating.loss > 0.0 {
            true => format!(
                "{who} {went}, which gave away {:.2} moves. Better was {}: the large arrow.",
                rating.loss,
                rating.best.name()
            ),
            false => format!("{who} {went}: no move is better."),
        }
    }
}

/// A won hunt's length, taken apart: par, plus the moves given away, plus luck.
pub fn skill_and_luck(solver: &mut Solver, hunt: &Hunt) -> (f64, f64) {
    let given_away: f64 = solver.rate(hunt).iter().map(|rating| rating.loss).sum();
    (given_away, hunt.moves().len() as f64 - solver.par().mean - given_away)
}

/// Says how well each move was chosen, and nothing of where it led.
fn result_to_share(solver: &mut Solver, game: &Game) -> String {
    let square = |rating: Rating| {
        if rating.loss == 0.0 {
            '🟩'
        } else if rating.loss < 1.0 {
            '🟨'
        } else {
            '🟥'
        }
    };
    let squares: String = solver.rate(&game.hunt).into_iter().map(square).collect();
    let which = game.daily.map_or(game.hunt.board().to_string(), |day| day.to_string());
    let (moves, aids) =
        (counted(game.hunt.moves().len(), "move"), if game.is_aided { ", with aids" } else { "" });
    format!("Hot Trail, Gold Hunt {which}: {moves} (par {:.1}){aids}\n{squares}", solver.par().mean)
}

fn control(
    mut acts: MessageReader<Act>,
    mut game: ResMut<Game>,
    mut coach: ResMut<Coach>,
    mut clipboard: Clipboard,
    time: Res<Time<Real>>,
) {
    for act in acts.read() {
        let Some(solver) = coach.solver.as_mut().filter(|_| game.hunt.is_won()) else { continue };
        match act.action {
            Action::Review | Action::WatchPerfect => {
                let is_perfect = act.action == Action::WatchPerfect;
                let hunt = if is_perfect { solver.play(&game.hunt) } else { game.hunt.clone() };
                let next_at = is_perfect.then(|| time.elapsed() + PERFECT_PACE);
                let was_open =
                    game.review.as_ref().is_some_and(|review| review.is_perfect == is_perfect);
                game.review = (!was_open).then(|| Review {
                    ratings: solver.rate(&hunt),
                    hunt,
                    made: 0,
                    is_perfect,
                    next_at,
                });
            }
            Action::Walk(direction) => {
                let Some(review) = &mut game.review else { continue };
                let change =
                    if matches!(direction, Direction::East | Direction::South) { 1 } else { -1 };
                (review.made, review.next_at) =
                    (review.made.saturating_add_signed(change).min(review.ratings.len()), None);
            }
            Action::CopyResult => clipboard.copy("Your result", &result_to_share(solver, &game)),
            _ => {}
        }
    }
}

fn play_on(mut game: ResMut<Game>, time: Res<Time<Real>>, mut wake: ResMut<Wake>) {
    let Some(due) = game
        .review
        .as_ref()
        .filter(|review| review.next_move().is_some())
        .and_then(|review| review.next_at)
    else {
        return;
    };
    if let Some(wait) = due.checked_sub(time.elapsed()) {
        wake.after(wait);
    } else if let Some(review) = &mut game.review {
        (review.made, review.next_at) = (review.made + 1, Some(time.elapsed() + PERFECT_PACE));
        wake.now();
    }
}
