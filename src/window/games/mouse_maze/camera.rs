//! Zooming and panning. Among mice this moves the camera, and among searches it changes the part of
//! the maze that every board shows.

use bevy::ecs::system::SystemParam;

use super::{command::CameraCommand, prelude::*, state::MazeEvent};
use crate::rules::mouse_maze::Event;

/// How far an arrow pans the camera.
const PAN_PIXELS: f32 = 96.0;
/// Following the mouse zooms in to cells of at least this size, if the whole maze was in view.
const FOLLOW_CELL_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<FollowsMouse>()
        .init_resource::<BoardsView>()
        .add_systems(Update, (move_by_keys, move_by_pointer, reveal_cursor).in_set(MazeSet::Run));
}

#[derive(Resource, Default)]
pub struct FollowsMouse(pub bool);

#[derive(SystemParam)]
struct Camera<'w> {
    session: Res<'w, MazeSession>,
    view: ResMut<'w, View>,
    follows: ResMut<'w, FollowsMouse>,
    boards_view: ResMut<'w, BoardsView>,
    boards: Res<'w, Boards>,
}

impl Camera<'_> {
    fn has_boards(&self) -> bool {
        self.session.mode() != Mode::Mice
    }

    fn zoom(&mut self, notches: i32, at: Option<Vec2>) {
        if self.has_boards() {
            let anchor = at.and_then(|at| self.boards.locate(self.view.cell_at(at)?));
            self.boards_view.zoom(notches, anchor.map(|(_, cell)| cell), &self.boards);
        } else {
            self.view.zoom(notches, at);
        }
    }

    fn pan(&mut self, pixels: Vec2) {
        if self.has_boards() {
            self.boards_view.pan(pixels, &self.boards)
        } else {
            self.view.pan(pixels)
        }
        self.follows.0 = false;
    }

    fn toggle_following(&mut self) {
        self.follows.0 = !self.follows.0;
        if self.follows.0 && !self.view.is_zoomed_in() {
            self.view.zoom(1, None);
            while self.view.cell_pixels() < FOLLOW_CELL_PIXELS {
                self.view.zoom(1, None);
            }
        }
    }
}

fn move_by_keys(mut commands: MessageReader<MazeCommand>, mut camera: Camera) {
    for command in commands.read() {
        let &MazeCommand::Camera(command) = command else { continue };
        match command {
            CameraCommand::Zoom(notches) => camera.zoom(notches, None),
            CameraCommand::Pan(direction) => {
                let (dx, dy) = direction.offset();
                camera.pan(Vec2::new(dx.into(), dy.into()) * -PAN_PIXELS);
            }
            CameraCommand::Fit if camera.has_boards() => {
                *camera.boards_view = BoardsView::default()
            }
            CameraCommand::Fit => {
                camera.view.fit();
                camera.follows.0 = false;
            }
            CameraCommand::ToggleFollowing if camera.has_boards() => {}
            CameraCommand::ToggleFollowing => camera.toggle_following(),
        }
    }
}

fn move_by_pointer(mut gestures: MessageReader<Gesture>, mut camera: Camera) {
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Wheel { notches, at } => camera.zoom(notches, Some(at)),
            Gesture::Drag { button: MouseButton::Left, .. }
                if matches!(camera.session.tool(), Tool::Draw | Tool::Pick) => {}
            Gesture::Drag { from, to, .. } => camera.pan(to - from),
            _ => {}
        }
    }
}

fn reveal_cursor(mut events: MessageReader<MazeEvent>, mut camera: Camera) {
    for event in events.read() {
        match event.0 {
            Event::CursorMoved(cell) if camera.has_boards() => {
                camera.boards_view.reveal(cell, &camera.boards)
            }
            Event::CursorMoved(cell) => camera.view.reveal(cell),
            _ => {}
        }
    }
}
