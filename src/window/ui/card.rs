//! The card that shows a game's result. It lies on the side panel, so as to hide none of the board.
//! A panel can leave room for it with `widgets::place_for_card`, or else has its foot covered.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, RichText, Ui, vec2},
};

use super::{
    Card, EguiPass, Hud, Panels,
    areas::PANEL_WIDTH,
    theme,
    widgets::{self, Controls, with_card_slot},
};
use crate::{
    art::palette,
    rules::records::MAX_STARS,
    window::{platform::wake::Wake, prefs::Prefs},
};

/// The card's width inside its frame.
const WIDTH: f32 = PANEL_WIDTH - 56.0;
/// The card's default distance from the window's bottom right corner, clear of the panel's buttons.
const INSET: egui::Vec2 = vec2(7.0, 52.0);
const SHADOW_HEIGHT: f32 = 8.0;
/// The card waits this long, so that the ending itself is seen first.
const PAUSE: Duration = Duration::from_millis(450);
/// The card appears in stages of this length: first it slides in, and then each star is added.
const STAGE: Duration = Duration::from_millis(140);
const LAST_STAGE: f32 = MAX_STARS as f32 + 1.0;
const SLIDE_DISTANCE: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_card.in_set(EguiPass::Notes));
}

struct Shown {
    card: Card,
    since: Duration,
    is_closed: bool,
}

fn show_card(
    mut panels: Panels,
    hud: Res<Hud>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
    mut shown: Local<Option<Shown>>,
) {
    if shown.as_ref().map(|shown| &shown.card) != hud.card.as_ref() {
        *shown =
            hud.card.clone().map(|card| Shown { card, since: time.elapsed(), is_closed: false });
    }
    panels.window(|ui, controls| {
        // The slot is emptied in each frame, so that a card that has gone takes up no room.
        let slot = with_card_slot(ui, std::mem::take);
        let Some(shown) = shown.as_mut().filter(|shown| !shown.is_closed) else { return };
        let appears_at = shown.since + PAUSE;
        let is_waiting = time.elapsed() < appears_at;
        let age = time.elapsed().saturating_sub(appears_at);
        let stage = if prefs.reduced_motion { LAST_STAGE } else { age.div_duration_f32(STAGE) };
        if is_waiting {
            wake.after(appears_at - time.elapsed());
        } else if stage < LAST_STAGE {
            wake.now();
        }

        let (pivot, at) = match slot.top {
            Some(top) => (Align2::CENTER_TOP, top),
            None => (Align2::RIGHT_BOTTOM, ui.max_rect().max - INSET),
        };
        let slide = SLIDE_DISTANCE * (1.0 - EaseFunction::SineOut.sample_clamped(stage));
        let area = egui::Area::new("card".into()).pivot(pivot).fade_in(false);
        let area = area.interactable(!is_waiting).fixed_pos(at + vec2(0.0, slide));
        let laid_out = area.show(ui.ctx(), |ui| {
            // The card is laid out unseen while it waits, so that the panel makes room at once.
            if is_waiting {
                ui.set_invisible();
            }
            shown.is_closed = show_contents(ui, controls, &shown.card, stage);
        });
        with_card_slot(ui, |slot| slot.height = laid_out.response.rect.height() + SHADOW_HEIGHT);
    });
}

/// Shows the card as it is at `stage`, and returns whether the player has closed it.
fn show_contents(ui: &mut Ui, controls: &mut Controls, card: &Card, stage: f32) -> bool {
    let frame = egui::Frame::new()
        .fill(ui.visuals().panel_fill)
        .stroke(egui::Stroke::new(3.0, card.colour))
        .corner_radius(4)
        .inner_margin(12)
        .shadow(egui::Shadow {
            offset: [0, 7],
            blur: 0,
            spread: 2,
            color: palette::INK.with_alpha(200).into(),
        });
    let framed = frame.show(ui, |ui| {
        ui.set_width(WIDTH);
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(&card.title).font(theme::display(1.5)).color(card.colour));
            if let Some(stars) = card.stars {
                let (row, _) = ui.allocate_exact_size(vec2(WIDTH, 56.0), egui::Sense::hover());
                widgets::paint_stars(ui, stars.min(stage as u8), row.center(), 64.0);
            }
            for line in &card.lines {
                ui.label(line);
            }
        });
        ui.add_space(6.0);
        let highlighted = Some(0);
        controls.row(ui, &card.buttons, highlighted, 36.0);
    });
    let corner = framed.response.rect.right_top();
    let close = Rect::from_center_size(corner + vec2(-17.0, 17.0), vec2(22.0, 22.0));
    let button = ui.place(close, egui::Button::new("×").frame(false).min_size(close.size()));
    button.on_hover_text("Put the card away").clicked()
}
