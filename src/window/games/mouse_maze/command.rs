//! What keys, the pointer and the panel ask for. Each part of the game reads its own kind.

use crate::rules::mouse_maze::Command;
use crate::window::prelude::*;

#[derive(Message, Debug, Clone)]
pub enum MazeCommand {
    Session(Command),
    Playback(PlaybackCommand),
    Camera(CameraCommand),
    Export(ExportCommand),
    Pick(PickCommand),
    ChooseFile,
    Paste,
    Steer(Direction),
    ResetProgram,
    GoToMistake,
    ShowProgramBox,
    ShowPrinting,
}

#[derive(Debug, Clone, Copy)]
pub enum PlaybackCommand {
    PlayPause,
    StepBy(i64),
    GoToTick(u64),
    SkipToEnd,
}

#[derive(Debug, Clone, Copy)]
pub enum PickCommand {
    /// `None` for the cell at the cursor.
    At(Option<Cell>),
    /// Moves the cursor to a waiting cell.
    Jump(Direction),
    Step(Direction),
}

#[derive(Debug, Clone, Copy)]
pub enum CameraCommand {
    /// By this many notches.
    Zoom(i32),
    Pan(Direction),
    Fit,
    ToggleFollowing,
}

#[derive(Debug, Clone, Copy)]
pub enum ExportCommand {
    CopyText,
    CopyCommand,
    SaveText,
    SavePicture,
    Print,
}
