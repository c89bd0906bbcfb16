//! What drawing adds to the board: the editor's cursor, and among the mice, each cell's cost.

use crate::rules::maze::Cost;
use crate::window::games::mouse_maze::prelude::*;

/// A smaller cell has no room to show its cost.
const COST_MIN_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_cursor.in_set(MazeSet::Detail));
}

#[derive(Component, Default)]
struct Cursor;

fn draw_cursor(
    mut shown: Decals<Cursor>,
    session: Res<MazeSession>,
    boards: Res<Boards>,
    terrain: Res<Terrain>,
    view: Res<View>,
) {
    let Some(maze) = terrain.maze.as_ref() else { return };
    if session.tool() != Tool::Draw {
        return shown.show([]);
    }
    let stamp = Art::Cursor.stamp().tinted(palette::FROST);
    let mut decals =
        Vec::from_iter(boards.place(0, session.cursor()).map(|place| stamp.on(place, Layer::Top)));
    if session.mode() == Mode::Mice && view.cell_pixels() >= COST_MIN_PIXELS {
        for cell in view.detailed_cells().filter(|&cell| maze.cost_of(cell) > Cost::FLOOR) {
            decals.extend(Decal::number(maze.cost_of(cell).get().into(), cell, palette::TEXT));
        }
    }
    shown.show(decals);
}
