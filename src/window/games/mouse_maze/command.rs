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
    /// Takes a step for the player in a race.
    Steer(Direction),
    /// Runs straight towards this cell, until it or a wall is reached.
    SteerTowards(Cell),
    ResetProgram,
    GoToMistake,
    /// Opens or closes the rest of the panel, and remembers that for the next launch.
    ToggleWholePanel,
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

/// Commands for practice, in which the player picks the cell that a search examines next.
#[derive(Debug, Clone, Copy)]
pub enum PickCommand {
    At(Cell),
    AtCursor,
    /// Moves the cursor to the nearest cell of the frontier in this direction.
    Jump(Direction),
    Step(Direction),
}

#[derive(Debug, Clone, Copy)]
pub enum CameraCommand {
    /// Zooms in by this many notches of the wheel, or out if negative.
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
