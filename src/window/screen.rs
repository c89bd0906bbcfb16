//! The screens, the dialogs over them, and the order of a frame.

use std::io::{self, Write};

use bevy::prelude::*;

use super::keys::{Act, Action};
use crate::rules::hunt::GOODBYE;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .configure_sets(
            Update,
            (Frame::Input, Frame::Play, Frame::Show, Frame::Board, Frame::Detail, Frame::Paint)
                .chain(),
        )
        .add_systems(Update, navigate.in_set(Frame::Paint));
}

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Screen {
    Menu,
    Hunt,
    Maze,
    Experiment,
    /// The map of the heists.
    Levels,
    Heist,
}

/// What lies over the screen. While there is one, the game beneath stands still.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Settings,
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Keys and the pointer become actions.
    Input,
    /// Actions go to the rules.
    Play,
    /// Sprites and text react to what the rules said.
    Show,
    /// The camera settles, and the walls in view are laid.
    Board,
    /// The games draw what depends on which cells are in view.
    Detail,
    /// Figures are moved and animated.
    Paint,
}

/// Writes one of the game's messages to standard output. Play goes on if that is closed.
pub fn announce(message: &str) {
    _ = writeln!(io::stdout(), "{message}");
}

fn navigate(
    mut acts: MessageReader<Act>,
    mut dialog: ResMut<Dialog>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
    mut exit: MessageWriter<AppExit>,
    mut experiment_opened_from: Local<Option<Screen>>,
) {
    for act in acts.read() {
        let mut toggle = |wanted| *dialog = if *dialog == wanted { Dialog::None } else { wanted };
        match act.action {
            Action::Quit => {
                announce(GOODBYE);
                exit.write(AppExit::Success);
            }
            Action::Help => toggle(Dialog::Help),
            Action::Settings => toggle(Dialog::Settings),
            Action::Back if *dialog != Dialog::None => *dialog = Dialog::None,
            Action::OpenExperiment => {
                *experiment_opened_from = Some(*screen.get());
                next.set(Screen::Experiment);
            }
            Action::Back if *screen.get() == Screen::Experiment => {
                next.set(experiment_opened_from.unwrap_or(Screen::Menu))
            }
            Action::Back if *screen.get() == Screen::Heist => next.set(Screen::Levels),
            Action::Back if *screen.get() != Screen::Menu => next.set(Screen::Menu),
            _ => {}
        }
    }
}
