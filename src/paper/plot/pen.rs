//! How each curve is drawn. Markers and dashes tell curves apart too, so that they photocopy.

use crate::art::Colour;
use crate::paper::{
    geometry::{Point, dashes, segment},
    page::{CHARCOAL, Page, WHITE},
};
use crate::rules::{mouse::PlotMarker, plots::Curve};

const LINE_WIDTH: f32 = 1.1;
const MARKER_RADIUS: f32 = 2.8;
const HOLE_RADIUS: f32 = 1.7;

/// For each palette letter, a darker ink of the same hue. The palette is made for a dark screen.
const INKS: [(u8, Colour); 10] = [
    (b'j', Colour([28, 100, 200, 255])),
    (b'e', Colour([190, 30, 30, 255])),
    (b'z', Colour([125, 70, 200, 255])),
    (b'q', Colour([40, 140, 55, 255])),
    (b'o', Colour([230, 100, 10, 255])),
    (b'i', Colour([0, 150, 165, 255])),
    (b'p', Colour([220, 60, 140, 255])),
    (b'y', Colour([190, 140, 0, 255])),
    (b'h', Colour([120, 75, 45, 255])),
    (b'w', Colour([60, 60, 70, 255])),
];

#[derive(PartialEq)]
pub enum MarkerStyle {
    Solid,
    /// Hollow or thin, for a point that rests on few mazes.
    Faint,
}

pub struct Pen {
    pub colour: Colour,
    marker: PlotMarker,
    /// How many earlier curves have the same marker.
    repeats: usize,
}

impl Pen {
    /// A pen for each curve. A curve whose colour is taken gets one that no other curve asks for.
    pub fn for_curves(curves: &[Curve]) -> Vec<Self> {
        let is_asked_for =
            |letter, curves: &[Curve]| curves.iter().any(|curve| curve.colour == letter);
        let mut spare = INKS.iter().filter(|(letter, _)| !is_asked_for(*letter, curves));
        let pen = |(index, curve): (usize, &Curve)| {
            let earlier = &curves[..index];
            let own = INKS.iter().find(|(letter, _)| *letter == curve.colour);
            let is_free = own.is_some() && !is_asked_for(curve.colour, earlier);
            let ink = if is_free { own } else { spare.next() };
            let is_alike = |other: &&Curve| other.marker == curve.marker;
            Self {
                colour: ink.map_or(CHARCOAL, |&(_, colour)| colour),
                marker: curve.marker,
                repeats: earlier.iter().filter(is_alike).count(),
            }
        };
        curves.iter().enumerate().map(pen).collect()
    }

    pub fn draw_line(&self, page: &mut Page, points: &[Point]) {
        if self.repeats == 0 {
            return page.line(points, LINE_WIDTH, self.colour);
        }
        // The first repeat is dashed, and later ones are dotted, ever further apart.
        let (dash, gap) = (4.0 / self.repeats.pow(3) as f32, 1.8 + self.repeats as f32);
        page.fill(dashes(points, LINE_WIDTH, dash, gap), self.colour);
    }

    pub fn draw_marker(&self, page: &mut Page, [x, y]: Point, style: MarkerStyle) {
        let outline = |radius: f32| -> Vec<_> {
            self.marker.corners().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect()
        };
        let outer = outline(MARKER_RADIUS);
        if self.marker.is_crossed() {
            let width = if style == MarkerStyle::Solid { 1.2 } else { 0.4 };
            let stroke = |end: usize| segment(outer[end], outer[end + 2], width);
            return page.fill([0, 1].map(stroke), self.colour);
        }
        page.fill([outer], self.colour);
        if style == MarkerStyle::Faint {
            page.fill([outline(HOLE_RADIUS)], WHITE);
        }
    }
}
