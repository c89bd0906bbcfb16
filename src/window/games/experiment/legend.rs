//! A plot's legend, drawn with each series' own shape.

use bevy_egui::egui::{Shape, Stroke, vec2};
use egui_plot::MarkerShape;

use crate::rules::mouse::PlotMarker;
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

/// One line: the shape, the name, and what the curve shows.
pub fn entry(ui: &mut Ui, marker: PlotMarker, colour: Colour, name: &str, meaning: &str) {
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        let (place, _) = ui.allocate_exact_size(vec2(14.0, 14.0), egui::Sense::hover());
        paint_marker(ui, marker, colour, place.center());
        ui.label(RichText::new(name).small().color(colour));
        ui.add(egui::Label::new(RichText::new(meaning).small().weak()).truncate());
    });
}

fn paint_marker(ui: &Ui, marker: PlotMarker, colour: Colour, centre: egui::Pos2) {
    let at: Vec<_> = marker.corners().map(|[x, y]| centre + vec2(x, y) * 5.0).collect();
    if marker.is_crossed() {
        ui.painter().extend(
            [[0, 2], [1, 3]]
                .map(|ends| Shape::line_segment(ends.map(|end| at[end]), (1.5, colour))),
        );
    } else {
        ui.painter().add(Shape::convex_polygon(at, colour, Stroke::NONE));
    }
}
