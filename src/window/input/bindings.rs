//! Which keys ask for which actions. The help and the list in Settings are made from this table.

use super::{
    actions::{Action::*, *},
    key_names::{self, KeyPress},
};
use crate::{
    rules::grid::Direction::{self, *},
    store::saves::Preferences,
    window::screen::Screen,
};

#[derive(Debug, PartialEq, Eq)]
pub struct Binding {
    /// A player's own keys are stored under this, so it never changes.
    pub(super) id: &'static str,
    /// Their names, a space apart.
    default_keys: &'static str,
    pub meaning: &'static str,
    /// At most one for each screen.
    pub actions: &'static [Action],
}

const fn bind(
    id: &'static str,
    default_keys: &'static str,
    meaning: &'static str,
    actions: &'static [Action],
) -> Binding {
    Binding { id, default_keys, meaning, actions }
}

const fn walk(direction: Direction) -> [Action; 2] {
    [Hunt(HuntAction::Walk(direction)), Heist(HeistAction::Walk(direction))]
}

const fn arrow(direction: Direction) -> [Action; 3] {
    [
        Title(TitleAction::Select(direction)),
        Maze(MazeAction::Arrow(direction)),
        Levels(LevelsAction::Select(direction)),
    ]
}

#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind("Walk(North)", "n Up", "Step north", &walk(North)),
    bind("Walk(South)", "s Down", "Step south", &walk(South)),
    bind("Walk(East)", "e Right", "Step east", &walk(East)),
    bind("Walk(West)", "w Left", "Step west", &walk(West)),
    bind("Confirm", "Enter", "Choose, or play again", &[Title(TitleAction::Play), Hunt(HuntAction::PlayAgain), Levels(LevelsAction::Play), Heist(HeistAction::Continue)]),
    bind("NewHunt", "Ctrl+n", "Start a new hunt", &[Hunt(HuntAction::NewHunt)]),
    bind("NextBoard", "Ctrl+b", "Start a hunt on the next board", &[Hunt(HuntAction::NextBoard)]),
    bind("Daily", "Ctrl+d", "Play today's game, the same for all", &[Hunt(HuntAction::Daily), Levels(LevelsAction::Daily), Heist(HeistAction::Daily)]),
    bind("ShowPossible", "3", "Aid: show where the gold can be", &[Hunt(HuntAction::ShowCandidates), Heist(HeistAction::ShowCandidates)]),
    bind("Hint", "4", "Aid: the best move, and why", &[Hunt(HuntAction::Hint)]),
    bind("Review", "5", "After a win: rate each move", &[Hunt(HuntAction::Review)]),
    bind("WatchPerfect", "6", "After a win: watch perfect play", &[Hunt(HuntAction::WatchPerfectPlay)]),
    bind("CopyResult", "Ctrl+c", "After a win: copy the result", &[Hunt(HuntAction::CopyResult), Heist(HeistAction::CopyResult)]),
    bind("Crumb", "1", "Drop a crumb", &[Heist(HeistAction::Crumb)]),
    bind("Pick", "2", "Take up the pick, then give a direction", &[Heist(HeistAction::Pick)]),
    bind("Retry", "Ctrl+r", "Start this heist again", &[Heist(HeistAction::Retry)]),
    bind("Demo", "6", "Watch the bot win this heist", &[Heist(HeistAction::WatchBot)]),
    bind("Resume", "r", "Carry on with the unfinished heist", &[Levels(LevelsAction::Resume)]),
    bind("CustomHeist", "c", "Play a custom heist", &[Levels(LevelsAction::Custom)]),
    bind("PlayPause", "Space", "Play or pause", &[Maze(MazeAction::PlayPause)]),
    bind("StepOn", ".", "Take one step", &[Maze(MazeAction::StepForward)]),
    bind("StepBack", ",", "Take one step back", &[Maze(MazeAction::StepBack)]),
    bind("SkipToEnd", "End", "Skip to the end", &[Maze(MazeAction::SkipToEnd)]),
    bind("RunAgain", "r", "Run again in the same maze", &[Maze(MazeAction::RunAgain)]),
    bind("NewMaze", "n", "Make a new maze", &[Maze(MazeAction::NewMaze)]),
    bind("NextSeed", "s", "Next seed", &[Maze(MazeAction::NextSeed)]),
    bind("Thinner", "[", "Lower the density", &[Maze(MazeAction::LowerDensity)]),
    bind("Denser", "]", "Raise the density", &[Maze(MazeAction::RaiseDensity)]),
    bind("Faster", "+ =", "Shorten the delay", &[Maze(MazeAction::Faster)]),
    bind("Slower", "-", "Lengthen the delay", &[Maze(MazeAction::Slower)]),
    bind("Larger", "PageUp", "Larger maze", &[Maze(MazeAction::Larger)]),
    bind("Smaller", "PageDown", "Smaller maze", &[Maze(MazeAction::Smaller)]),
    bind("NextLayout", "l", "Next layout", &[Maze(MazeAction::NextLayout)]),
    bind("NextBrain", "b", "Next brain", &[Maze(MazeAction::NextBrain)]),
    bind("ShowKnown", "1", "Darken what the mouse does not know", &[Maze(MazeAction::ShowKnown)]),
    bind("ShowMind", "2", "Show what it has in mind", &[Maze(MazeAction::ShowPlan)]),
    bind("ShowHeat", "3", "Show how often it has been where", &[Maze(MazeAction::ShowHeat)]),
    bind("ShowShortest", "4", "Show a shortest way", &[Maze(MazeAction::ShowShortest)]),
    bind("ZoomIn", "i", "Zoom in", &[Maze(MazeAction::ZoomIn)]),
    bind("ZoomOut", "o", "Zoom out", &[Maze(MazeAction::ZoomOut)]),
    bind("Refit", "f", "Fit the maze to the window", &[Maze(MazeAction::Fit)]),
    bind("Follow", "c", "Let the camera follow the mouse", &[Maze(MazeAction::Follow)]),
    bind("Race", "a", "Race all the brains, or just one", &[Maze(MazeAction::Race)]),
    bind("Join", "j", "Join the race yourself", &[Maze(MazeAction::JoinRace)]),
    bind("Edit", "d", "Draw on the maze, or stop", &[Maze(MazeAction::Edit)]),
    bind("Paint", "Enter", "Drawing: paint or erase at the cursor", &[Maze(MazeAction::ToggleWall)]),
    bind("PlaceStart", "h", "Drawing: put the start here", &[Maze(MazeAction::PlaceStart)]),
    bind("PlaceCheese", "g", "Drawing: put the cheese here", &[Maze(MazeAction::PlaceCheese)]),
    bind("ClearWalls", "Delete", "Drawing: clear the walls", &[Maze(MazeAction::ClearWalls)]),
    bind("Undo", "Ctrl+z", "Undo", &[Maze(MazeAction::Undo)]),
    bind("Redo", "Ctrl+y", "Redo", &[Maze(MazeAction::Redo)]),
    bind("OpenFile", "Ctrl+o", "Open a maze file", &[Maze(MazeAction::OpenFile)]),
    bind("Paste", "Ctrl+v", "Paste a maze", &[Maze(MazeAction::Paste)]),
    bind("CopyMaze", "Ctrl+c", "Copy the maze as text", &[Maze(MazeAction::Copy)]),
    bind("SaveText", "Ctrl+s", "Save the maze as text", &[Maze(MazeAction::SaveText)]),
    bind("SavePng", "Ctrl+p", "Save a picture with the trail", &[Maze(MazeAction::SavePicture)]),
    bind("Nudge(North)", "Up", "Move up", &arrow(North)),
    bind("Nudge(South)", "Down", "Move down", &arrow(South)),
    bind("Nudge(West)", "Left", "Move left", &arrow(West)),
    bind("Nudge(East)", "Right", "Move right", &arrow(East)),
    bind("OpenExperiment", "x", "Open the experiment", &[Title(TitleAction::OpenExperiment), Maze(MazeAction::OpenExperiment)]),
    bind("StartOrCancel", "Space Enter", "Start or cancel the experiment", &[Experiment(ExperimentAction::StartOrCancel)]),
    bind("ExportCsv", "Ctrl+s", "Save the figures as CSV", &[Experiment(ExperimentAction::SaveCsv)]),
    bind("Back", "Esc", "Go back", &[App(AppAction::Back)]),
    bind("Help", "F1", "Rules and keys", &[App(AppAction::Help)]),
    bind("Settings", "F2", "Settings", &[App(AppAction::Settings)]),
    bind("Mute", "F3", "Mute, or sound again", &[App(AppAction::Mute)]),
    bind("FullScreen", "F11", "Full screen", &[App(AppAction::FullScreen)]),
    bind("Quit", "q", "Quit", &[App(AppAction::Quit)]),
];

impl Binding {
    pub fn action_on(&self, screen: Screen) -> Option<Action> {
        let works_here = |action: &Action| action.screen().is_none_or(|own| own == screen);
        self.actions.iter().copied().find(works_here)
    }

    pub fn works_on(&self, screen: Screen) -> bool {
        self.action_on(screen).is_some()
    }

    /// The names of the keys in force.
    pub fn keys<'a>(&self, prefs: &'a Preferences) -> Vec<&'a str> {
        match prefs.keys.get(self.id) {
            Some(rebound) => rebound.iter().map(String::as_str).collect(),
            None => self.default_keys.split(' ').collect(),
        }
    }

    pub fn shown_keys(&self, prefs: &Preferences) -> String {
        self.keys(prefs).into_iter().map(key_names::shown).collect::<Vec<_>>().join("  ")
    }
}

impl Action {
    pub fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.actions.contains(&self))
    }

    /// Its first key, as the player is shown it.
    pub fn key(self, prefs: &Preferences) -> String {
        let first = self.binding().and_then(|binding| binding.keys(prefs).first().copied());
        first.map(key_names::shown).unwrap_or_default()
    }
}

pub fn action_for(press: &KeyPress, screen: Screen, prefs: &Preferences) -> Option<Action> {
    let bound_to = |name: &str| {
        let mut with_key = BINDINGS.iter().filter(|binding| binding.keys(prefs).contains(&name));
        with_key.find_map(|binding| binding.action_on(screen))
    };
    press.names().find_map(bound_to).or(match screen {
        Screen::Hunt if press.is_bare_letter() => Some(Hunt(HuntAction::InvalidKey)),
        Screen::Heist if press.is_bare_letter() => Some(Heist(HeistAction::InvalidKey)),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    const ON_FOOT: [Screen; 2] = [Screen::Hunt, Screen::Heist];

    #[test]
    fn every_released_id_still_names_a_binding_with_its_default_keys() {
        for line in include_str!("../../../tests/data/key-ids.txt").lines() {
            let (id, keys) = line.split_once(' ').unwrap();
            let binding = BINDINGS.iter().find(|binding| binding.id == id);
            assert_eq!(binding.map(|binding| binding.default_keys), Some(keys), "{id}");
        }
    }

    #[test]
    fn no_key_means_two_things_and_no_shortcut_on_foot_is_a_bare_letter() {
        let prefs = Preferences::default();
        for &screen in Screen::VARIANTS {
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
