//! The panel beside a room.

use super::state::HeistSession;
use crate::rules::heist::RoomId;
use crate::window::prelude::*;

const RULES: [&str; 4] = [
    "A mouse takes the first unmarked cell that is not hot: east, north, south, then west.",
    "If they are all hot, it waits. If there is none, it backs up, unless that cell is hot.",
    "You cannot step on a mouse, or on cheese.",
    "Point at a cell to preview the walk, and click to take it.",
];

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Room, show_panel);
}

fn show_panel(mut panels: Panels, session: Res<HeistSession>, records: Res<PlayerRecords>) {
    let attempt = session.shown();
    let par = match session.par() {
        _ if session.hides_par(&records) => ("Par, after a win", "?".to_owned()),
        Some(par) => ("Par", par.to_string()),
        None => ("Par", "-".to_owned()),
    };
    panels.docked("Heist", |ui, controls| {
        ui.label(widgets::subtitle(&session.title_of(session.id())));
        widgets::stats(ui, &[("Turns", attempt.turn_count().to_string()), par]);
        if attempt.ending().is_some() {
            widgets::place_for_card(ui);
            return sharing(ui, controls, &session);
        }
        let hint = if session.is_next_hint_free() { "Hint (free)" } else { "Hint (a star)" };
        controls.buttons(ui, &[("Wait", RoomAction::Wait), (hint, RoomAction::Hint)]);
        let ways_back = [
            ("Undo", RoomAction::Undo),
            ("Redo", RoomAction::Redo),
            ("Restart", RoomAction::Restart),
        ];
        controls.buttons(ui, &ways_back);
        if let Some(idea) = session.idea() {
            ui.label(RichText::new(idea).color(palette::GOLD));
        }
        ui.separator();
        for rule in RULES {
            widgets::note(ui, rule);
        }
        ui.separator();
        sharing(ui, controls, &session);
    });
}

fn sharing(ui: &mut Ui, controls: &mut Controls, session: &HeistSession) {
    let edit = match session.id() {
        RoomId::Draft => ("To the editor", RoomAction::BackToEditor),
        _ => ("Edit a copy", RoomAction::Edit),
    };
    let copy = if session.won_day().is_some() { "Copy result" } else { "Copy as a line" };
    controls.buttons(ui, &[(copy, RoomAction::Copy), edit]);
}
