//! The imports that most of Mouse Maze needs: the window's prelude, and the game's shared types.
//! The modules that are exported here do not import this one.

pub use super::{
    boards::{Boards, BoardsView, HeadingSize},
    command::{MazeCommand, PickCommand, PlaybackCommand},
    playback::{Playback, Position, SeekTarget},
    schedule::{MazeSet, Showing},
    state::{MazeSession, Occupied, is_showing, wake_for_next_step},
};
pub use crate::rules::mouse_maze::{Command, Mode, Show, Tool};
pub use crate::window::prelude::*;
