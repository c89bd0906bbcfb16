//! The panel beside a room.

use bevy_egui::egui::vec2;

use super::{
    state::HeistSession,
    teaching::{Topic, offers_first_room},
};
use crate::rules::heist::{PREFERENCE, RoomId};
use crate::window::prelude::*;

const RULES: [(Topic, &str); 2] = [
    (Topic::MouseWaits, "It will not step on you, or on the last two cells you stood on."),
    (Topic::MouseBacksUp, "It skips cells that it has visited, and backs out of dead ends."),
];

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Room, show_panel);
}

fn show_panel(mut panels: Panels, session: Res<HeistSession>, records: Res<PlayerRecords>) {
    let attempt = session.shown();
    let par = match session.par() {
        _ if session.hides_par(&records) => ("Par (win to see it)", "?".to_owned()),
        Some(par) => ("Par", par.to_string()),
        None => ("Par", "-".to_owned()),
    };
    panels.docked("Heist", |ui, controls| {
        ui.label(widgets::subtitle(&session.title_of(session.id())));
        widgets::stats(ui, &[("Turns", attempt.turn_count().to_string()), par]);
        let is_shown = |topic: Topic| topic.is_shown(&session, &records);
        widgets::place_for_card(ui);
        if attempt.ending().is_none() && !offers_first_room(&session, &records) {
            turn_buttons(ui, controls, &session, is_shown(Topic::PlayerWaits));
            if is_shown(Topic::MouseWaits) {
                ui.label(widgets::subtitle("The mouse"));
            } else {
                widgets::note(ui, "Step with the arrows, or click a cell to walk there.");
            }
            if is_shown(Topic::PreviewAndOrder) {
                order_of_choice(ui);
            }
            for (_, rule) in RULES.into_iter().filter(|&(topic, _)| is_shown(topic)) {
                widgets::note(ui, rule);
            }
        }
        if is_shown(Topic::Sharing) {
            sharing(ui, controls, &session);
        }
    });
}

fn turn_buttons(ui: &mut Ui, controls: &mut Controls, session: &HeistSession, offers_wait: bool) {
    use RoomAction::{Hint, Redo, Restart, Undo, Wait};
    let hint = if session.is_next_hint_free() { "Hint (free)" } else { "Hint (-1 star)" };
    let mut buttons = Vec::from_iter(offers_wait.then_some(("Wait", Wait)));
    buttons.push((hint, Hint));
    controls.buttons(ui, &buttons);
    controls.buttons(ui, &[("Undo", Undo), ("Redo", Redo), ("Restart", Restart)]);
    if let Some(idea) = session.idea() {
        ui.label(RichText::new(idea).color(palette::GOLD));
    }
}

/// A mouse with a numbered arrow on each side, in the order in which it tries them.
fn order_of_choice(ui: &mut Ui) {
    // In points. The radii are distances from the mouse.
    const ICON_SIDE: f32 = 32.0;
    const ARROW_RADIUS: f32 = 26.0;
    const NUMBER_RADIUS: f32 = 48.0;
    let size = vec2(ui.available_width(), 2.0 * NUMBER_RADIUS + ICON_SIDE / 2.0);
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    widgets::paint_icon(ui, Art::MouseEast.stamp(), rect.center(), ICON_SIDE);
    for (number, direction) in (1..).zip(PREFERENCE) {
        let (dx, dy) = direction.offset();
        let at = |radius| rect.center() + vec2(dx.into(), dy.into()) * radius;
        let arrow = Art::Arrow.stamp().pointing(direction).tinted(palette::GOOD);
        widgets::paint_icon(ui, arrow, at(ARROW_RADIUS), ICON_SIDE);
        widgets::paint_centred(ui, at(NUMBER_RADIUS), number, 1.5, palette::GOOD);
    }
    widgets::note(ui, "It tries the four directions in this order.");
}

fn sharing(ui: &mut Ui, controls: &mut Controls, session: &HeistSession) {
    let edit = match session.id() {
        RoomId::Draft => ("To the editor", RoomAction::BackToEditor),
        _ => ("Edit a copy", RoomAction::Edit),
    };
    let copy = if session.won_day().is_some() { "Copy result" } else { "Copy to send" };
    controls.buttons(ui, &[(copy, RoomAction::Copy), edit]);
}
