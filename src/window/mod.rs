//! The games in a Bevy window.

mod board;
mod experiment;
mod files;
mod help;
mod hunt;
mod job;
mod keys;
mod launch;
mod maze;
mod menu;
mod on_foot;
mod pointer;
mod screen;
mod ui;
mod wake;

use bevy::prelude::*;

pub use launch::open;
pub use screen::Screen;

use crate::{
    rules::{
        hunt::Hunt,
        maze::{Maze, Recipe},
        mouse::{BrainKind, Delay},
    },
    store::Preferences,
};

/// What the window starts with.
pub struct Opening {
    pub screen: Screen,
    pub hunt: Hunt,
    pub recipe: Recipe,
    pub drawing: Option<Maze>,
    /// What to tell the player at once.
    pub remarks: Vec<String>,
    pub delay: Delay,
    pub brain: BrainKind,
}

/// The player's settings.
#[derive(Resource, Default, Deref, DerefMut)]
struct Prefs(Preferences);

fn add_games(app: &mut App, opening: Opening) {
    app.insert_state(opening.screen)
        .init_resource::<Prefs>()
        .insert_resource(hunt::Game::new(opening.hunt))
        .insert_resource(maze::Lab {
            drawing: opening.drawing.map(Into::into),
            ..maze::Lab::new(opening.recipe, opening.delay, opening.brain)
        })
        .add_plugins((
            screen::plugin,
            wake::plugin,
            keys::plugin,
            pointer::plugin,
            ui::plugin,
            board::plugin,
            files::plugin,
        ))
        .add_plugins((menu::plugin, help::plugin, hunt::plugin, maze::plugin, experiment::plugin))
        .add_systems(Update, open_experiments_maze);
    app.world_mut().write_message_batch(opening.remarks.into_iter().map(ui::Notice::Trouble));
}

/// The experiment and the maze know nothing of each other, and are joined here.
fn open_experiments_maze(
    mut requests: MessageReader<experiment::OpenMaze>,
    mut lab: ResMut<maze::Lab>,
    mut next: ResMut<NextState<Screen>>,
) {
    for experiment::OpenMaze(recipe, brains) in requests.read() {
        lab.generate(*recipe);
        if !brains.is_empty() {
            lab.brains.clone_from(brains);
        }
        lab.is_paused = false;
        next.set(Screen::Maze);
    }
}
