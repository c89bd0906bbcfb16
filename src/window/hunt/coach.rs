//! The aids: the cells where the gold can still be, and the solver's hint. Both are off until asked for.

use bevy::prelude::*;

use super::{Game, room::in_room};
use crate::{
    art::{Art, palette},
    rules::{
        grid::Direction,
        hunt::{Hunt, Solver},
    },
    window::{
        board::{Decal, Decals, Layer, View, Wash},
        job::Job,
        keys::{Act, Action},
        on_foot,
        screen::{Frame, Screen},
        wake::Wake,
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        (solve_board, give_aid).chain().after(super::play).in_set(Frame::Play),
        draw.in_set(Frame::Detail),
    );
    app.init_resource::<Coach>().add_systems(Update, systems.run_if(in_state(Screen::Hunt)));
}

#[derive(Resource, Default)]
pub struct Coach {
    /// Missing for a moment after the board changes.
    pub solver: Option<Solver>,
    solving: Job<Solver>,
    pub shows_possible: bool,
    /// The position that a hint was asked for, and the hint once the solver is ready.
    asked_at: Option<Hunt>,
    pub hint: Option<(Direction, String)>,
}

#[derive(Component, Default)]
struct Advice;

fn solve_board(mut coach: ResMut<Coach>, game: Res<Game>, mut wake: ResMut<Wake>) {
    let board = game.hunt.board();
    if coach.solver.as_ref().is_some_and(|solver| solver.board() == board) {
        return;
    }
    if coach.solving.is_idle() {
        coach.solving = Job::on_own_thread(move || Solver::new(board));
    }
    coach.solver = coach.solving.take(&mut wake).filter(|solver| solver.board() == board);
    // Also when the result was for an earlier board, and the solving must start again.
    wake.poll();
}

pub fn give_aid(mut acts: MessageReader<Act>, mut coach: ResMut<Coach>, mut game: ResMut<Game>) {
    for act in acts.read() {
        match act.action {
            Action::ShowPossible => coach.shows_possible ^= true,
            Action::Hint if !game.hunt.is_won() => coach.asked_at = Some(game.hunt.clone()),
            _ => {}
        }
    }
    if coach.asked_at.as_ref().is_some_and(|asked| *asked != game.hunt) {
        (coach.asked_at, coach.hint) = (None, None);
    } else if coach.asked_at.is_some() && coach.hint.is_none() {
        coach.hint = coach.solver.as_mut().map(|solver| solver.hint(&game.hunt));
    }
    // Before the first move the overlay tells nothing, so there is time to turn it off.
    let is_helped = coach.hint.is_some() || (coach.shows_possible && !game.hunt.moves().is_empty());
    if is_helped && !game.is_aided && !game.hunt.is_won() {
        game.is_aided = true;
    }
}

fn draw(
    mut advice: Decals<Advice>,
    mut wash: Wash,
    coach: Res<Coach>,
    game: Res<Game>,
    view: Res<View>,
) {
    let hunt = game.shown();
    let possible = Some(hunt.possible())
        .filter(|_| (coach.shows_possible || game.review.is_some()) && !hunt.is_won());
    let is_possible = |cell| possible.is_some_and(|possible| possible.contains(cell));
    if game.is_changed() || coach.is_changed() || view.is_changed() {
        let arrow = |direction, colour| {
            Decal::new(Art::Arrow, in_room(hunt.player().step(direction)), Layer::Air)
                .pointing(direction)
                .tinted(colour)
        };
        let hinted = coach.hint.as_ref().map(|&(direction, _)| arrow(direction, palette::GOOD));
        let reviewed =
            game.review.iter().flat_map(|review| review.next_move()).flat_map(|(step, rating)| {
                [
                    (rating.loss > 0.0).then(|| arrow(step.direction, palette::ALERT).small()),
                    Some(arrow(rating.best, palette::GOOD)),
                ]
            });
        let glints = hunt
            .board()
            .get()
            .cells()
            .filter(|&cell| is_possible(cell))
            .map(|cell| on_foot::glint(in_room(cell)));
        advice.show(glints.chain(hinted).chain(reviewed.flatten()));
        wash.smudge_all();
    }
    if possible.is_none() && view.is_detailed() {
        return wash.clear();
    }
    wash.paint(
        |cell| if is_possible(cell.shifted(-1, -1)) { on_foot::POSSIBLE } else { palette::CLEAR },
    );
}
