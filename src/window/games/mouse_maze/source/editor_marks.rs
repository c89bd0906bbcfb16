//! The marks on the board while the maze is edited: the cursor, and each costly cell's cost.

use crate::rules::maze::Cost;
use crate::window::games::mouse_maze::prelude::*;

/// A smaller cell has no room to show its cost.
const COST_MIN_PIXELS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_editor_marks.in_set(MazeSet::Detail));
}

#[derive(Component, Default)]
struct EditorMark;

fn draw_editor_marks(
    mut shown: Decals<EditorMark>,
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
    let cursor = boards.terrain_cell(0, session.cursor());
    let mut decals = Vec::from_iter(cursor.map(|cell| stamp.on(cell, Layer::Top)));
    // The boards of searches have numbers of their own.
    if session.mode() == Mode::Mice && view.cell_pixels() >= COST_MIN_PIXELS {
        for cell in view.detailed_cells().filter(|&cell| maze.cost_of(cell) > Cost::FLOOR) {
            decals.extend(Decal::number(maze.cost_of(cell).get().into(), cell, palette::TEXT));
        }
    }
    shown.show(decals);
}
