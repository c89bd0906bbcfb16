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

use std::sync::Arc;

use bevy::prelude::*;

use super::screen::{Frame, Screen};
use crate::rules::{
    maze::{Maze, Recipe},
    mouse::{BrainKind, Delay},
};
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
    ));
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

#[derive(Resource, Clone, PartialEq)]
pub struct Lab {
    pub recipe: Recipe,
    /// A maze that was drawn or opened, which stands in for the recipe's.
    pub drawing: Option<Arc<Maze>>,
    pub delay: Delay,
    /// Never empty. The first is the one whose thoughts are shown.
    pub brains: Vec<BrainKind>,
    pub with_player: bool,
    pub keeps_learning: bool,
    pub is_paused: bool,
    pub is_editing: bool,
    pub follows_mouse: bool,
    pub shown: Overlays,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Overlays {
    pub known: bool,
    pub mind: bool,
    pub heat: bool,
    pub shortest: bool,
}

impl Lab {
    pub fn new(recipe: Recipe, delay: Delay, brain: BrainKind) -> Self {
        Self {
            recipe,
            drawing: None,
            delay,
            brains: vec![brain],
            with_player: false,
            keeps_learning: true,
            is_paused: false,
            is_editing: false,
            follows_mouse: false,
            shown: Overlays::default(),
        }
    }

    /// Asks for a generated maze, in place of any drawing.
    pub fn generate(&mut self, recipe: Recipe) {
        (self.recipe, self.drawing) = (recipe, None);
    }

    fn is_race(&self) -> bool {
        self.brains.len() > 1 || self.with_player
    }
}
