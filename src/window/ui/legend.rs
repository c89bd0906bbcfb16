//! Draws the legend under the board. While the side panel is hidden, a status line is drawn too.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, FontId, Galley, Rect, Ui, vec2},
};

use super::{EguiPass, Hud, LegendEntry, Panels, areas::KEY_LINE_HEIGHT, widgets};
use crate::{
    art::{Colour, Stamp, palette},
    window::{
        input::{Action, AppAction},
        platform::wake::Wake,
        screen::{LEGEND_HEIGHT, ScreenAreas},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_legend.pipe(make_room).in_set(EguiPass::Notes));
}

/// Draws the legend, and returns how many rows it took.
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

/// Shrinks the board, if the legend has more than one row.
fn make_room(In(rows): In<usize>, mut areas: ResMut<ScreenAreas>, mut wake: ResMut<Wake>) {
    let overflow = rows.saturating_sub(1) as f32 * LEGEND_HEIGHT;
    if areas.legend_overflow != overflow {
        areas.legend_overflow = overflow;
        wake.now();
    }
}

/// Paints the status along the foot of the window, as large as fits.
fn paint_status(ui: &Ui, status: &[(String, Colour)], panel_key: &str) {
    const SIZE: f32 = 20.0;
    let painter = ui.painter();
    let window = ui.max_rect().shrink2(vec2(22.0, KEY_LINE_HEIGHT / 2.0));
    let hint = painter.text(
        window.right_bottom(),
        Align2::RIGHT_CENTER,
        format!("{panel_key}: panel"),
        FontId::proportional(12.0),
        palette::QUIET_TEXT.into(),
    );
    let full_width: f32 =
        status.iter().map(|(text, _)| lay_out(ui, text, SIZE).size().x + SIZE).sum();
    let scale = ((hint.left() - window.left()) / full_width).clamp(0.3, 1.0);
    let size = (SIZE * scale).floor();
    let mut at = window.left_bottom();
    for (text, colour) in status {
        let font = FontId::proportional(size);
        at.x = painter.text(at, Align2::LEFT_CENTER, text, font, (*colour).into()).right() + size;
    }
}

fn lay_out(ui: &Ui, text: &str, size: f32) -> Arc<Galley> {
    ui.painter().layout_no_wrap(text.to_owned(), FontId::proportional(size), palette::TEXT.into())
}

struct Row {
    width: f32,
    /// Each entry's distance from the left of the row, its sample and its text.
    entries: Vec<(f32, Option<Stamp>, Arc<Galley>)>,
}

/// Paints the legend in as many centred rows as it needs, and returns how many that is.
fn paint_legend(ui: &Ui, entries: &[LegendEntry], board: Rect) -> usize {
    const SAMPLE: f32 = LEGEND_HEIGHT;
    const PADDING: f32 = 6.0;
    const GAP: f32 = 14.0;
    let width_of = |sample: Option<Stamp>| if sample.is_some() { SAMPLE } else { 0.0 };
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries {
        let font = FontId::proportional(13.0);
        let text = ui.painter().layout_no_wrap(entry.text.clone(), font, entry.text_colour.into());
        let width = width_of(entry.sample) + PADDING + text.size().x + GAP;
        match rows.last_mut() {
            Some(row) if row.width + width < board.width() - GAP => {
                row.entries.push((row.width, entry.sample, text));
                row.width += width;
            }
            _ => rows.push(Row { width, entries: vec![(0.0, entry.sample, text)] }),
        }
    }
    for (index, row) in rows.iter().enumerate() {
        let top = board.center_bottom() + vec2(0.0, index as f32 * SAMPLE);
        let plate = Align2::CENTER_TOP.anchor_size(top, vec2(row.width + 4.0, SAMPLE));
        ui.painter().rect_filled(plate, 3, palette::PANEL);
        for (left, sample, text) in &row.entries {
            let corner = plate.min + vec2(left + PADDING, 0.0);
            let icon = Rect::from_min_size(corner, vec2(width_of(*sample), SAMPLE));
            if let Some(sample) = sample {
                widgets::paint_stamp(ui, *sample, icon);
            }
            let text_corner = icon.right_center() + vec2(PADDING, -text.size().y / 2.0);
            ui.painter().galley(text_corner, text.clone(), palette::TEXT.into());
        }
    }
    rows.len()
}
