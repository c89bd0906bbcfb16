//! The games in a Bevy window.

mod board;
mod experiment;
mod files;
mod graphics;
mod heist;
mod help;
mod hunt;
mod icon;
mod job;
mod keys;
mod launch;
mod maze;
mod menu;
mod on_foot;
mod pointer;
mod saving;
mod screen;
mod settings;
mod sound;
mod ui;
mod wake;

use bevy::prelude::*;

pub use launch::{Closed, open};
pub use screen::Screen;

use crate::{
    rules::{heist::Occasion, maze::Recipe, seed::Seed},
    store::saves::{Home, MazeSettings, Preferences, Records, SavedHeist, SavedHunt},
};

/// What the window starts with.
pub struct Opening {
    screen: Screen,
    home: Home,
    prefs: Preferences,
    records: Records,
    pub hunt: SavedHunt,
    pub maze: MazeSettings,
    heist: SavedHeist,
    /// A heist to begin, and whether the bot plays it.
    pub heist_asked_for: Option<(Occasion, bool)>,
    /// What to tell the player at once.
    pub remarks: Vec<String>,
}

impl Opening {
    pub fn from_saves(home: Home, screen: Screen) -> Self {
        let mut remarks = Vec::new();
        let hunt = match home.load::<SavedHunt>(&mut remarks) {
            Some(saved) if !saved.hunt.is_won() => saved,
            saved => SavedHunt::fresh(saved.map(|saved| saved.hunt.board()).unwrap_or_default()),
        };
        Self {
            screen,
            prefs: home.load(&mut remarks).unwrap_or_default(),
            records: home.load(&mut remarks).unwrap_or_default(),
            hunt,
            maze: home
                .load(&mut remarks)
                .unwrap_or_else(|| MazeSettings::new(Recipe::new(Seed::fresh()))),
            heist: home.load(&mut remarks).unwrap_or_default(),
            heist_asked_for: None,
            remarks,
            home,
        }
    }
}

/// The player's settings.
#[derive(Resource, Default, Deref, DerefMut)]
struct Prefs(Preferences);

fn add_games(app: &mut App, opening: Opening) {
    let is_unfinished =
        opening.heist.attempt.as_ref().is_some_and(|attempt| attempt.heist.ending().is_none());
    let has_nothing_to_play =
        opening.screen == Screen::Heist && !is_unfinished && opening.heist_asked_for.is_none();
    app.insert_state(if has_nothing_to_play { Screen::Levels } else { opening.screen })
        .insert_resource(heist::Game::new(opening.heist, opening.heist_asked_for))
        .insert_resource(Prefs(opening.prefs))
        .insert_resource(saving::Records(opening.records))
        .insert_resource(saving::Saver::new(opening.home))
        .insert_resource(hunt::Game::new(opening.hunt))
        .insert_resource(maze::Lab::new(opening.maze))
        .add_plugins((screen::plugin, wake::plugin, keys::plugin, pointer::plugin, saving::plugin))
        .add_plugins((
            ui::plugin,
            board::plugin,
            files::plugin,
            menu::plugin,
            help::plugin,
            settings::plugin,
            sound::plugin,
            icon::plugin,
        ))
        .add_plugins((
            on_foot::plugin,
            hunt::plugin,
            maze::plugin,
            heist::plugin,
            experiment::plugin,
        ))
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
