//! What can be asked of a session, and what it answers.

use std::sync::Arc;

use super::{options::Options, setup::Overlay};
use crate::rules::{
    grid::Cell,
    maze::{Density, Edit, Maze, Mud, Recipe},
    mouse::{BrainKind, Delay, Racer},
    search::Strategy,
    seed::Seed,
    source::Origin,
};

#[derive(Debug, Clone)]
pub enum Command {
    Generate(Recipe),
    NewMaze,
    NextSeed,
    NextLayout,
    SetDensity(Density),
    ChangeDensityBy(i64),
    ScaleSize(f32),
    /// Sets how much of the maze is mud. On a maze that is not generated, this is an edit that
    /// replaces its costs.
    SetMud(Mud),
    ChangeMudBy(i64),
    /// Shows a maze from a file, with the seed that the file gave, if any.
    Open(Arc<Maze>, Option<Seed>),
    OpenBuiltIn(Origin),
    NextLesson,
    NextContestMaze,
    ApplyOptions(Options),
    /// Shows a run that another screen has chosen. The player's delay stays as it is.
    Demonstrate(Options),

    SetDelay(Delay),
    ShortenDelay,
    LengthenDelay,
    RunAgain,
    /// The player has gone to another screen.
    Leave,

    ToggleMode,
    /// This and `ShowSearches` also end any practice, and any search by a user's program.
    ShowMice,
    ShowSearches,
    /// Lets the player choose each cell of the last board's search by hand, on this maze.
    Practise,
    /// As `Practise`, but by this strategy and on a new small maze.
    Exercise(Strategy),
    ToggleNumbers,
    /// Goes on to the next brain while mice are shown, and otherwise to the next search.
    NextRunner,
    /// Switches between one brain or search, and several.
    ToggleComparison,
    SetBrain(BrainKind),
    ToggleRacer(Racer),
    AddBoard,
    SetBoard(usize, Strategy),
    RemoveBoard(usize),
    ToggleDiagonals,
    ToggleOverlay(Overlay),
    ToggleLearning,

    TypeProgram {
        command: String,
        dir: String,
    },
    RunTypedProgram,
    StopProgram,

    ToggleDrawing,
    Edit(Edit),
    Undo,
    Redo,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// Whatever was running is over, and a new run takes its place.
    Restarted,
    /// The player has asked to see something run, so a pause ends.
    Resumed,
    /// A lesson has been opened, and waits for the teacher to start it.
    Paused,
    CursorMoved(Cell),
    /// The player's own maze was replaced, and undo brings it back.
    DrawingKept,
    /// The maze is too large to search, so the mice are shown instead.
    TooLargeToSearch,
}
