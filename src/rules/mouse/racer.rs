//! Who can be in a race.

use super::{
    BrainKind,
    profile::{NO_PLAN, PlotMarker, Profile},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Racer {
    Mouse(BrainKind),
    /// A mouse that a user's own program steers.
    Program,
    Player,
}

impl Racer {
    /// Every brain, then the program and the player.
    pub fn all() -> impl Iterator<Item = Self> {
        BrainKind::ALL.iter().copied().map(Self::Mouse).chain([Self::Program, Self::Player])
    }

    /// The racer's position in [`Self::all`].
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

    /// The racer's name, followed in brackets by any other name that it is known by.
    pub fn full_name(self) -> String {
        let Profile { name, known_as, .. } = self.profile();
        known_as.map_or((*name).to_owned(), |known_as| format!("{name} ({known_as})"))
    }

    pub const fn profile(self) -> &'static Profile {
        match self {
            Self::Mouse(brain) => brain.profile(),
            Self::Program => &Profile {
                name: "program",
                known_as: Some("your own"),
                summary: "A mouse of your own, in any language.",
                plan_legend: NO_PLAN,
                colour: b'y',
                badge: ["###", "#.#", "###", "#..", "#.."],
                lane: 5,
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
