//! The card that ends a game. It lies on the panel, so that it hides nothing on the board: in the
//! place that the panel leaves for it, or else over its foot.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Rect, RichText, Ui, vec2},
};

use super::{
    EguiPass, Hud, Panels,
    areas::PANEL_WIDTH,
    theme,
    widgets::{self, Controls},
};
use crate::{
    art::{Colour, palette},
    rules::blackout::MAX_STARS,
    window::{input::Action, platform::wake::Wake, prefs::Prefs},
};

/// Inside its frame.
const WIDTH: f32 = PANEL_WIDTH - 56.0;
/// From the window's bottom right corner, clear of the panel's last row.
const INSET: egui::Vec2 = vec2(7.0, 52.0);
const SHADOW_HEIGHT: f32 = 8.0;
/// The card waits this long, so that the ending itself is seen first.
const PAUSE: Duration = Duration::from_millis(450);
/// How long the card takes to slide in, and each star to appear after the last.
const STAGE: Duration = Duration::from_millis(140);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_card.in_set(EguiPass::Notes));
}

#[derive(Clone, PartialEq)]
pub struct Card {
    pub title: String,
    pub colour: Colour,
    pub stars: Option<u8>,
    pub lines: Vec<String>,
    /// The first is the likeliest.
    pub buttons: Vec<(&'static str, Action)>,
}

struct Shown {
    card: Card,
    since: Duration,
    is_closed: bool,
}

/// What the card and the panel tell each other, through egui's memory.
#[derive(Clone, Copy, Default)]
struct Place {
    /// The middle of the top of the place that was left in this frame.
    top: Option<egui::Pos2>,
    height: f32,
}

fn with_place<T>(ui: &Ui, change: impl FnOnce(&mut Place) -> T) -> T {
    ui.data_mut(|data| change(data.get_temp_mut_or_default("card's place".into())))
}

/// Leaves room for the card here, so that it covers no control.
pub fn place_for_card(ui: &mut Ui) {
    let size = vec2(ui.available_width(), with_place(ui, |place| place.height));
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    with_place(ui, |place| place.top = Some(rect.center_top()));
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
    let mut top = None;
    panels.window(|ui, _| top = with_place(ui, |place| std::mem::take(place).top));
    let Some(Shown { card, since, is_closed: is_closed @ false }) = &mut *shown else { return };
    let age = time.elapsed().checked_sub(*since + PAUSE);
    if age.is_none() {
        wake.after(*since + PAUSE - time.elapsed());
    }
    let is_waiting = age.is_none();
    let age = age.unwrap_or_default();
    let last_stage = f32::from(MAX_STARS) + 1.0;
    let stage = if prefs.reduced_motion { last_stage } else { age.div_duration_f32(STAGE) };
    if stage < last_stage && !is_waiting {
        wake.now();
    }
    let slide = 16.0 * (1.0 - EaseFunction::SineOut.sample_clamped(stage));
    panels.window(|ui, controls| {
        let (pivot, at) = match top {
            Some(top) => (Align2::CENTER_TOP, top),
            None => (Align2::RIGHT_BOTTOM, ui.max_rect().max - INSET),
        };
        let area = egui::Area::new("card".into()).pivot(pivot).fade_in(false);
        let area = area.interactable(!is_waiting).fixed_pos(at + vec2(0.0, slide));
        let laid_out = area.show(ui.ctx(), |ui| {
            // It is laid out while it waits, so that the panel makes room for it at once.
            if is_waiting {
                ui.set_invisible();
            }
            *is_closed = contents(ui, controls, card, stage);
        });
        with_place(ui, |place| place.height = laid_out.response.rect.height() + SHADOW_HEIGHT);
    });
}

/// Returns whether the player has closed it.
fn contents(ui: &mut Ui, controls: &mut Controls, card: &Card, stage: f32) -> bool {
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
    let shown = frame.show(ui, |ui| {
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
        let size = vec2(widgets::share_of_row(ui, card.buttons.len()).x, 36.0);
        ui.horizontal(|ui| {
            for (index, &(label, action)) in card.buttons.iter().enumerate() {
                let button =
                    widgets::button(ui, size, egui::Button::new(label).selected(index == 0));
                controls.on_click(button, action);
            }
        });
    });
    let close = Rect::from_center_size(
        shown.response.rect.right_top() + vec2(-17.0, 17.0),
        vec2(22.0, 22.0),
    );
    let button = ui.place(close, egui::Button::new("×").frame(false).min_size(close.size()));
    button.on_hover_text("Put the card away").clicked()
}
