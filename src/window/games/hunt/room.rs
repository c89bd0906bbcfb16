//! The hunt's board, drawn as a walled room with its coordinates along the top and the left.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{HuntSession, has_changed};
use crate::{
    art::{Art, palette, tiles::Scenery},
    rules::{
        grid::{Cell, Grid, Size},
        hunt::BoardSize,
        maze::Maze,
    },
    window::{
        board::{Decal, Decals, Layer, Terrain, View},
        screen::{Phase, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (
        draw_room.in_set(Phase::View).run_if(has_changed()),
        draw_coordinates
            .in_set(Phase::Detail)
            .run_if(has_changed().or_eager(resource_changed::<View>)),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Hunt)));
}

/// Where a cell of the hunt lies in the room, whose wall is one cell thick.
pub fn in_room(cell: Cell) -> Cell {
    cell.shifted(1, 1)
}

pub fn room_for(board: BoardSize) -> Maze {
    let size = Size::new(board.get().width + 2, board.get().height + 2);
    Maze::new(Grid::from_fn(size, |cell| size.is_border(cell)), size.centre(), vec![size.centre()])
}

fn draw_room(session: Res<HuntSession>, mut terrain: ResMut<Terrain>) {
    let room = room_for(session.hunt().board());
    if terrain.maze.as_deref() != Some(&room) {
        *terrain = Terrain::with_torches(Arc::new(room), Scenery::Cellar);
    }
}

#[derive(Component, Default)]
struct Coordinate;

fn draw_coordinates(
    mut coordinates: Decals<Coordinate>,
    session: Res<HuntSession>,
    view: Res<View>,
) {
    let (size, player) = (session.hunt().board().get(), session.shown_hunt().player());
    let every = if view.cell_pixels() >= 16.0 { 1 } else { 5 };
    let label = |number: u16, cell: Cell, is_players: bool| {
        let plate = is_players.then(|| Art::Plate.stamp().on(cell, Layer::Labels));
        let colour = if is_players { palette::GOLD } else { palette::QUIET_TEXT };
        let raised = |decal: Decal| Decal { stamp: decal.stamp.shifted(0, -2), ..decal };
        Decal::number(number.into(), cell, colour).chain(plate).map(raised)
    };
    let columns =
        (0..size.width).step_by(every).flat_map(|x| label(x, Cell::new(x + 1, 0), x == player.x));
    let rows =
        (0..size.height).step_by(every).flat_map(|y| label(y, Cell::new(0, y + 1), y == player.y));
    coordinates.show(columns.chain(rows));
}
