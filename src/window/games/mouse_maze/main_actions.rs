//! The dozen actions that the help lists first, for each thing that can be on show.

use crate::rules::mouse_maze::{Mode, Tool};
use crate::window::input::{
    Action,
    MazeAction::{
        ClearWalls, Edit, Faster, HideNumbers, JoinRace, LowerDensity, NewMaze, NextBrain,
        NextBrush, NextLesson, Paint, PlaceCheese, PlaceStart, PlayPause, Practise, Race,
        RaiseDensity, Redo, RunAgain, SaveText, Search, Slower, StepBack, StepForward, Undo,
        ZoomIn, ZoomOut,
    },
};

pub fn main_actions(tool: Tool, mode: Mode) -> Vec<Action> {
    let running = [PlayPause, StepForward, RunAgain, NewMaze];
    let groups: &[&[_]] = match (tool, mode) {
        (Tool::Draw, _) => &[
            &[Edit, Paint, NextBrush, ClearWalls],
            &[PlaceStart, PlaceCheese, Undo, Redo],
            &[SaveText, PlayPause, RunAgain],
        ],
        (Tool::Pick, _) => &[
            &[Paint, HideNumbers, Practise],
            &[RunAgain, NewMaze, NextBrain],
            &[NextLesson, ZoomIn, ZoomOut],
        ],
        (_, Mode::Searches) => &[
            &running,
            &[StepBack, NextBrain, Race, Practise],
            &[NextLesson, ZoomIn, ZoomOut, Search],
        ],
        (_, Mode::Mice) => &[
            &running,
            &[RaiseDensity, LowerDensity, Faster, Slower],
            &[NextBrain, Race, JoinRace, Edit],
        ],
    };
    groups.concat().into_iter().map(Action::from).collect()
}
