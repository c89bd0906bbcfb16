//! Which keys ask for which actions. The help and the list in Settings are made from this table.

use super::{
    actions::{
        Action::{
            App, Blackout, Classroom, Epilogue, Experiment, Hunt, Levels, Maze, Room, RoomEditor,
            RoomMap, Title,
        },
        *,
    },
    key_names::{self, KeyPress},
};
use crate::{
    rules::{
        grid::Direction::{self, East, North, South, West},
        heist::Tile,
    },
    saves::Preferences,
    window::screen::Screen,
};

/// One row of the table: some keys, and the action that they ask for on each screen.
#[derive(Debug, PartialEq, Eq)]
pub struct Binding {
    /// The heading that the binding is listed under.
    pub group: &'static str,
    /// The settings file stores a player's own keys under this id, so it must never change.
    pub(super) id: &'static str,
    /// The names of the default keys, separated by spaces.
    default_keys: &'static str,
    pub meaning: &'static str,
    /// What the keys do. There is at most one action for each screen.
    pub actions: &'static [Action],
}

const fn bind(
    group: &'static str,
    id: &'static str,
    default_keys: &'static str,
    meaning: &'static str,
    actions: &'static [Action],
) -> Binding {
    Binding { group, id, default_keys, meaning, actions }
}

const fn walk(direction: Direction) -> [Action; 3] {
    [
        Hunt(HuntAction::Walk(direction)),
        Room(RoomAction::Walk(direction)),
        Blackout(BlackoutAction::Walk(direction)),
    ]
}

const fn arrow(direction: Direction) -> [Action; 6] {
    [
        RoomEditor(RoomEditorAction::Arrow(direction)),
        Title(TitleAction::Select(direction)),
        Maze(MazeAction::Arrow(direction)),
        Classroom(ClassroomAction::Select(direction)),
        RoomMap(RoomMapAction::Select(direction)),
        Levels(LevelsAction::Select(direction)),
    ]
}

const fn choose(tile: Tile) -> [Action; 1] {
    [RoomEditor(RoomEditorAction::Choose(tile))]
}

/// Each row is a group, an id, the default keys, the meaning shown to the player, and the actions.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind("On foot", "Walk(North)", "n Up", "Step north", &walk(North)),
    bind("On foot", "Walk(South)", "s Down", "Step south", &walk(South)),
    bind("On foot", "Walk(East)", "e Right", "Step east", &walk(East)),
    bind("On foot", "Walk(West)", "w Left", "Step west", &walk(West)),
    bind("On foot", "Wait", "Space .", "Wait a turn", &[Room(RoomAction::Wait)]),
    bind("On foot", "Crumb", "1", "Drop a crumb", &[Blackout(BlackoutAction::Crumb)]),
    bind("On foot", "Pick", "2", "Raise the pick, to break a wall", &[Blackout(BlackoutAction::Pick)]),
    bind("Arrows", "Nudge(North)", "Up", "Choose or move up", &arrow(North)),
    bind("Arrows", "Nudge(South)", "Down", "Choose or move down", &arrow(South)),
    bind("Arrows", "Nudge(West)", "Left", "Choose or move left", &arrow(West)),
    bind("Arrows", "Nudge(East)", "Right", "Choose or move right", &arrow(East)),
    bind("Playing", "Confirm", "Enter", "Choose, or continue", &[Title(TitleAction::Play), Hunt(HuntAction::PlayAgain), Classroom(ClassroomAction::Watch), RoomMap(RoomMapAction::Play), Room(RoomAction::Continue), Epilogue(EpilogueAction::ToTheMap), Levels(LevelsAction::Play), Blackout(BlackoutAction::Continue)]),
    bind("Playing", "UndoTurn", "u Backspace Ctrl+z", "Undo", &[Room(RoomAction::Undo), RoomEditor(RoomEditorAction::Undo)]),
    bind("Playing", "RedoTurn", "y Ctrl+y", "Redo", &[Room(RoomAction::Redo), RoomEditor(RoomEditorAction::Redo)]),
    bind("Playing", "RestartRoom", "r Ctrl+r", "Start the room again", &[Room(RoomAction::Restart)]),
    bind("Playing", "RoomHint", "h 4", "Get a hint", &[Room(RoomAction::Hint)]),
    bind("Playing", "TurnPage", "p", "Go to Blackout, and back", &[RoomMap(RoomMapAction::Blackout), Levels(LevelsAction::TurnPage), Epilogue(EpilogueAction::Blackout)]),
    bind("Playing", "ShowChapters", "c", "The chapters", &[RoomMap(RoomMapAction::Show(RoomPage::Chapters))]),
    bind("Playing", "ShowDays", "d", "The daily rooms", &[RoomMap(RoomMapAction::Show(RoomPage::Days))]),
    bind("Playing", "OwnRoom", "o", "Your own shelf", &[RoomMap(RoomMapAction::Show(RoomPage::Shelf))]),
    bind("Playing", "Retry", "Ctrl+r", "Start again", &[Blackout(BlackoutAction::Retry)]),
    bind("Playing", "NewHunt", "Ctrl+n", "New hunt", &[Hunt(HuntAction::NewHunt)]),
    bind("Playing", "NextBoard", "Ctrl+b", "New hunt on the next board", &[Hunt(HuntAction::NextBoard)]),
    bind("Playing", "Daily", "Ctrl+d", "Play today's game", &[Title(TitleAction::DailyRoom), Hunt(HuntAction::Daily), RoomMap(RoomMapAction::Daily), Room(RoomAction::Daily), Epilogue(EpilogueAction::DailyRoom), Levels(LevelsAction::Daily), Blackout(BlackoutAction::Daily)]),
    bind("Playing", "Resume", "r", "Resume the unfinished heist", &[Levels(LevelsAction::Resume)]),
    bind("Playing", "CustomHeist", "c", "Play a custom heist", &[Levels(LevelsAction::Custom)]),
    bind("Playing", "StartOrCancel", "Space Enter", "Start or cancel", &[Experiment(ExperimentAction::StartOrCancel)]),
    bind("Your rooms", "MakeRoom", "m", "Open the editor", &[RoomMap(RoomMapAction::Make)]),
    bind("Your rooms", "EditRoom", "Ctrl+e", "Edit a copy of this room", &[RoomMap(RoomMapAction::Edit), Room(RoomAction::Edit)]),
    bind("Your rooms", "TryRoom", "t", "Switch between editing and trying", &[RoomEditor(RoomEditorAction::Try), Room(RoomAction::BackToEditor)]),
    bind("Your rooms", "NameRoom", "n", "Type its name", &[RoomMap(RoomMapAction::Rename), RoomEditor(RoomEditorAction::Rename)]),
    bind("Your rooms", "NewRoom", "Ctrl+n", "Begin a blank room", &[RoomEditor(RoomEditorAction::New)]),
    bind("Your rooms", "KeepRoom", "Ctrl+s", "Keep it on your shelf", &[RoomEditor(RoomEditorAction::Keep)]),
    bind("Your rooms", "CopyRoom", "Ctrl+c", "Copy the room, or today's result", &[RoomMap(RoomMapAction::Copy), Room(RoomAction::Copy), RoomEditor(RoomEditorAction::Copy)]),
    bind("Your rooms", "RemoveRoom", "Delete", "Take it off the shelf", &[RoomMap(RoomMapAction::Remove)]),
    bind("Your rooms", "PutBackRoom", "u Ctrl+z", "Put it back on the shelf", &[RoomMap(RoomMapAction::PutBack)]),
    bind("Tiles", "PaintTile", "Space Enter", "Paint at the cursor, or erase", &[RoomEditor(RoomEditorAction::Paint)]),
    bind("Tiles", "EraseTile", "Delete", "Leave bare floor", &[RoomEditor(RoomEditorAction::Erase)]),
    bind("Tiles", "Tile(Wall)", "1", "Wall", &choose(Tile::Wall)),
    bind("Tiles", "Tile(Floor)", "2", "Floor", &choose(Tile::Floor)),
    bind("Tiles", "Tile(Start)", "3", "Your start", &choose(Tile::Start)),
    bind("Tiles", "Tile(Gold)", "4", "A pot of gold", &choose(Tile::Gold)),
    bind("Tiles", "Tile(Mouse)", "5", "A mouse", &choose(Tile::Mouse)),
    bind("Tiles", "Tile(Cheese)", "6", "Cheese", &choose(Tile::Cheese)),
    bind("Tiles", "Tile(Latch)", "7", "A latch", &choose(Tile::Latch)),
    bind("Tiles", "Tile(Gate)", "8", "A gate", &choose(Tile::Gate)),
    bind("Aids", "ShowPossible", "3", "Show where the gold can be", &[Hunt(HuntAction::ShowCandidates), Blackout(BlackoutAction::ShowCandidates)]),
    bind("Aids", "Hint", "4", "A hint", &[Hunt(HuntAction::Hint)]),
    bind("Aids", "Demo", "6", "Watch the bot win", &[Blackout(BlackoutAction::WatchBot)]),
    bind("After a win", "Review", "5", "Rate each move", &[Hunt(HuntAction::Review)]),
    bind("After a win", "WatchPerfect", "6", "Watch the coach, who is best on average", &[Hunt(HuntAction::WatchPerfectPlay)]),
    bind("After a win", "CopyResult", "Ctrl+c", "Copy the result", &[Title(TitleAction::CopyResult), Hunt(HuntAction::CopyResult), Blackout(BlackoutAction::CopyResult)]),
    bind("The run", "PlayPause", "Space", "Play or pause", &[Maze(MazeAction::PlayPause)]),
    bind("The run", "StepOn", ".", "Take one step", &[Maze(MazeAction::StepForward)]),
    bind("The run", "StepBack", ",", "Take one step back", &[Maze(MazeAction::StepBack)]),
    bind("The run", "SkipToEnd", "End", "Skip to the end", &[Maze(MazeAction::SkipToEnd)]),
    bind("The run", "RunAgain", "r", "Run again", &[Maze(MazeAction::RunAgain)]),
    bind("The run", "Faster", "+ =", "Shorten the delay", &[Maze(MazeAction::Faster)]),
    bind("The run", "Slower", "-", "Lengthen the delay", &[Maze(MazeAction::Slower)]),
    bind("The run", "NextBrain", "b", "Next brain or search", &[Maze(MazeAction::NextBrain), Classroom(ClassroomAction::NextMethod)]),
    bind("The run", "Race", "a", "Race or compare them all", &[Maze(MazeAction::Race)]),
    bind("The run", "Join", "j", "Join or leave the race", &[Maze(MazeAction::JoinRace)]),
    bind("Searches", "Search", "m", "Switch between mice and searches", &[Maze(MazeAction::Search)]),
    bind("Searches", "AddBoard", "Insert", "Add a board", &[Maze(MazeAction::AddBoard)]),
    bind("Searches", "Diagonals", "z", "Allow or forbid diagonal steps", &[Maze(MazeAction::Diagonals)]),
    bind("Practice", "Practise", "y", "You pick each next cell", &[Maze(MazeAction::Practise), Classroom(ClassroomAction::PractiseLesson)]),
    bind("Practice", "HideNumbers", "u", "Hide the numbers, or show them", &[Maze(MazeAction::HideNumbers)]),
    bind("Practice", "PractiseFresh", "n", "Practise on a fresh maze", &[Classroom(ClassroomAction::PractiseFresh)]),
    bind("Your program", "ChooseProgram", "p", "Type its command", &[Maze(MazeAction::ChooseProgram), Classroom(ClassroomAction::OpenProgram)]),
    bind("Your program", "RunProgram", "F5", "Run that command", &[Maze(MazeAction::RunProgram)]),
    bind("Your program", "StopProgram", "F6", "Stop it", &[Maze(MazeAction::StopProgram)]),
    bind("Your program", "GoToMistake", "w", "Go to a search's first mistake", &[Maze(MazeAction::GoToMistake)]),
    bind("Your program", "ResetProgram", "Home", "Press Reset, for an mms program", &[Maze(MazeAction::ResetProgram)]),
    bind("The maze", "ContestMaze", "k", "Next contest maze", &[Maze(MazeAction::NextContestMaze)]),
    bind("The maze", "NextLesson", "t", "Next lesson", &[Maze(MazeAction::NextLesson)]),
    bind("The maze", "NewMaze", "n", "Make a new maze", &[Maze(MazeAction::NewMaze)]),
    bind("The maze", "NextSeed", "s", "Next seed", &[Maze(MazeAction::NextSeed)]),
    bind("The maze", "Thinner", "[", "Lower the density", &[Maze(MazeAction::LowerDensity)]),
    bind("The maze", "Denser", "]", "Raise the density", &[Maze(MazeAction::RaiseDensity)]),
    bind("The maze", "LessMud", "9", "Less mud", &[Maze(MazeAction::LessMud)]),
    bind("The maze", "MoreMud", "0", "More mud", &[Maze(MazeAction::MoreMud)]),
    bind("The maze", "Larger", "Ctrl+PageUp", "Make the maze larger", &[Maze(MazeAction::Larger)]),
    bind("The maze", "Smaller", "Ctrl+PageDown", "Make the maze smaller", &[Maze(MazeAction::Smaller)]),
    bind("The maze", "NextLayout", "l", "Next layout", &[Maze(MazeAction::NextLayout)]),
    bind("The view", "ShowKnown", "1", "Only what the mouse knows", &[Maze(MazeAction::ShowKnown)]),
    bind("The view", "ShowMind", "2", "The mouse's plan", &[Maze(MazeAction::ShowPlan)]),
    bind("The view", "ShowHeat", "3", "Heat map of visits", &[Maze(MazeAction::ShowHeat)]),
    bind("The view", "ShowShortest", "4", "A shortest way", &[Maze(MazeAction::ShowShortest)]),
    bind("The view", "ZoomIn", "i", "Zoom in", &[Maze(MazeAction::ZoomIn)]),
    bind("The view", "ZoomOut", "o", "Zoom out", &[Maze(MazeAction::ZoomOut)]),
    bind("The view", "Refit", "f", "Fit to the window", &[Maze(MazeAction::Fit)]),
    bind("The view", "Follow", "c", "Follow the mouse", &[Maze(MazeAction::Follow)]),
    bind("Drawing", "Edit", "d", "Start or stop drawing", &[Maze(MazeAction::Edit)]),
    bind("Drawing", "Paint", "Enter", "Paint or pick at the cursor", &[Maze(MazeAction::Paint)]),
    bind("Drawing", "NextBrush", "v", "Change the brush", &[Maze(MazeAction::NextBrush)]),
    bind("Drawing", "PlaceStart", "h", "Put the start here", &[Maze(MazeAction::PlaceStart)]),
    bind("Drawing", "PlaceCheese", "g", "Put the cheese here", &[Maze(MazeAction::PlaceCheese)]),
    bind("Drawing", "ClearWalls", "Delete", "Clear the walls", &[Maze(MazeAction::ClearWalls)]),
    bind("Drawing", "Undo", "Ctrl+z", "Undo", &[Maze(MazeAction::Undo)]),
    bind("Drawing", "Redo", "Ctrl+y", "Redo", &[Maze(MazeAction::Redo)]),
    bind("Files", "OpenFile", "Ctrl+o", "Open a maze file", &[Maze(MazeAction::OpenFile)]),
    bind("Files", "Paste", "Ctrl+v", "Paste a maze, room or command", &[Title(TitleAction::Paste), RoomEditor(RoomEditorAction::Paste), Maze(MazeAction::Paste), RoomMap(RoomMapAction::Paste), Room(RoomAction::Paste)]),
    bind("Files", "CopyMaze", "Ctrl+c", "Copy the maze as text", &[Maze(MazeAction::Copy)]),
    bind("Files", "SaveText", "Ctrl+s", "Save the maze as text", &[Maze(MazeAction::SaveText)]),
    bind("Files", "SavePng", "Ctrl+p", "Save a picture", &[Maze(MazeAction::SavePicture)]),
    bind("Files", "Print", "Ctrl+t", "Save it for printing", &[Maze(MazeAction::Print), Classroom(ClassroomAction::OpenPrinting)]),
    bind("Files", "SaveSheets", "Ctrl+s", "Save tracing sheets", &[Classroom(ClassroomAction::SaveSheets)]),
    bind("Files", "SaveKey", "Ctrl+k", "Save the sheets' answers", &[Classroom(ClassroomAction::SaveKey)]),
    bind("Files", "CopyCommand", "Ctrl+l", "Copy the command line", &[Maze(MazeAction::CopyCommand)]),
    bind("Files", "PlotsSvg", "Ctrl+g", "Save the plots as SVG", &[Experiment(ExperimentAction::SaveSvg)]),
    bind("Files", "PlotsPng", "Ctrl+p", "Save the plots as PNG", &[Experiment(ExperimentAction::SavePng)]),
    bind("Files", "UpperSlide", "1", "Save the upper plot as a slide", &[Experiment(ExperimentAction::SaveSlide(0))]),
    bind("Files", "LowerSlide", "2", "Save the lower plot as a slide", &[Experiment(ExperimentAction::SaveSlide(1))]),
    bind("Files", "ExportCsv", "Ctrl+s", "Save the figures as CSV", &[Experiment(ExperimentAction::SaveCsv)]),
    bind("A clicker", "ClickerForward", "PageDown", "Step, or go to the next lesson", &[Maze(MazeAction::ClickerForward)]),
    bind("A clicker", "ClickerBack", "PageUp", "Step back", &[Maze(MazeAction::ClickerBack)]),
    bind("The window", "OpenClassroom", "c", "Open the classroom", &[Title(TitleAction::OpenClassroom)]),
    bind("The window", "OpenExperiment", "x", "Open the experiment", &[Title(TitleAction::OpenExperiment), Maze(MazeAction::OpenExperiment), Classroom(ClassroomAction::OpenExperiment)]),
    bind("The window", "Back", "Esc", "Go back", &[App(AppAction::Back)]),
    bind("The window", "Help", "F1", "Rules and keys", &[App(AppAction::Help)]),
    bind("The window", "Settings", "F2", "Settings", &[App(AppAction::Settings)]),
    bind("The window", "Mute", "F3", "Turn the sound off or on", &[App(AppAction::Mute)]),
    bind("The window", "HidePanel", "F4", "Projector: hide the panel", &[App(AppAction::HidePanel)]),
    bind("The window", "FullScreen", "F11", "Full screen", &[App(AppAction::FullScreen)]),
    bind("The window", "Quit", "q", "Quit", &[App(AppAction::Quit)]),
];

impl Binding {
    pub fn action_on(&self, screen: Screen) -> Option<Action> {
        let works_here = |action: &Action| action.screen().is_none_or(|own| own == screen);
        self.actions.iter().copied().find(works_here)
    }

    pub fn works_on(&self, screen: Screen) -> bool {
        self.action_on(screen).is_some()
    }

    /// The names of the player's own keys for this binding, or else of the default keys.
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

/// Keys that are shown under one name, until the player rebinds one of them.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyGroup {
    Arrows,
    Tiles,
}

impl KeyGroup {
    pub fn shown_keys(self, prefs: &Preferences) -> String {
        let (group, name) = match self {
            Self::Arrows => ("Arrows", "Arrows"),
            Self::Tiles => ("Tiles", "1-8"),
        };
        let bindings = || BINDINGS.iter().filter(|binding| binding.group == group);
        if bindings().all(|binding| binding.keys(prefs).join(" ") == binding.default_keys) {
            return name.to_owned();
        }
        bindings().map(|binding| binding.shown_keys(prefs)).collect::<Vec<_>>().join(" ")
    }
}

impl Action {
    pub fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.actions.contains(&self))
    }

    /// The first key that is bound to this action, as the player is shown it.
    pub fn key(self, prefs: &Preferences) -> String {
        let first = self.binding().and_then(|binding| binding.keys(prefs).first().copied());
        first.map(key_names::shown).unwrap_or_default()
    }
}

/// The action that `press` asks for. Gold Hunt and Blackout answer an unbound letter too.
pub fn action_for(press: &KeyPress, screen: Screen, prefs: &Preferences) -> Option<Action> {
    let bound_to = |name: &str| {
        let mut with_key = BINDINGS.iter().filter(|binding| binding.keys(prefs).contains(&name));
        with_key.find_map(|binding| binding.action_on(screen))
    };
    press.names().find_map(bound_to).or(match screen {
        Screen::Hunt if press.is_bare_letter() => Some(Hunt(HuntAction::InvalidKey)),
        Screen::Blackout if press.is_bare_letter() => Some(Blackout(BlackoutAction::InvalidKey)),
        _ => None,
    })
}

/// Reads `press` as one of the walking keys, for a player who has joined a race in Mouse Maze.
pub fn step_for(press: &KeyPress, prefs: &Preferences) -> Option<Action> {
    match action_for(press, Screen::Hunt, prefs)? {
        Hunt(HuntAction::Walk(direction)) => Some(Maze(MazeAction::Arrow(direction))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;
    use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};

    use super::*;

    const ON_A_MAC: bool = true;

    fn default_keys_on(screen: Screen) -> impl Iterator<Item = &'static str> {
        let bindings = BINDINGS.iter().filter(move |binding| binding.works_on(screen));
        bindings.flat_map(|binding| binding.default_keys.split(' '))
    }

    /// The test of random input takes its keys from the same file, so none may be left out.
    #[test]
    fn every_binding_has_the_id_and_the_default_keys_that_are_pinned() {
        let pinned: BTreeSet<_> = include_str!("../../../tests/data/key-ids.txt").lines().collect();
        let lines: Vec<_> = BINDINGS
            .iter()
            .map(|binding| format!("{} {}", binding.id, binding.default_keys))
            .collect();
        assert_eq!(pinned, lines.iter().map(String::as_str).collect());
    }

    #[test]
    fn no_key_means_two_things_on_one_screen() {
        for &screen in Screen::VARIANTS {
            let mut seen = BTreeSet::new();
            for key in default_keys_on(screen) {
                assert!(seen.insert(key), "{key} twice on {screen:?}");
            }
        }
    }

    #[test]
    fn the_only_letters_in_hunt_and_blackout_are_the_steps_and_quit() {
        for key in [Screen::Hunt, Screen::Blackout].into_iter().flat_map(default_keys_on) {
            let is_letter = key.len() == 1 && key.chars().all(char::is_alphabetic);
            assert!(!is_letter || "nsewq".contains(key));
        }
    }

    #[test]
    fn keys_work_on_other_peoples_keyboards() {
        use KeyCode::*;
        let (none, ctrl, alt) =
            (ModifiersState::empty(), ModifiersState::CONTROL, ModifiersState::ALT);
        let cases: [(_, _, _, Action); 9] = [
            ("ц", KeyW, none, HuntAction::Walk(West).into()),
            ("я", KeyZ, ctrl, MazeAction::Undo.into()),
            ("х", BracketLeft, none, MazeAction::LowerDensity.into()),
            ("ν", KeyN, none, BlackoutAction::Walk(North).into()),
            (";", KeyQ, none, AppAction::Quit.into()),
            // French: letters go by their print, and digits need no Shift.
            ("w", KeyZ, none, HuntAction::Walk(West).into()),
            ("é", Digit2, none, BlackoutAction::Pick.into()),
            ("-", Digit6, none, MazeAction::Slower.into()),
            // Option on a German Mac.
            ("]", Digit6, alt, MazeAction::RaiseDensity.into()),
        ];
        for (text, code, modifiers, action) in cases {
            let key = Key::Character(text.into());
            let press = KeyPress::new(&key, Some(code), modifiers, ON_A_MAC).unwrap();
            let screen = action.screen().unwrap_or(Screen::Title);
            assert_eq!(action_for(&press, screen, &Default::default()), Some(action), "{text}");
        }
    }

    #[test]
    fn alt_is_left_to_the_desktop_except_on_a_mac() {
        let key = Key::Character("n".into());
        assert!(KeyPress::new(&key, Some(KeyCode::KeyN), ModifiersState::ALT, !ON_A_MAC).is_none());
    }

    #[test]
    fn backspace_stands_in_for_delete() {
        let press =
            KeyPress::new(&NamedKey::Backspace.into(), None, ModifiersState::empty(), ON_A_MAC);
        let action = action_for(&press.unwrap(), Screen::Maze, &Default::default());
        assert_eq!(action, Some(MazeAction::ClearWalls.into()));
    }
}
