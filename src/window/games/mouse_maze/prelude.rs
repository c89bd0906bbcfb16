//! What the race, the searches and the panel are written in: the window's prelude, and the parts
//! of Mouse Maze that they share. Those parts do not use this.

pub use super::{
    boards::{Boards, BoardsView},
    command::{MazeCommand, PickCommand, PlaybackCommand},
    playback::{Playback, Position, SeekTarget},
    schedule::{MazeSet, Showing},
    state::{MazeSession, Occupied, is_showing, wake_for_next_step},
};
pub use crate::rules::mouse_maze::{Command, Mode, Show, Tool};
pub use crate::window::prelude::*;
