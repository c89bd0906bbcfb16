//! How a room looks wherever it is shown: in play, in the editor, and as a small picture.

use std::sync::Arc;

use bevy_egui::egui::Rect;

use crate::art::scene;
use crate::rules::heist::{Room, RoomAttempt, RoomId, Tile};
use crate::window::prelude::*;

/// The colour of each mouse's route, and of the cells that it has visited.
pub const MOUSE_COLOURS: [Colour; 2] = [palette::GOOD, palette::PLAN];
pub const MOUSE_NAMES: [&str; 2] = ["green", "violet"];

pub fn scenery_of(id: RoomId) -> Scenery {
    // Rooms use only stone scenery, as walls of planks or mossy rock would be taken for floor.
    let sceneries = [Scenery::Cellar, Scenery::Crypt, Scenery::Vault, Scenery::Keep];
    match id {
        RoomId::Campaign(number) => sceneries[number.chapter_index()],
        // The scenery changes every second day, so a week runs through all four.
        RoomId::Daily(day) => sceneries[day.weekday() / 2],
        RoomId::Shelved(_) | RoomId::Draft => Scenery::Cellar,
    }
}

/// Leaves the terrain unchanged if it shows these walls already, so that it is not drawn again.
pub fn show_walls(terrain: &mut ResMut<Terrain>, tiles: &Grid<Tile>, scenery: Scenery) {
    let maze = Maze::without_ends(tiles.map(|&tile| tile == Tile::Wall));
    if (terrain.maze.as_deref(), terrain.scenery) != (Some(&maze), scenery) {
        **terrain = Terrain { is_bare: true, ..Terrain::with_torches(Arc::new(maze), scenery) };
    }
}

/// A paving stone on each open cell, light and dark by turns, so that cells can be counted.
pub fn paving(tiles: &Grid<Tile>) -> Vec<Decal> {
    let is_open = |cell| tiles.get(cell).is_some_and(|&tile| tile != Tile::Wall);
    let shadow = Art::Shade.stamp().tinted(palette::UNTINTED.with_alpha(150));
    let mut decals = Vec::new();
    for cell in tiles.size().cells().filter(|&cell| is_open(cell)) {
        let stone = Art::Paving.stamp().frame(((cell.x + cell.y) % 2) as u8);
        decals.push(stone.on(cell, Layer::Overview));
        if !is_open(cell.step(Direction::North)) {
            decals.push(shadow.on(cell, Layer::Overview));
        }
    }
    decals
}

pub fn has_character(cell: Cell, attempt: &RoomAttempt) -> bool {
    let position = attempt.position();
    position.player == cell || position.mice.contains(&cell)
}

/// Drops the decals on the hunter's and the mice's cells, so that they are always seen whole.
pub fn clear_of_characters(mut decals: Vec<Decal>, attempt: &RoomAttempt) -> Vec<Decal> {
    decals.retain(|decal| !has_character(decal.cell, attempt));
    decals
}

pub fn stamp_of(tile: Tile) -> Stamp {
    match tile {
        Tile::Wall => Art::WallTop,
        Tile::Floor => Art::Paving,
        Tile::Start => Art::HunterSouth,
        Tile::Gold => Art::Pot,
        Tile::Mouse => Art::MouseEast,
        Tile::Cheese => Art::Cheese,
        Tile::Latch => Art::Latch,
        Tile::Gate => Art::Gate,
    }
    .stamp()
}

/// Paints the room's starting position as large as fits in `rect`. A locked room is dimmed.
pub fn paint_room(ui: &Ui, room: &Room, scenery: Scenery, rect: Rect, is_unlocked: bool) {
    let rows = room.rows().join("|");
    let picture = widgets::texture(ui, &format!("{scenery:?} {rows}"), || scene(scenery, &rows));
    let scale = (rect.size() / picture.size_vec2()).min_elem().max(0.0);
    let fitted = Rect::from_center_size(rect.center(), picture.size_vec2() * scale);
    let light = egui::Color32::from_gray(if is_unlocked { 255 } else { 70 });
    widgets::paint_picture(ui, &picture, fitted, light);
    if !is_unlocked {
        let lock = Rect::from_center_size(rect.center(), egui::Vec2::splat(48.0));
        widgets::paint_stamp(ui, Art::Lock.stamp(), lock);
    }
}
