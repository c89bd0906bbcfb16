//! The games. None imports another, and each has the same files:
//!
//! | File | Its job |
//! |---|---|
//! | `input` | Actions become commands |
//! | `state` | Commands go to the rules, which answer with events; the save follows them |
//! | `view` | Entities and sounds follow the events |
//! | `hud` | The lines above and below the board |
//! | `panel` | The controls beside it |

mod blackout;
mod classroom;
mod experiment;
#[cfg(test)]
mod headless;
mod heist;
mod hunt;
mod mouse_maze;
mod walking;

use crate::rules::{hunt::Hunt, mouse_maze::Command};
use crate::saves::{SavedBlackout, SavedHeist};
use crate::window::prelude::*;
use mouse_maze::MazeCommand;

pub use blackout::BlackoutOptions;
pub use heist::RoomOptions;
pub use mouse_maze::MazeRequest;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        hunt::plugin,
        mouse_maze::plugin,
        heist::plugin,
        blackout::plugin,
        experiment::plugin,
    ))
    .add_plugins(classroom::plugin)
    .add_systems(Update, visit_maze);
}

/// What the window opens on. A game that is given no options resumes from its save.
pub enum Start {
    Title,
    Hunt(Option<Hunt>),
    Maze(Box<MazeRequest>),
    Room(RoomOptions),
    /// With no options, the room or the level of Blackout that was last played, or else the rooms.
    Heist(Option<BlackoutOptions>),
}

impl Start {
    pub fn set_up(self, world: &mut World) {
        let screen = match self {
            Self::Title => return,
            Self::Hunt(hunt) => hunt::start(world, hunt),
            Self::Maze(options) => mouse_maze::start(world, *options),
            Self::Room(options) => heist::start(world, options),
            Self::Heist(Some(options)) => blackout::start(world, options),
            Self::Heist(None) => {
                let is_later = saving::last_saved::<SavedBlackout>(world)
                    > saving::last_saved::<SavedHeist>(world);
                let blackout = if is_later { blackout::resume(world) } else { None };
                blackout.unwrap_or_else(|| heist::resume(world))
            }
        };
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

/// The experiment and the classroom know nothing of the maze's screen, and are joined to it here.
fn visit_maze(
    mut from_experiment: MessageReader<experiment::OpenMaze>,
    mut from_classroom: MessageReader<classroom::Visit>,
    mut commands: MessageWriter<MazeCommand>,
    mut next: ResMut<NextState<Screen>>,
) {
    use classroom::Visit;
    let demonstrations = from_experiment
        .read()
        .map(|request| vec![MazeCommand::Session(Command::Demonstrate(request.0.clone()))]);
    let visits = from_classroom.read().map(|visit| match visit {
        Visit::After(commands) => commands.iter().cloned().map(MazeCommand::Session).collect(),
        Visit::AtPrinting => vec![MazeCommand::ShowPrinting],
        Visit::AtProgram => {
            vec![MazeCommand::Session(Command::ShowMice), MazeCommand::ShowProgramBox]
        }
    });
    for batch in demonstrations.chain(visits) {
        commands.write_batch(batch);
        next.set(Screen::Maze);
    }
}
