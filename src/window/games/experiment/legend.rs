//! A plot's legend, drawn with each series' own shape.

use bevy_egui::egui::{Shape, Stroke, vec2};
use egui_plot::MarkerShape;

use crate::rules::{mouse::PlotMarker, plots::Curve};
use crate::window::prelude::*;

pub fn marker_shape(marker: PlotMarker) -> MarkerShape {
    match marker {
        PlotMarker::Circle => MarkerShape::Circle,
        PlotMarker::Triangle => MarkerShape::Up,
        PlotMarker::Cross => MarkerShape::Cross,
        PlotMarker::Square => MarkerShape::Square,
        PlotMarker::Diamond => MarkerShape::Diamond,
        PlotMarker::Plus => MarkerShape::Plus,
    }
}

/// One line: the curve's shape, its name, and what it shows.
pub fn entry(ui: &mut Ui, curve: &Curve) {
    let colour = palette::by_letter(curve.colour);
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(14.0, 14.0), egui::Sense::hover());
        paint_marker(ui, curve.marker, colour, rect.center());
        ui.label(RichText::new(&curve.name).small().color(colour));
        ui.add(egui::Label::new(RichText::new(curve.meaning).small().weak()).truncate());
    });
}

fn paint_marker(ui: &Ui, marker: PlotMarker, colour: Colour, centre: egui::Pos2) {
    let corners: Vec<_> = marker.corners().map(|[x, y]| centre + vec2(x, y) * 5.0).collect();
    if marker.is_crossed() {
        ui.painter().line_segment([corners[0], corners[2]], (1.5, colour));
        ui.painter().line_segment([corners[1], corners[3]], (1.5, colour));
    } else {
        ui.painter().add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}
