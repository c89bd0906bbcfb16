//! Everything that a player can ask for with a key or a button. Each screen has its own enum of
//! actions, and `bindings.rs` gives each action its keys and a description.

use bevy::prelude::*;

use crate::{
    rules::{grid::Direction, heist::Tile},
    window::screen::Screen,
};

/// An action that was asked for, by a key or by a control on a panel.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct ActionEvent {
    pub action: Action,
    pub with_shift: bool,
    /// Whether the action comes from a held key that is repeating.
    pub is_repeat: bool,
}

impl From<Action> for ActionEvent {
    fn from(action: Action) -> Self {
        Self { action, with_shift: false, is_repeat: false }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    App(AppAction),
    Title(TitleAction),
    Hunt(HuntAction),
    Maze(MazeAction),
    Classroom(ClassroomAction),
    Experiment(ExperimentAction),
    RoomMap(RoomMapAction),
    Room(RoomAction),
    RoomEditor(RoomEditorAction),
    Epilogue(EpilogueAction),
    Levels(LevelsAction),
    Blackout(BlackoutAction),
}

/// These work on every screen, and over dialogs too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AppAction {
    Back,
    Quit,
    Help,
    Settings,
    FullScreen,
    HidePanel,
    Mute,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TitleAction {
    Select(Direction),
    Play,
    DailyRoom,
    CopyResult,
    Paste,
    OpenClassroom,
    OpenExperiment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HuntAction {
    Walk(Direction),
    /// A letter that is bound to nothing.
    InvalidKey,
    PlayAgain,
    NewHunt,
    NextBoard,
    Daily,
    ShowCandidates,
    Hint,
    Review,
    WatchPerfectPlay,
    CopyResult,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MazeAction {
    /// Moves a cursor, the player in a race, or else the camera.
    Arrow(Direction),
    PlayPause,
    StepForward,
    StepBack,
    /// A step, by the key that a presenter's clicker sends. After a lesson, it opens the next.
    ClickerForward,
    ClickerBack,
    SkipToEnd,
    RunAgain,
    NewMaze,
    NextSeed,
    LowerDensity,
    RaiseDensity,
    LessMud,
    MoreMud,
    Faster,
    Slower,
    Larger,
    Smaller,
    NextLayout,
    NextBrain,
    ShowKnown,
    ShowPlan,
    ShowHeat,
    ShowShortest,
    ZoomIn,
    ZoomOut,
    Fit,
    Follow,
    Race,
    JoinRace,
    Edit,
    Paint,
    NextBrush,
    PlaceStart,
    PlaceCheese,
    ClearWalls,
    Undo,
    Redo,
    OpenFile,
    Paste,
    Copy,
    SaveText,
    SavePicture,
    Print,
    CopyCommand,
    Search,
    Practise,
    HideNumbers,
    AddBoard,
    Diagonals,
    NextLesson,
    NextContestMaze,
    ChooseProgram,
    RunProgram,
    StopProgram,
    ResetProgram,
    GoToMistake,
    OpenExperiment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClassroomAction {
    Select(Direction),
    Watch,
    PractiseLesson,
    PractiseFresh,
    NextMethod,
    SaveSheets,
    SaveKey,
    OpenPrinting,
    OpenProgram,
    OpenExperiment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ExperimentAction {
    StartOrCancel,
    SaveCsv,
    SaveSvg,
    SavePng,
    /// Saves the plot with this index as a slide.
    SaveSlide(usize),
}

/// The actions of the map on which a Heist room is chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomMapAction {
    Select(Direction),
    Play,
    Show(RoomPage),
    Daily,
    Make,
    Edit,
    Copy,
    Paste,
    Rename,
    Remove,
    PutBack,
    Blackout,
}

/// A page of Heist's map: the campaign, the daily rooms, or the player's own rooms (the shelf).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum RoomPage {
    #[default]
    Chapters,
    Days,
    Shelf,
}

/// The actions of a Heist room that is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomAction {
    Walk(Direction),
    Wait,
    Undo,
    Redo,
    Restart,
    Hint,
    Continue,
    Daily,
    Edit,
    BackToEditor,
    /// Copies the result of a daily room that has just been won, and otherwise the room itself.
    Copy,
    Paste,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoomEditorAction {
    Arrow(Direction),
    Choose(Tile),
    Paint,
    Erase,
    Undo,
    Redo,
    New,
    Rename,
    Try,
    Keep,
    Copy,
    Paste,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EpilogueAction {
    ToTheMap,
    DailyRoom,
    Blackout,
}

/// The actions of the map on which a Blackout level is chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LevelsAction {
    Select(Direction),
    Play,
    Resume,
    Daily,
    Custom,
    /// Goes over to Heist's map.
    TurnPage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlackoutAction {
    Walk(Direction),
    /// A letter that is bound to nothing.
    InvalidKey,
    /// Drops a crumb, which delays the mouse.
    Crumb,
    /// Readies the pickaxe, which breaks a wall.
    Pick,
    ShowCandidates,
    Retry,
    WatchBot,
    Daily,
    Continue,
    CopyResult,
}

impl Action {
    /// The screen that the action belongs to, or `None` if it works everywhere.
    pub fn screen(self) -> Option<Screen> {
        match self {
            Self::App(_) => None,
            Self::Title(_) => Some(Screen::Title),
            Self::Hunt(_) => Some(Screen::Hunt),
            Self::Maze(_) => Some(Screen::Maze),
            Self::Classroom(_) => Some(Screen::Classroom),
            Self::Experiment(_) => Some(Screen::Experiment),
            Self::RoomMap(_) => Some(Screen::RoomMap),
            Self::Room(_) => Some(Screen::Room),
            Self::RoomEditor(_) => Some(Screen::RoomEditor),
            Self::Epilogue(_) => Some(Screen::Epilogue),
            Self::Levels(_) => Some(Screen::Levels),
            Self::Blackout(_) => Some(Screen::Blackout),
        }
    }

    /// Whether the action moves something a step north, east, south or west.
    fn is_directional(self) -> bool {
        matches!(
            self,
            Self::Title(TitleAction::Select(_))
                | Self::Hunt(HuntAction::Walk(_))
                | Self::Maze(MazeAction::Arrow(_))
                | Self::Classroom(ClassroomAction::Select(_))
                | Self::RoomMap(RoomMapAction::Select(_))
                | Self::Room(RoomAction::Walk(_))
                | Self::RoomEditor(RoomEditorAction::Arrow(_))
                | Self::Levels(LevelsAction::Select(_))
                | Self::Blackout(BlackoutAction::Walk(_))
        )
    }

    /// Whether the arrows should go to the game after this action, and not to a focused control.
    pub fn gives_arrows_to_the_game(self) -> bool {
        use MazeAction::{Edit, JoinRace, Practise};
        self.is_directional() || matches!(self, Self::Maze(JoinRace | Edit | Practise))
    }

    /// Whether the action may change what later keys mean, so that they must wait for a new frame.
    pub(super) fn changes_context(self) -> bool {
        match self {
            Self::App(_) | Self::Title(_) | Self::Levels(_) => true,
            Self::Classroom(_) | Self::RoomMap(_) | Self::Epilogue(_) => true,
            // `Continue` reads the game as it stood at the start of the frame.
            Self::Room(_) => true,
            Self::Hunt(_) | Self::Experiment(_) => false,
            Self::Maze(_) | Self::RoomEditor(_) => !self.repeats(),
            Self::Blackout(action) => action == BlackoutAction::Continue,
        }
    }

    /// Whether holding the action's key repeats the action.
    pub(super) fn repeats(self) -> bool {
        use MazeAction::{
            Faster, LessMud, LowerDensity, MoreMud, RaiseDensity, Slower, StepBack, StepForward,
            ZoomIn, ZoomOut,
        };
        match self {
            Self::Room(RoomAction::Undo | RoomAction::Redo) => true,
            // In these games each step is a decision, so a held key must not take more.
            Self::Hunt(_) | Self::Room(_) => false,
            Self::Maze(
                StepForward | StepBack | LowerDensity | RaiseDensity | LessMud | MoreMud | Faster
                | Slower | ZoomIn | ZoomOut,
            ) => true,
            other => other.is_directional(),
        }
    }
}

/// Whether any of the new actions is one of `wanted`. It reads them all, so none is seen twice.
pub fn any_action(actions: &mut MessageReader<ActionEvent>, wanted: &[Action]) -> bool {
    actions.read().filter(|event| wanted.contains(&event.action)).count() > 0
}

/// Lets a screen's own action be given wherever an [`Action`] is wanted.
macro_rules! into_action {
    ($($variant:ident($kind:ty)),+) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        }
    )+};
}

into_action!(App(AppAction), Title(TitleAction), Hunt(HuntAction), Maze(MazeAction));
into_action!(Experiment(ExperimentAction), Levels(LevelsAction), Blackout(BlackoutAction));
into_action!(Classroom(ClassroomAction), RoomEditor(RoomEditorAction));
into_action!(RoomMap(RoomMapAction), Room(RoomAction), Epilogue(EpilogueAction));
