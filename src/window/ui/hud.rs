//! The text that a screen wants shown on and round the board. A game fills in the [`Hud`], and
//! the modules `bars`, `board_notes`, `legend` and `card` each draw a part of it.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use crate::{
    art::{Art, Colour, Stamp, palette},
    rules::grid::{Cell, Direction},
    window::{
        input::{Action, HuntAction, KeyGroup, WalkingPreset},
        prefs::Prefs,
        screen::{Screen, ScreenAreas},
    },
};

#[derive(Resource, Default, PartialEq)]
pub struct Hud {
    pub headline: String,
    pub is_headline_small: bool,
    pub colour: Colour,
    pub detail: String,
    pub counter: String,
    pub keys: Vec<KeyHint>,
    /// What the help lists before the other keys. If this is empty, it lists them all alike.
    pub main_actions: Vec<Action>,
    /// Another screen whose rules suit what is on show better than this screen's do.
    pub help_of: Option<Screen>,
    /// A summary of the side panel, which takes the place of the keys while the panel is hidden.
    pub status: Vec<(String, Colour)>,
    pub legend: Vec<LegendEntry>,
    pub callouts: Vec<Callout>,
    pub labels: Vec<CellLabel>,
    /// A line of teaching, written along the board's bottom wall.
    pub lesson: Option<String>,
    pub card: Option<Card>,
}

impl Hud {
    /// A hud with only a headline and a line of detail.
    pub fn saying(headline: impl Into<String>, colour: Colour, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), colour, detail: detail.into(), ..default() }
    }

    pub(super) fn shows_status(&self, areas: &ScreenAreas) -> bool {
        areas.hides_panel && !self.status.is_empty()
    }
}

/// A key and what it does, for the line below the board.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyHint {
    /// The key that is bound to an action, and its meaning.
    Bound(Action, &'static str),
    Group(KeyGroup, &'static str),
    /// A fixed name, such as "Shift", and its meaning.
    Named(&'static str, &'static str),
    /// The four keys that walk north, south, east and west.
    Steps,
}

impl KeyHint {
    pub fn all<A: Into<Action> + Copy>(actions: &[(A, &'static str)]) -> Vec<Self> {
        actions.iter().map(|&(action, meaning)| Self::Bound(action.into(), meaning)).collect()
    }

    /// The key as the player is shown it, and its meaning.
    pub(super) fn words(self, prefs: &Prefs) -> (String, &'static str) {
        use Direction::{East, North, South, West};
        match self {
            Self::Bound(action, meaning) => (action.key(prefs), meaning),
            Self::Group(group, meaning) => (group.shown_keys(prefs), meaning),
            Self::Named(key, meaning) => (key.to_owned(), meaning),
            Self::Steps => {
                // The keys are listed in their familiar order: W A S D, or N S E W.
                let is_wasd = WalkingPreset::in_force(prefs) == Some(WalkingPreset::Wasd);
                let order =
                    if is_wasd { [North, West, South, East] } else { [North, South, East, West] };
                let keys = order.map(|step| Action::from(HuntAction::Walk(step)).key(prefs));
                (keys.join(" "), "or arrows: step")
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct LegendEntry {
    pub sample: Option<Stamp>,
    pub text: String,
    pub text_colour: Colour,
}

impl LegendEntry {
    pub fn new(sample: impl Into<Stamp>, text: impl Into<String>) -> Self {
        Self { sample: Some(sample.into()), text: text.into(), text_colour: palette::TEXT }
    }

    /// Explains the numbers of one colour, by being written in that colour.
    pub fn words(text_colour: Colour, text: impl Into<String>) -> Self {
        Self { sample: None, text: text.into(), text_colour }
    }

    pub fn colour(colour: Colour, text: impl Into<String>) -> Self {
        Self::new(Art::Swatch.stamp().tinted(colour), text)
    }
}

/// A few words in a bubble that points at a cell.
#[derive(Clone, PartialEq)]
pub struct Callout {
    pub cell: Cell,
    pub text: String,
    /// Another cell that the words speak of, which the bubble must not hide.
    pub cited: Option<Cell>,
}

/// A number or a letter on a cell.
#[derive(Clone, PartialEq)]
pub struct CellLabel {
    pub cell: Cell,
    pub corner: Align2,
    pub text: String,
    pub colour: Colour,
}

/// The result of a game, with buttons for what to do next.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub title: String,
    pub colour: Colour,
    pub stars: Option<u8>,
    pub lines: Vec<String>,
    /// The first button is highlighted, as the likeliest choice.
    pub buttons: Vec<(&'static str, Action)>,
}
