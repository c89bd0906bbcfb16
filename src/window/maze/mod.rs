//! Mouse Maze. The [`Lab`] is what the player has asked for; the [`Stage`] is what is happening.

mod camera;
mod controls;
mod editor;
mod exchange;
mod history;
mod mice;
mod overlays;
mod pace;
mod panel;
mod report;
mod stage;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use super::{
    saving::Autosave,
    screen::{Frame, Screen},
};
use crate::store::saves::{MazeSettings, Overlays};
use stage::Stage;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        play,
        camera::plugin,
        overlays::plugin,
        report::plugin,
        panel::plugin,
        editor::plugin,
        history::plugin,
        exchange::plugin,
    ))
    .add_systems(PostUpdate, save.run_if(in_state(Screen::Maze)));
}

/// The game without its interface.
fn play(app: &mut App) {
    let is_showing = || in_state(Screen::Maze);
    app.configure_sets(
        Update,
        (Step::Control, Step::Stage, Step::Direct, Step::Run)
            .chain()
            .in_set(Frame::Play)
            .run_if(is_showing()),
    )
    .configure_sets(Update, Step::Show.in_set(Frame::Show).run_if(is_showing()))
    .configure_sets(Update, Step::Detail.in_set(Frame::Detail).run_if(is_showing()))
    .add_plugins((controls::plugin, stage::plugin, pace::plugin, mice::plugin));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Control,
    Stage,
    Direct,
    Run,
    Show,
    Detail,
}

#[derive(Resource, Clone, PartialEq, Deref, DerefMut)]
pub struct Lab {
    #[deref]
    settings: MazeSettings,
    pub is_paused: bool,
    is_editing: bool,
    follows_mouse: bool,
}

impl Lab {
    pub fn new(settings: MazeSettings) -> Self {
        Self { settings, is_paused: false, is_editing: false, follows_mouse: false }
    }

    fn is_race(&self) -> bool {
        self.brains.len() > 1 || self.with_player
    }
}

fn save(mut save: Autosave<MazeSettings>, lab: Res<Lab>) {
    save.keep(&lab);
}
