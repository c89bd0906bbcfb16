//! The games. None imports another, and each has the same files:
//!
//! | File | Its job |
//! |---|---|
//! | `input` | Actions become commands |
//! | `state` | Commands go to the rules, which answer with events; the save follows them |
//! | `view` | Entities and sounds follow the events |
//! | `hud` | The lines above and below the board |
//! | `panel` | The controls beside it |

mod experiment;
#[cfg(test)]
mod headless;
mod heist;
mod hunt;
mod maze;
mod rooms;
mod walking;

use crate::rules::{hunt::Hunt, mouse_maze::Command};
use crate::window::prelude::*;

pub use heist::HeistOptions;
#[cfg(test)]
pub use maze::command_line;
pub use maze::{CommandReader, FileReading, MazeRequest};
pub use rooms::RoomOptions;

pub fn plugin(app: &mut App) {
    app.add_plugins((hunt::plugin, maze::plugin, rooms::plugin, heist::plugin, experiment::plugin))
        .add_systems(Update, show_experiments_maze);
}

/// What the window opens on. A game that is given no options resumes from its save.
pub enum Start {
    Title,
    Hunt(Option<Hunt>),
    Maze(MazeRequest),
    Room(RoomOptions),
    Heist(Option<HeistOptions>),
}

impl Start {
    pub fn set_up(self, world: &mut World) {
        let screen = match self {
            Self::Title => return,
            Self::Hunt(hunt) => hunt::start(world, hunt),
            Self::Maze(options) => maze::start(world, options),
            Self::Room(options) => rooms::start(world, options),
            Self::Heist(options) => heist::start(world, options),
        };
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

/// The experiment and the maze know nothing of each other, and are joined here.
fn show_experiments_maze(
    mut requests: MessageReader<experiment::OpenMaze>,
    mut commands: MessageWriter<maze::MazeCommand>,
    mut next: ResMut<NextState<Screen>>,
) {
    for experiment::OpenMaze(options) in requests.read() {
        let command = Command::Demonstrate(options.clone());
        commands.write(maze::MazeCommand::Session(command));
        next.set(Screen::Maze);
    }
}
