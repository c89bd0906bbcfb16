//! What lies under the board: its legend, and on a projector, what the panel would say.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, FontId, Rect, Ui, vec2},
};

use super::{EguiPass, Hud, Panels, areas::KEY_LINE_HEIGHT, widgets};
use crate::{
    art::{Art, Colour, Stamp, palette},
    window::{
        input::{Action, AppAction},
        platform::wake::Wake,
        screen::{LEGEND_HEIGHT, ScreenAreas},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_legend.pipe(make_room).in_set(EguiPass::Notes));
}

#[derive(Clone, PartialEq)]
pub struct LegendEntry {
    pub sample: Stamp,
    pub text: String,
}

impl LegendEntry {
    pub fn new(sample: impl Into<Stamp>, text: impl Into<String>) -> Self {
        Self { sample: sample.into(), text: text.into() }
    }

    pub fn colour(colour: Colour, text: impl Into<String>) -> Self {
        Self::new(Art::Swatch.stamp().tinted(colour), text)
    }
}

/// Returns the number of the legend's rows.
fn show_legend(mut panels: Panels, hud: Res<Hud>, areas: Res<ScreenAreas>) -> usize {
    let mut rows = 0;
    panels.window(|ui, controls| {
        rows = paint_legend(ui, &hud.legend, areas.board_in_points());
        if hud.shows_status(&areas) {
            paint_status(ui, &hud.status, &Action::from(AppAction::HidePanel).key(controls.prefs));
        }
    });
    rows
}

fn make_room(In(rows): In<usize>, mut areas: ResMut<ScreenAreas>, mut wake: ResMut<Wake>) {
    let overflow = rows.saturating_sub(1) as f32 * LEGEND_HEIGHT;
    if areas.legend_overflow != overflow {
        areas.legend_overflow = overflow;
        wake.now();
    }
}

/// Along the foot of the window, as large as fits.
fn paint_status(ui: &Ui, status: &[(String, Colour)], panel_key: &str) {
    const SIZE: f32 = 20.0;
    let (painter, window) =
        (ui.painter(), ui.max_rect().shrink2(vec2(22.0, KEY_LINE_HEIGHT / 2.0)));
    let hint = painter.text(
        window.right_bottom(),
        Align2::RIGHT_CENTER,
        format!("{panel_key}: panel"),
        FontId::proportional(12.0),
        palette::QUIET_TEXT.into(),
    );
    let width_of = |(text, colour): &(String, Colour)| {
        painter.layout_no_wrap(text.clone(), FontId::proportional(SIZE), (*colour).into()).size().x
            + SIZE
    };
    let scale =
        ((hint.left() - window.left()) / status.iter().map(width_of).sum::<f32>()).clamp(0.3, 1.0);
    let (mut at, size) = (window.left_bottom(), (SIZE * scale).floor());
    for (text, colour) in status {
        let font = FontId::proportional(size);
        at.x = painter.text(at, Align2::LEFT_CENTER, text, font, (*colour).into()).right() + size;
    }
}

/// In as many rows as it needs. Returns their number.
fn paint_legend(ui: &Ui, entries: &[LegendEntry], board: Rect) -> usize {
    const SAMPLE: f32 = LEGEND_HEIGHT;
    const GAP: f32 = 14.0;
    let mut rows: Vec<(f32, Vec<_>)> = Vec::new();
    for entry in entries {
        let text = ui.painter().layout_no_wrap(
            entry.text.clone(),
            FontId::proportional(13.0),
            palette::TEXT.into(),
        );
        let width = SAMPLE + 6.0 + text.size().x + GAP;
        match rows.last_mut() {
            Some((used, row)) if *used + width < board.width() - GAP => {
                row.push((*used, entry.sample, text));
                *used += width;
            }
            _ => rows.push((width, vec![(0.0, entry.sample, text)])),
        }
    }
    let (count, mut bottom) = (rows.len(), board.bottom());
    for (width, row) in rows {
        bottom += SAMPLE;
        let plate = Align2::CENTER_BOTTOM
            .anchor_size(egui::pos2(board.center().x, bottom), vec2(width + 4.0, SAMPLE));
        ui.painter().rect_filled(plate, 3, palette::PANEL);
        for (left, sample, text) in row {
            let icon =
                Rect::from_min_size(plate.min + vec2(left + 6.0, 0.0), egui::Vec2::splat(SAMPLE));
            widgets::paint_stamp(ui, sample, icon);
            ui.painter().galley(
                icon.right_center() + vec2(6.0, -text.size().y / 2.0),
                text,
                palette::TEXT.into(),
            );
        }
    }
    count
}
