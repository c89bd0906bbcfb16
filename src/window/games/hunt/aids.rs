//! Draws the aids: the cells where the gold can still be, and the arrows of a hint or a review.

use super::room::{in_hunt, in_room};
use super::state::HuntSession;
use crate::rules::hunt::{Candidates, Event, Review};
use crate::window::games::walking;
use crate::window::prelude::*;

const CANDIDATE_TINT: Colour = palette::WARM.with_alpha(13);

pub fn plugin(app: &mut App) {
    let systems =
        ((draw_arrows, mark_candidates).run_if(needs_redraw::<Event>()), tint_candidates).chain();
    app.add_systems(Update, systems.in_set(Phase::Detail).run_if(in_state(Screen::Hunt)));
}

#[derive(Component, Default)]
struct Arrow;

#[derive(Component, Default)]
struct CandidateMarker;

fn shown_candidates(session: &HuntSession) -> Option<Candidates> {
    let hunt = session.shown_hunt();
    let is_wanted = session.shows_candidates() || session.review().is_some();
    (is_wanted && !hunt.is_won()).then(|| hunt.candidates())
}

fn draw_arrows(mut decals: Decals<Arrow>, session: Res<HuntSession>) {
    let player = session.shown_hunt().player();
    let beside = |stamp: Stamp, direction| stamp.on(in_room(player.step(direction)), Layer::Top);
    let arrow = |best| beside(Art::Arrow.stamp().pointing(best).tinted(palette::GOOD), best);
    let mut arrows = Vec::new();
    if let Some((best, _)) = session.hint() {
        arrows.push(arrow(best));
    }
    if let Some((step, rating)) = session.review().and_then(Review::next_move) {
        arrows.push(arrow(rating.best));
        if rating.loss > 0.0 {
            arrows.push(beside(Art::Bump.stamp().tinted(palette::ALERT), step.direction));
        }
    }
    decals.show(arrows);
}

fn mark_candidates(
    mut markers: Decals<CandidateMarker>,
    mut overlay: CellOverlay,
    session: Res<HuntSession>,
) {
    let cells = shown_candidates(&session).into_iter().flat_map(|candidates| {
        candidates.area.cells().filter(move |&cell| candidates.contains(cell))
    });
    markers.show(cells.map(|cell| walking::candidate_marker(in_room(cell))));
    overlay.invalidate_all();
}

fn tint_candidates(mut overlay: CellOverlay, session: Res<HuntSession>, view: Res<View>) {
    let candidates = shown_candidates(&session);
    // From far out the overlay also draws the room, so it is then needed even with no tint.
    if candidates.is_none() && view.is_detailed() {
        return overlay.clear();
    }
    overlay.paint(|cell| match candidates {
        Some(candidates) if candidates.contains(in_hunt(cell)) => CANDIDATE_TINT,
        _ => palette::CLEAR,
    });
}
