//! Every action, the screens it works on, and its keys. The help is made from this table.

use super::names::{self, Stroke};
use crate::{
    rules::grid::Direction::{self, *},
    store::saves::Preferences,
    window::Screen::{self, *},
};

/// The names of these are stored with rebound keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Back,
    Quit,
    Help,
    Settings,
    FullScreen,
    Mute,
    Confirm,
    Walk(Direction),
    /// A letter that means nothing, on a screen where that is worth a message.
    OtherLetter,
    Nudge(Direction),
    NewHunt,
    NextBoard,
    Daily,
    ShowPossible,
    Hint,
    Review,
    WatchPerfect,
    CopyResult,
    Crumb,
    Pick,
    Retry,
    Demo,
    Resume,
    CustomHeist,
    PlayPause,
    StepOn,
    StepBack,
    SkipToEnd,
    RunAgain,
    NewMaze,
    NextSeed,
    Thinner,
    Denser,
    Faster,
    Slower,
    Larger,
    Smaller,
    NextLayout,
    NextBrain,
    ShowKnown,
    ShowMind,
    ShowHeat,
    ShowShortest,
    ZoomIn,
    ZoomOut,
    Refit,
    Follow,
    Race,
    Join,
    Edit,
    Paint,
    PlaceStart,
    PlaceCheese,
    ClearWalls,
    Undo,
    Redo,
    OpenFile,
    Paste,
    CopyMaze,
    SaveText,
    SavePng,
    OpenExperiment,
    StartOrCancel,
    ExportCsv,
}

pub struct Binding {
    pub action: Action,
    /// Empty for every screen, and over dialogs too.
    pub screens: &'static [Screen],
    /// Names, a space apart.
    keys: &'static str,
    pub meaning: &'static str,
}

const fn bind(
    action: Action,
    screens: &'static [Screen],
    keys: &'static str,
    meaning: &'static str,
) -> Binding {
    Binding { action, screens, keys, meaning }
}

const ON_FOOT: &[Screen] = &[Hunt, Heist];

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Action::Walk(North), ON_FOOT, "n Up", "Step north"),
    bind(Action::Walk(South), ON_FOOT, "s Down", "Step south"),
    bind(Action::Walk(East), ON_FOOT, "e Right", "Step east"),
    bind(Action::Walk(West), ON_FOOT, "w Left", "Step west"),
    bind(Action::Confirm, &[Menu, Hunt, Levels, Heist], "Enter", "Choose, or play again"),
    bind(Action::NewHunt, &[Hunt], "Ctrl+n", "Start a new hunt"),
    bind(Action::NextBoard, &[Hunt], "Ctrl+b", "Start a hunt on the next board"),
    bind(Action::Daily, &[Hunt, Levels, Heist], "Ctrl+d", "Play today's game, the same for all"),
    bind(Action::ShowPossible, ON_FOOT, "3", "Aid: show where the gold can be"),
    bind(Action::Hint, &[Hunt], "4", "Aid: the best move, and why"),
    bind(Action::Review, &[Hunt], "5", "After a win: rate each move"),
    bind(Action::WatchPerfect, &[Hunt], "6", "After a win: watch perfect play"),
    bind(Action::CopyResult, ON_FOOT, "Ctrl+c", "After a win: copy the result"),
    bind(Action::Crumb, &[Heist], "1", "Drop a crumb"),
    bind(Action::Pick, &[Heist], "2", "Take up the pick, then give a direction"),
    bind(Action::Retry, &[Heist], "Ctrl+r", "Start this heist again"),
    bind(Action::Demo, &[Heist], "6", "Watch the bot win this heist"),
    bind(Action::Resume, &[Levels], "r", "Carry on with the unfinished heist"),
    bind(Action::CustomHeist, &[Levels], "c", "Play a custom heist"),
    bind(Action::PlayPause, &[Maze], "Space", "Play or pause"),
    bind(Action::StepOn, &[Maze], ".", "Take one step"),
    bind(Action::StepBack, &[Maze], ",", "Take one step back"),
    bind(Action::SkipToEnd, &[Maze], "End", "Skip to the end"),
    bind(Action::RunAgain, &[Maze], "r", "Run again in the same maze"),
    bind(Action::NewMaze, &[Maze], "n", "Make a new maze"),
    bind(Action::NextSeed, &[Maze], "s", "Next seed"),
    bind(Action::Thinner, &[Maze], "[", "Lower the density"),
    bind(Action::Denser, &[Maze], "]", "Raise the density"),
    bind(Action::Faster, &[Maze], "+ =", "Shorten the delay"),
    bind(Action::Slower, &[Maze], "-", "Lengthen the delay"),
    bind(Action::Larger, &[Maze], "PageUp", "Larger maze"),
    bind(Action::Smaller, &[Maze], "PageDown", "Smaller maze"),
    bind(Action::NextLayout, &[Maze], "l", "Next layout"),
    bind(Action::NextBrain, &[Maze], "b", "Next brain"),
    bind(Action::ShowKnown, &[Maze], "1", "Darken what the mouse does not know"),
    bind(Action::ShowMind, &[Maze], "2", "Show what it has in mind"),
    bind(Action::ShowHeat, &[Maze], "3", "Show how often it has been where"),
    bind(Action::ShowShortest, &[Maze], "4", "Show a shortest way"),
    bind(Action::ZoomIn, &[Maze], "i", "Zoom in"),
    bind(Action::ZoomOut, &[Maze], "o", "Zoom out"),
    bind(Action::Refit, &[Maze], "f", "Fit the maze to the window"),
    bind(Action::Follow, &[Maze], "c", "Let the camera follow the mouse"),
    bind(Action::Race, &[Maze], "a", "Race all the brains, or just one"),
    bind(Action::Join, &[Maze], "j", "Join the race yourself"),
    bind(Action::Edit, &[Maze], "d", "Draw on the maze, or stop"),
    bind(Action::Paint, &[Maze], "Enter", "Drawing: paint or erase at the cursor"),
    bind(Action::PlaceStart, &[Maze], "h", "Drawing: put the start here"),
    bind(Action::PlaceCheese, &[Maze], "g", "Drawing: put the cheese here"),
    bind(Action::ClearWalls, &[Maze], "Delete", "Drawing: clear the walls"),
    bind(Action::Undo, &[Maze], "Ctrl+z", "Undo"),
    bind(Action::Redo, &[Maze], "Ctrl+y", "Redo"),
    bind(Action::OpenFile, &[Maze], "Ctrl+o", "Open a maze file"),
    bind(Action::Paste, &[Maze], "Ctrl+v", "Paste a maze"),
    bind(Action::CopyMaze, &[Maze], "Ctrl+c", "Copy the maze as text"),
    bind(Action::SaveText, &[Maze], "Ctrl+s", "Save the maze as text"),
    bind(Action::SavePng, &[Maze], "Ctrl+p", "Save a picture with the trail"),
    bind(Action::Nudge(North), &[Menu, Maze, Levels], "Up", "Move up"),
    bind(Action::Nudge(South), &[Menu, Maze, Levels], "Down", "Move down"),
    bind(Action::Nudge(West), &[Menu, Maze, Levels], "Left", "Move left"),
    bind(Action::Nudge(East), &[Menu, Maze, Levels], "Right", "Move right"),
    bind(Action::OpenExperiment, &[Menu, Maze], "x", "Open the experiment"),
    bind(Action::StartOrCancel, &[Experiment], "Space Enter", "Start or cancel the experiment"),
    bind(Action::ExportCsv, &[Experiment], "Ctrl+s", "Save the figures as CSV"),
    bind(Action::Back, &[], "Esc", "Go back"),
    bind(Action::Help, &[], "F1", "Rules and keys"),
    bind(Action::Settings, &[], "F2", "Settings"),
    bind(Action::Mute, &[], "F3", "Mute, or sound again"),
    bind(Action::FullScreen, &[], "F11", "Full screen"),
    bind(Action::Quit, &[], "q", "Quit"),
];

impl Binding {
    pub fn works_on(&self, screen: Screen) -> bool {
        self.screens.is_empty() || self.screens.contains(&screen)
    }

    /// The names of the keys in force.
    pub fn keys<'a>(&self, prefs: &'a Preferences) -> Vec<&'a str> {
        match prefs.keys.get(&self.action.name()) {
            Some(rebound) => rebound.iter().map(String::as_str).collect(),
            None => self.keys.split(' ').collect(),
        }
    }

    pub fn shown_keys(&self, prefs: &Preferences) -> String {
        self.keys(prefs).into_iter().map(names::shown).collect::<Vec<_>>().join("  ")
    }
}

impl Action {
    pub(super) fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.action == self)
    }

    /// Its first key, as the player is shown it.
    pub fn key(self, prefs: &Preferences) -> String {
        let first = self.binding().and_then(|binding| binding.keys(prefs).first().copied());
        first.map(names::shown).unwrap_or_default()
    }

    pub(super) fn changes_context(self) -> bool {
        matches!(
            self,
            Self::Back
                | Self::Quit
                | Self::Help
                | Self::Settings
                | Self::OpenExperiment
                | Self::Edit
                | Self::Undo
                | Self::Redo
                | Self::NewMaze
                | Self::Confirm
                | Self::Retry
                | Self::Hint
                | Self::ShowPossible
                | Self::Review
                | Self::WatchPerfect
        )
    }

    /// Whether holding its key does it again. In a hunt each step is a decision, so it does not.
    fn repeats_on(self, screen: Screen) -> bool {
        use Action::*;
        match self {
            Walk(_) => screen != Hunt,
            Nudge(_) | StepOn | StepBack | Thinner | Denser | Faster | Slower | ZoomIn
            | ZoomOut => true,
            _ => false,
        }
    }
}

pub fn action_for(
    stroke: &Stroke,
    screen: Screen,
    in_dialog: bool,
    prefs: &Preferences,
) -> Option<Action> {
    let bound_to = |name: &str| {
        let works = |binding: &&Binding| {
            binding.screens.is_empty() || (!in_dialog && binding.screens.contains(&screen))
        };
        let binding =
            BINDINGS.iter().filter(works).find(|binding| binding.keys(prefs).contains(&name));
        binding.map(|binding| binding.action)
    };
    let is_invalid = stroke.is_bare_letter() && ON_FOOT.contains(&screen) && !in_dialog;
    let action =
        stroke.position.as_deref().and_then(bound_to).or_else(|| bound_to(&stroke.printed));
    action
        .or(is_invalid.then_some(Action::OtherLetter))
        .filter(|action| !stroke.is_repeat || action.repeats_on(screen))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_id_still_names_a_binding_with_its_default_keys() {
        for line in include_str!("../../../tests/data/key-ids.txt").lines() {
            let (id, keys) = line.split_once(' ').unwrap();
            let binding = BINDINGS.iter().find(|binding| binding.action.name() == id);
            assert_eq!(binding.map(|binding| binding.keys), Some(keys), "{id}");
        }
    }

    #[test]
    fn no_key_means_two_things_and_no_shortcut_on_foot_is_a_bare_letter() {
        let prefs = Preferences::default();
        for screen in [Menu, Hunt, Maze, Experiment, Levels, Heist] {
            let mut seen = std::collections::HashSet::new();
            for binding in BINDINGS.iter().filter(|binding| binding.works_on(screen)) {
                for key in binding.keys(&prefs) {
                    assert!(seen.insert(key), "{key} twice on {screen:?}");
                    let is_letter = key.len() == 1 && key.chars().all(char::is_alphabetic);
                    assert!(!(is_letter && ON_FOOT.contains(&screen)) || "nsewq".contains(key));
                }
            }
        }
    }
}
