//! The hunt's board, drawn as a walled room with its coordinates along the top and the left.

use std::sync::Arc;

use super::state::HuntSession;
use crate::rules::hunt::{BoardSize, Event};
use crate::window::prelude::*;
use crate::window::ui::CellLabel;

pub fn plugin(app: &mut App) {
    let is_due = in_state(Screen::Hunt).and_then(needs_redraw::<Event>());
    app.add_systems(Update, draw_room.in_set(Phase::View).run_if(is_due));
}

/// The room's cell for a cell of the hunt. The room's first row and column are wall.
pub fn in_room(cell: Cell) -> Cell {
    cell.shifted(1, 1)
}

/// The inverse of [`in_room`].
pub fn in_hunt(cell: Cell) -> Cell {
    cell.shifted(-1, -1)
}

fn room_for(board: BoardSize) -> Maze {
    let size = Size::new(board.get().width + 2, board.get().height + 2);
    Maze::new(Grid::from_fn(size, |cell| size.is_border(cell)), size.centre(), vec![size.centre()])
}

fn draw_room(session: Res<HuntSession>, mut terrain: ResMut<Terrain>) {
    let room = room_for(session.hunt().board());
    if terrain.maze.as_deref() != Some(&room) {
        *terrain = Terrain::with_torches(Arc::new(room), Scenery::Cellar);
    }
}

/// The column and row numbers on the walls. Small cells have room for only every fifth number.
pub fn coordinates(session: &HuntSession, view: &View) -> Vec<CellLabel> {
    let (size, player) = (session.hunt().board().get(), session.shown_hunt().player());
    let every = if view.cell_pixels() >= 20.0 { 1 } else { 5 };
    let label = |number: u16, cell: Cell, is_players: bool| CellLabel {
        cell,
        corner: Align2::CENTER_CENTER,
        text: number.to_string(),
        colour: if is_players { palette::GOLD } else { palette::QUIET_TEXT },
    };
    let columns =
        (0..size.width).step_by(every).map(|x| label(x, Cell::new(x + 1, 0), x == player.x));
    let rows =
        (0..size.height).step_by(every).map(|y| label(y, Cell::new(0, y + 1), y == player.y));
    columns.chain(rows).collect()
}
