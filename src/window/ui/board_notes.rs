//! Draws what lies on the board itself: labels on cells, a lesson, speech bubbles (callouts), and
//! arrows at the edge that point to characters who are out of view.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, FontId, Galley, Rect, Shape, Stroke, Ui, vec2},
};

use super::{Callout, CellLabel, EguiPass, Hud, Panels, theme, widgets};
use crate::{
    art::{Art, palette},
    window::{
        board::{Character, Motion, Pose, View, middle_of},
        screen::ScreenAreas,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notes.in_set(EguiPass::Notes));
}

fn show_notes(
    mut panels: Panels,
    hud: Res<Hud>,
    characters: Query<(&Character, &Motion)>,
    view: Res<View>,
    areas: Res<ScreenAreas>,
) {
    let board = areas.board_in_points();
    let on_screen = |point| areas.in_points(view.pixel_of(point));
    panels.window(|ui, _| {
        let rect_of = |cell| {
            Rect::from_two_pos(on_screen(middle_of(cell) - 0.5), on_screen(middle_of(cell) + 0.5))
        };
        for label in &hud.labels {
            paint_label(ui, label, rect_of(label.cell));
        }
        if let Some(lesson) = &hud.lesson {
            paint_lesson(ui, lesson, rect_of(view.visible().max).center().y, board);
        }
        for callout in &hud.callouts {
            paint_callout(ui, callout, rect_of(callout.cell), board);
        }
        for (character, motion) in &characters {
            let is_out_of_view = view.is_zoomed_in() && !board.contains(on_screen(motion.at));
            if is_out_of_view && character.pose != Pose::Cheese {
                paint_pointer(ui, character, on_screen(motion.at), board);
            }
        }
    });
}

fn paint_label(ui: &Ui, label: &CellLabel, cell: Rect) {
    let font = match cell.width() {
        64.0.. => theme::display(1.5),
        30.0.. => theme::display(1.0),
        _ => FontId::proportional(11.0),
    };
    let text = ui.painter().layout_no_wrap(label.text.clone(), font, label.colour.into());
    let plate = label.corner.align_size_within_rect(text.size() + vec2(6.0, 0.0), cell.shrink(2.0));
    ui.painter().rect_filled(plate, 3, palette::INK.with_alpha(215));
    ui.painter().galley(plate.center() - text.size() / 2.0, text, label.colour.into());
}

fn bubble_text(ui: &Ui, text: &str, wrap_width: f32) -> Arc<Galley> {
    ui.painter().layout(text.to_owned(), theme::display(1.0), palette::INK.into(), wrap_width)
}

fn paint_bubble(ui: &Ui, text: Arc<Galley>, bubble: Rect) {
    widgets::paint_frame(ui, bubble.expand(2.0), palette::TEXT, 2.0, palette::INK);
    ui.painter().galley(bubble.center() - text.size() / 2.0, text, palette::INK.into());
}

fn paint_lesson(ui: &Ui, lesson: &str, y: f32, board: Rect) {
    let text = bubble_text(ui, lesson, board.width() - 60.0);
    let size = text.size() + vec2(24.0, 14.0);
    paint_bubble(ui, text, Rect::from_center_size(egui::pos2(board.center().x, y), size));
}

/// Paints a speech bubble with a tail to `cell`. It lies on the side away from any cited cell, and
/// otherwise above if it fits.
fn paint_callout(ui: &Ui, callout: &Callout, cell: Rect, board: Rect) {
    const TAIL: f32 = 8.0;
    const WRAP_WIDTH: f32 = 260.0;
    let text = bubble_text(ui, &callout.text, WRAP_WIDTH);
    let size = text.size() + vec2(18.0, 10.0);
    let is_above = match callout.cited {
        Some(cited) if cited.y != callout.cell.y => cited.y > callout.cell.y,
        _ => cell.top() - TAIL - size.y > board.top(),
    };
    let (tip, outward) =
        if is_above { (cell.center_top(), -1.0) } else { (cell.center_bottom(), 1.0) };
    let bounds = board.shrink2(size / 2.0).shrink(TAIL).union(Rect::from_pos(board.center()));
    let centre = egui::pos2(bounds.x_range().clamp(tip.x), tip.y + outward * (TAIL + size.y / 2.0));
    paint_bubble(ui, text, Rect::from_center_size(centre, size));
    let base = |side: f32| tip + vec2(side * TAIL * 0.8, outward * (TAIL + 1.0));
    let tail = vec![tip, base(-1.0), base(1.0)];
    ui.painter().add(Shape::convex_polygon(tail, palette::TEXT, Stroke::NONE));
}

/// Paints the character's face in a ring at the board's edge, with an arrow towards `target`.
fn paint_pointer(ui: &Ui, character: &Character, target: egui::Pos2, board: Rect) {
    const RADIUS: f32 = 19.0;
    const ARROW_TIP: f32 = RADIUS + 14.0;
    const ARROW_BASE: f32 = RADIUS - 4.0;
    const HALF_WIDTH: f32 = 11.0;
    let bounds = board.shrink(ARROW_TIP + 2.0).union(Rect::from_pos(board.center()));
    let centre = bounds.clamp(target);
    let outward = (target - centre).normalized();
    let corner = |along: f32, across: f32| centre + outward * along + outward.rot90() * across;
    let arrow = vec![
        corner(ARROW_TIP, 0.0),
        corner(ARROW_BASE, HALF_WIDTH),
        corner(ARROW_BASE, -HALF_WIDTH),
    ];
    ui.painter().add(Shape::convex_polygon(arrow, palette::GOLD, Stroke::new(2.0, palette::INK)));
    ui.painter().circle(centre, RADIUS, palette::INK, Stroke::new(3.0, palette::GOLD));
    let face =
        if matches!(character.pose, Pose::Hunter(_)) { Art::HunterSouth } else { Art::MouseSouth };
    widgets::paint_icon(ui, face.stamp().tinted(character.tint), centre, 32.0);
}
