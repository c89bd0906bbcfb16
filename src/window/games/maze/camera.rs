//! Zooming and panning.

use super::{
    command::{CameraCommand, MazeCommand},
    schedule::MazeSet,
    state::MazeSession,
};
use crate::rules::mouse_maze::Tool;
use crate::window::prelude::*;

/// How far an arrow pans the camera.
const PAN_PIXELS: f32 = 96.0;
/// Following means nothing with the whole maze in view, so it zooms in to at least this.
const FOLLOW_CELL_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<FollowsMouse>()
        .add_systems(Update, (move_by_keys, move_by_pointer).in_set(MazeSet::Run));
}

#[derive(Resource, Default)]
pub struct FollowsMouse(pub bool);

fn move_by_keys(
    mut commands: MessageReader<MazeCommand>,
    mut view: ResMut<View>,
    mut follows: ResMut<FollowsMouse>,
) {
    for command in commands.read() {
        let &MazeCommand::Camera(command) = command else { continue };
        match command {
            CameraCommand::Zoom(notches) => view.zoom(notches, None),
            CameraCommand::Pan(direction) => {
                let (dx, dy) = direction.offset();
                view.pan(Vec2::new(dx.into(), dy.into()) * -PAN_PIXELS);
                follows.0 = false;
            }
            CameraCommand::Fit => {
                view.fit();
                follows.0 = false;
            }
            CameraCommand::ToggleFollowing => {
                follows.0 = !follows.0;
                if follows.0 && !view.is_zoomed_in() {
                    view.zoom(1, None);
                    while view.cell_pixels() < FOLLOW_CELL_PIXELS {
                        view.zoom(1, None);
                    }
                }
            }
        }
    }
}

fn move_by_pointer(
    mut gestures: MessageReader<Gesture>,
    mut view: ResMut<View>,
    mut follows: ResMut<FollowsMouse>,
    session: Res<MazeSession>,
) {
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Wheel { notches, at } => view.zoom(notches, Some(at)),
            Gesture::Drag { button: MouseButton::Left, .. } if session.tool() == Tool::Draw => {}
            Gesture::Drag { from, to, .. } => {
                view.pan(to - from);
                follows.0 = false;
            }
            _ => {}
        }
    }
}
