//! The editor's cursor, on the first board.

use super::boards::Boards;
use crate::rules::mouse_maze::{Event, Tool};
use crate::window::games::maze::{
    schedule::MazeSet,
    state::{MazeEvent, MazeSession},
};
use crate::window::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (reveal_cursor.in_set(MazeSet::View), draw_cursor.in_set(MazeSet::Detail)),
    );
}

#[derive(Component, Default)]
struct Cursor;

fn reveal_cursor(
    mut events: MessageReader<MazeEvent>,
    mut view: ResMut<View>,
    boards: Res<Boards>,
) {
    for event in events.read() {
        if let Event::CursorMoved(cell) = event.0 {
            view.reveal(boards.place(0, cell));
        }
    }
}

fn draw_cursor(mut cursor: Decals<Cursor>, session: Res<MazeSession>, boards: Res<Boards>) {
    let stamp = Art::Cursor.stamp().tinted(palette::FROST);
    let decal = stamp.on(boards.place(0, session.cursor()), Layer::Top);
    cursor.show((session.tool() == Tool::Draw).then_some(decal));
}
