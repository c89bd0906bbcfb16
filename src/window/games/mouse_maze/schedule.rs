//! When this game's systems run.

use crate::rules::mouse_maze::Mode;
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    use MazeSet::{Build, Commands, Detail, Input, Program, Run, View};
    let sets = (
        (Input, Commands, Build, Run, Program).chain().in_set(Phase::Rules),
        View.in_set(Phase::View),
        Detail.in_set(Phase::Detail),
    );
    app.add_sub_state::<Showing>().configure_sets(Update, sets.run_if(in_state(Screen::Maze)));
}

/// The order of this game's systems within a frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MazeSet {
    Input,
    Commands,
    Build,
    Run,
    Program,
    View,
    Detail,
}

/// The session's mode, as a state. It follows a frame later, so in the first frame there is none.
#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Maze)]
pub struct Showing(pub Option<Mode>);

impl Showing {
    pub const MICE: Self = Self(Some(Mode::Mice));
    pub const SEARCHES: Self = Self(Some(Mode::Searches));
}
