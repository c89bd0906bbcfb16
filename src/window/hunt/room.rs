//! The hunt's board, drawn as a walled room with its coordinates along the edges.

use std::sync::Arc;

use bevy::prelude::*;

use super::Game;
use crate::{
    art::{Art, palette},
    rules::{
        grid::{Cell, Grid, Size},
        hunt::BoardSize,
        maze::Maze,
    },
    window::{
        board::{Decal, Decals, Layer, Terrain, View},
        screen::{Frame, Screen},
    },
};

pub fn plugin(app: &mut App) {
    let systems = (build_room.in_set(Frame::Show), number_edges.in_set(Frame::Detail));
    app.add_systems(Update, systems.run_if(in_state(Screen::Hunt)));
}

/// Where a cell of the hunt lies in the room, whose wall is one cell thick.
pub fn in_room(cell: Cell) -> Cell {
    cell.shifted(1, 1)
}

pub fn room_for(board: BoardSize) -> Maze {
    let size = Size::new(board.get().width + 2, board.get().height + 2);
    Maze::new(Grid::from_fn(size, |cell| size.is_rim(cell)), size.centre(), vec![size.centre()])
}

fn build_room(
    game: Res<Game>,
    mut terrain: ResMut<Terrain>,
    mut room: Local<Option<(BoardSize, Arc<Maze>)>>,
) {
    let board = game.hunt.board();
    room.take_if(|(built_for, _)| *built_for != board);
    let (_, maze) = room.get_or_insert_with(|| (board, Arc::new(room_for(board))));
    if !terrain.shows(maze) {
        *terrain = Terrain::lit(maze.clone());
    }
}

#[derive(Component, Default)]
struct Coordinate;

fn number_edges(mut coordinates: Decals<Coordinate>, game: Res<Game>, view: Res<View>) {
    if !game.is_changed() && !view.is_changed() {
        return;
    }
    let (size, player) = (game.hunt.board().get(), game.shown().player());
    let every = if view.cell_pixels() >= 16.0 { 1 } else { 5 };
    let label = |number: u16, cell: Cell, is_players: bool| {
        let plate = Decal { offset: (0, -2), ..Decal::new(Art::Plate, cell, Layer::Notes) };
        let colour = if is_players { palette::GOLD } else { palette::INK };
        Decal::number(number.into(), cell, colour, false)
            .map(|digit| Decal { offset: (digit.offset.0, -2), ..digit })
            .chain(is_players.then_some(plate))
    };
    let columns = (0..size.width).step_by(every).flat_map(|x| {
        [0, size.height + 1].map(|row| label(x, Cell::new(x + 1, row), x == player.x))
    });
    let rows = (0..size.height).step_by(every).flat_map(|y| {
        [0, size.width + 1].map(|column| label(y, Cell::new(column, y + 1), y == player.y))
    });
    coordinates.show(columns.chain(rows).flatten());
}
