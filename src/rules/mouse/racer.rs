//! Who can be in a race, and all that tells one racer from another on screen.

use std::f32::consts::TAU;

use super::BrainKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Racer {
    Mouse(BrainKind),
    /// A user's own.
    Program,
    Player,
}

/// How a racer is named, described and drawn.
pub struct Profile {
    /// As it is typed, printed and stored.
    pub name: &'static str,
    /// What textbooks call it.
    pub known_as: Option<&'static str>,
    pub summary: &'static str,
    /// What the overlay of its plan shows.
    pub plan_legend: &'static str,
    /// Its letter in `assets/art/palette.txt`.
    pub colour: u8,
    /// The initial that it wears in a race, in rows of three pixels.
    pub badge: [&'static str; 5],
    /// Where its line runs in a race, in pixels of the art right of and below a cell's middle.
    pub lane: i8,
    /// One that would always win or never finish races only when it is asked for.
    pub races_by_default: bool,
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
    /// Its corners, about 1 from its middle, right and down.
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

    /// Whether it is two strokes between opposite corners, and not filled.
    pub fn is_crossed(self) -> bool {
        matches!(self, Self::Cross | Self::Plus)
    }
}

const NO_PLAN: &str = "this brain has no plan";

impl Racer {
    /// Every brain, then the program and the player.
    pub fn all() -> impl Iterator<Item = Self> {
        BrainKind::ALL.iter().copied().map(Self::Mouse).chain([Self::Program, Self::Player])
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Mouse(brain) => brain as usize,
            Self::Program => BrainKind::ALL.len(),
            Self::Player => BrainKind::ALL.len() + 1,
        }
    }

    pub fn name(self) -> &'static str {
        self.profile().name
    }

    /// Its name, and then the textbook's.
    pub fn full_name(self) -> String {
        let Profile { name, known_as, .. } = self.profile();
        known_as.map_or((*name).to_owned(), |known_as| format!("{name} ({known_as})"))
    }

    pub const fn profile(self) -> &'static Profile {
        match self {
            Self::Mouse(BrainKind::Backtrack) => &Profile {
                name: "backtrack",
                known_as: Some("depth first"),
                summary: "Follows the smell onto unmarked cells, and backs out of dead ends.",
                plan_legend: "its way back",
                colour: b'o',
                badge: ["##.", "#.#", "##.", "#.#", "##."],
                lane: -3,
                races_by_default: true,
                plot_marker: PlotMarker::Circle,
            },
            Self::Mouse(BrainKind::LeftHand) => &Profile {
                name: "left-hand",
                known_as: Some("wall follower"),
                summary: "Keeps its left paw on the wall, and stops when it has come full circle.",
                plan_legend: NO_PLAN,
                colour: b'q',
                badge: ["#..", "#..", "#..", "#..", "###"],
                lane: 0,
                races_by_default: true,
                plot_marker: PlotMarker::Triangle,
            },
            Self::Mouse(BrainKind::Random) => &Profile {
                name: "random",
                known_as: Some("random walk"),
                summary: "Takes any open step at all, and gives up after 200 steps for each cell.",
                plan_legend: NO_PLAN,
                colour: b'p',
                badge: ["##.", "#.#", "##.", "#.#", "#.#"],
                lane: -7,
                races_by_default: false,
                plot_marker: PlotMarker::Cross,
            },
            Self::Mouse(BrainKind::Flood) => &Profile {
                name: "flood",
                known_as: Some("flood fill"),
                summary: "Plans as if unseen cells were open, and replans at each wall it meets.",
                plan_legend: "its plan",
                colour: b'j',
                badge: ["###", "#..", "##.", "#..", "#.."],
                lane: 3,
                races_by_default: true,
                plot_marker: PlotMarker::Square,
            },
            Self::Mouse(BrainKind::Shortest) => &Profile {
                name: "shortest",
                known_as: None,
                summary: "Has the map and takes a shortest way: the yardstick for the rest.",
                plan_legend: "its plan",
                colour: b'z',
                badge: [".##", "#..", ".#.", "..#", "##."],
                lane: 6,
                races_by_default: false,
                plot_marker: PlotMarker::Diamond,
            },
            Self::Program => &Profile {
                name: "program",
                known_as: Some("your own"),
                summary: "A mouse of your own, in any language.",
                plan_legend: NO_PLAN,
                colour: b'y',
                badge: ["###", "#.#", "###", "#..", "#.."],
                lane: 5,
                races_by_default: false,
                plot_marker: PlotMarker::Plus,
            },
            Self::Player => &Profile {
                name: "you",
                known_as: None,
                summary: "Steers with the arrow keys.",
                plan_legend: NO_PLAN,
                colour: b'w',
                badge: ["#.#", "#.#", ".#.", ".#.", ".#."],
                lane: -5,
                races_by_default: false,
                plot_marker: PlotMarker::Plus,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, hash::Hash};

    use super::*;

    fn all_differ<T: Eq + Hash>(part: fn(&Profile) -> T) -> bool {
        let parts: HashSet<_> = Racer::all().map(|racer| part(racer.profile())).collect();
        parts.len() == Racer::all().count()
    }

    #[test]
    fn no_two_racers_look_alike() {
        assert!(all_differ(|profile| profile.name));
        assert!(all_differ(|profile| profile.colour));
        assert!(all_differ(|profile| profile.badge));
        assert!(all_differ(|profile| profile.lane));
        let markers: HashSet<_> =
            BrainKind::ALL.iter().map(|brain| brain.profile().plot_marker).collect();
        assert_eq!(markers.len(), BrainKind::ALL.len());
    }
}
