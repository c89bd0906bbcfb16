//! How each racer is named and drawn, so that it can be told from the others.

use std::f32::consts::TAU;

/// How a racer is named, described and drawn.
pub struct Profile {
    /// The name as it is typed, printed and stored.
    pub name: &'static str,
    /// The name that textbooks use, if there is one.
    pub known_as: Option<&'static str>,
    pub summary: &'static str,
    /// The caption under the steps that the racer has in mind, when they are drawn.
    pub plan_legend: &'static str,
    /// The colour's letter in `assets/art/palette.txt`.
    pub colour: u8,
    /// The initial that the racer wears in a race, in rows of three pixels. `#` is ink.
    pub badge: [&'static str; 5],
    /// How far the racer's trail is drawn right of and below a cell's middle, in pixels of the art.
    pub lane: i8,
    pub plot_marker: PlotMarker,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PlotMarker {
    Circle,
    Triangle,
    Cross,
    Square,
    Diamond,
    Plus,
}

impl PlotMarker {
    /// The corners of the shape as offsets right and down, at a radius of about 1.
    pub fn corners(self) -> impl Iterator<Item = [f32; 2]> {
        let (count, radius, first_turn): (u8, f32, f32) = match self {
            Self::Circle => (16, 0.9, 0.0),
            Self::Triangle => (3, 1.2, 0.0),
            Self::Diamond | Self::Plus => (4, 1.1, 0.0),
            Self::Square | Self::Cross => (4, 1.15, 0.125),
        };
        let angle = move |corner| TAU * (first_turn + f32::from(corner) / f32::from(count));
        (0..count).map(angle).map(move |angle| [radius * angle.sin(), -radius * angle.cos()])
    }

    /// Whether the shape is two strokes between opposite corners, and is not filled.
    pub fn is_crossed(self) -> bool {
        matches!(self, Self::Cross | Self::Plus)
    }
}

pub const NO_PLAN: &str = "this brain has no plan";
