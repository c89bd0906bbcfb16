//! A plugin for each game, and for the classroom and the experiment. None imports another: this
//! file starts them, and leads from the classroom and the experiment to Mouse Maze. In a game's
//! folder, `input` turns actions into commands, and `state` gives those to the game's rules. The
//! `view` and the `hud` show what happened, and the `panel` holds the controls beside the board.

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
    /// The `heist` command, which also covers Heist's extra game, Blackout. With options it opens
    /// Blackout, and without them it resumes one of the two.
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
                let blackout_is_newer = saving::last_saved::<SavedBlackout>(world)
                    > saving::last_saved::<SavedHeist>(world);
                let blackout = if blackout_is_newer { blackout::resume(world) } else { None };
                blackout.unwrap_or_else(|| heist::resume(world))
            }
        };
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

/// Opens Mouse Maze when the experiment or the classroom asks for it.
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
