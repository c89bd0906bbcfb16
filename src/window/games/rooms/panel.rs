//! The panel beside a room.

use super::{input::walk, state::RoomSession};
use crate::window::games::walking;
use crate::window::prelude::*;

const HOW_MICE_MOVE: &str = "A mouse tries east, north, south, then west. \
    If every unmarked way on is hot, it waits. If there is none, it backs up.";

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Room, show_panel);
}

fn show_panel(
    mut panels: Panels,
    session: Res<RoomSession>,
    mut direct_walk: Local<Option<usize>>,
) {
    let attempt = session.shown();
    if session.is_changed() {
        *direct_walk = attempt.room.steps_to_gold(&attempt.position());
    }
    let or_dash = |count: Option<usize>| count.map_or("-".to_owned(), |count| count.to_string());
    panels.docked("Heist", |ui, controls| {
        ui.label(widgets::subtitle(&session.id().title()));
        let stats = [
            ("Turns", attempt.turn_count().to_string()),
            ("Par", or_dash(session.par())),
            ("Direct walk", or_dash(*direct_walk)),
        ];
        widgets::stats(ui, &stats);
        walking::compass(ui, controls, walk);
        controls.buttons(ui, &[("Wait", RoomAction::Wait), ("Hint (a star)", RoomAction::Hint)]);
        let ways_back = [
            ("Undo", RoomAction::Undo),
            ("Redo", RoomAction::Redo),
            ("Restart", RoomAction::Restart),
        ];
        controls.buttons(ui, &ways_back);
        if attempt.ending().is_some() {
            // The card lies over the rest.
            return;
        }
        widgets::note(ui, HOW_MICE_MOVE);
        widgets::note(ui, "Point at a cell to preview the walk, and click to take it.");
    });
}
