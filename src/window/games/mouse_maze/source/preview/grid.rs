//! The picture in the dialog that asks what a maze file's *signs*, or symbols, mean. It shows each
//! sign in the colour of its meaning, with the start, the cheese and a shortest way.

use bevy_egui::egui::{Rect, vec2};

use super::reading::{Preview, colours_of};
use crate::window::prelude::*;

/// Of a larger grid, the top left corner is shown.
pub const MAX_SHOWN: Size = Size::new(81, 61);
const LARGEST_CELL: f32 = 40.0;
/// A smaller cell has its colour alone.
const MIN_CELL_WITH_A_SIGN: f32 = 11.0;

impl Preview {
    /// Draws the picture, and returns the index of the sign that was clicked.
    pub(super) fn grid(&self, ui: &mut Ui, space: egui::Vec2) -> Option<usize> {
        let parsed = &self.file.parsed;
        let whole = parsed.grid.cells.size();
        let shown = Size::new(whole.width.min(MAX_SHOWN.width), whole.height.min(MAX_SHOWN.height));
        let cells = vec2(shown.width.into(), shown.height.into());
        let side = (space / cells).min_elem().min(LARGEST_CELL).floor().max(1.0);
        let (frame, response) = ui.allocate_exact_size(space, egui::Sense::CLICK);
        let corner = (frame.center() - cells * side / 2.0).round();
        let rect_of = |cell: Cell| {
            let offset = vec2(cell.x.into(), cell.y.into()) * side;
            Rect::from_min_size(corner + offset, egui::Vec2::splat(side))
        };
        let sign_at = |cell| usize::from(parsed.grid.cells[cell]);
        let pointed = response
            .hover_pos()
            .and_then(|point| shown.cells().find(|&cell| rect_of(cell).contains(point)))
            .map(sign_at);

        // Three layers are painted: the cells' colours, a shortest way, and the signs and ends.
        let painter = ui.painter();
        painter.rect_filled(frame, 3, palette::INK);
        for cell in shown.cells() {
            let (fill, _) = colours_of(parsed.meaning_at(cell));
            let fill =
                if pointed == Some(sign_at(cell)) { fill.mix(palette::TEXT, 50) } else { fill };
            painter.rect_filled(rect_of(cell).shrink(if side >= 8.0 { 0.5 } else { 0.0 }), 0, fill);
        }
        let readable = self.readable();
        if let Some(way) = readable.and_then(|readable| readable.way.as_ref()) {
            let stroke = egui::Stroke::new((side / 7.0).max(1.5), palette::WARM.with_alpha(170));
            for step in way.windows(2) {
                if shown.contains(step[0]) && shown.contains(step[1]) {
                    let ends = [rect_of(step[0]).center(), rect_of(step[1]).center()];
                    painter.line_segment(ends, stroke);
                }
            }
        }
        for cell in shown.cells() {
            let rect = rect_of(cell);
            let symbol = parsed.grid.signs[sign_at(cell)].symbol.to_string();
            if let Some(art) = readable.and_then(|readable| end_art(&readable.maze, cell)) {
                widgets::paint_stamp(ui, art.stamp(), rect.expand((16.0 - side).max(0.0) / 2.0));
            } else if side >= MIN_CELL_WITH_A_SIGN && symbol != " " {
                let share_of_side = (1.5 / symbol.chars().count() as f32).min(0.6);
                let font = egui::FontId::monospace((side * share_of_side).round());
                let (_, ink) = colours_of(parsed.meaning_at(cell));
                painter.text(rect.center(), Align2::CENTER_CENTER, symbol, font, ink.into());
            }
        }
        if response.clicked() { pointed } else { None }
    }
}

fn end_art(maze: &Maze, cell: Cell) -> Option<Art> {
    if cell == maze.start() {
        Some(Art::MouseEast)
    } else {
        maze.is_goal(cell).then_some(Art::Cheese)
    }
}
