//! A plot's legend, drawn with each series' own shape.

use bevy_egui::egui::{self, RichText, Shape, Stroke, Ui, vec2};
use egui_plot::MarkerShape;

use crate::{art::Colour, rules::mouse::PlotMarker};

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
    const RADIUS: f32 = 5.0;
    let at = |(x, y): (f32, f32)| centre + vec2(x, y) * RADIUS;
    let filled = |corners: &[_]| {
        Shape::convex_polygon(corners.iter().copied().map(at).collect(), colour, Stroke::NONE)
    };
    let crossed = |(x, y): (f32, f32)| {
        let line = |from, to| Shape::line_segment([at(from), at(to)], Stroke::new(1.5, colour));
        Shape::Vec(vec![line((x, y), (-x, -y)), line((y, -x), (-y, x))])
    };
    ui.painter().add(match marker {
        PlotMarker::Circle => Shape::circle_filled(centre, RADIUS, colour),
        PlotMarker::Triangle => filled(&[(0.0, -1.1), (1.1, 0.8), (-1.1, 0.8)]),
        PlotMarker::Square => filled(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
        PlotMarker::Diamond => filled(&[(0.0, -1.2), (1.2, 0.0), (0.0, 1.2), (-1.2, 0.0)]),
        PlotMarker::Cross => crossed((0.9, 0.9)),
        PlotMarker::Plus => crossed((1.1, 0.0)),
    });
}
