//! Zooming, panning and following.

use bevy::prelude::*;

use super::{MazeSet, mice::Mouse, state::MazeConfig};
use crate::{
    rules::mouse::Racer,
    window::{
        board::{Motion, View},
        platform::wake::Wake,
    },
};

/// Following means nothing with the whole maze in view, so it zooms in to at least this.
const FOLLOW_CELL_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (move_camera, follow_mouse).chain().in_set(MazeSet::View));
}

#[derive(Message, Debug, Clone, Copy)]
pub enum CameraCommand {
    /// About a pixel of the window, or else the middle of the board.
    Zoom {
        notches: i32,
        at: Option<Vec2>,
    },
    /// By this many pixels.
    Pan(Vec2),
    Fit,
    ToggleFollowing,
}

fn move_camera(
    mut commands: MessageReader<CameraCommand>,
    mut view: ResMut<View>,
    mut config: ResMut<MazeConfig>,
) {
    for &command in commands.read() {
        match command {
            CameraCommand::Zoom { notches, at } => view.zoom(notches, at),
            CameraCommand::Pan(pixels) => {
                view.pan(pixels);
                config.follows_mouse = false;
            }
            CameraCommand::Fit => {
                view.fit();
                config.follows_mouse = false;
            }
            CameraCommand::ToggleFollowing => {
                config.follows_mouse = !config.follows_mouse;
                if config.follows_mouse && !view.is_zoomed_in() {
                    view.zoom(1, None);
                    while view.cell_pixels() < FOLLOW_CELL_PIXELS {
                        view.zoom(1, None);
                    }
                }
            }
        }
    }
}

fn follow_mouse(
    mice: Query<(&Mouse, &Motion)>,
    config: Res<MazeConfig>,
    mut view: ResMut<View>,
    mut wake: ResMut<Wake>,
    mut last_seen_at: Local<Vec2>,
) {
    let followed = if config.with_player { Racer::Player } else { config.first_racer() };
    let Some((_, motion)) = mice.iter().find(|(mouse, _)| mouse.racer == followed) else { return };
    let has_changed = motion.at != *last_seen_at || config.is_changed() || view.is_changed();
    if config.follows_mouse && has_changed {
        view.look_at(motion.at);
        *last_seen_at = motion.at;
        wake.now();
    }
}
