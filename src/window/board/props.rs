//! Barrels, mushrooms and the like. They stand only on walls, so none can be taken for an obstacle.

use bevy::prelude::*;

use super::{CELL, Decals, Layer, Terrain, View};
use crate::{
    art::{Colour, tiles::hash_cell},
    rules::grid::Direction,
    window::{prefs::Prefs, screen::Phase},
};

/// One wall cell in this many has a prop.
const RARITY: usize = 13;
/// Props are a little dimmed, so that they do not distract from the game's pieces.
const TINT: Colour = Colour([225, 215, 205, 255]);

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Terrain>
        .or_eager(resource_changed::<View>)
        .or_eager(resource_changed::<Prefs>);
    app.add_systems(Update, place_props.in_set(Phase::Detail).run_if(has_changed));
}

#[derive(Component, Default)]
struct Prop;

fn place_props(mut props: Decals<Prop>, terrain: Res<Terrain>, view: Res<View>, prefs: Res<Prefs>) {
    let is_wanted = view.cell_pixels() >= CELL && !prefs.high_contrast && !terrain.is_bare;
    let Some(maze) = terrain.maze.as_ref().filter(|_| is_wanted) else { return props.show([]) };
    let art = terrain.scenery.props();
    // The hash's lowest bit is dropped, as it already chooses the wall's tile.
    let roll = |cell| hash_cell(cell) / 2;
    // The top and left walls carry a hunt's coordinates, and the side walls a maze's doors.
    let spots = view.visible().cells().filter(|&cell| {
        let is_taken = cell.x == 0
            || cell.y == 0
            || (cell.x == maze.width() - 1 && maze.is_open(cell.step(Direction::South)));
        !is_taken && !maze.is_open(cell) && roll(cell).is_multiple_of(RARITY)
    });
    props.show(spots.map(|cell| {
        let frame = roll(cell) / RARITY % art.frames().len();
        art.stamp().frame(frame as u8).shifted(0, -3).tinted(TINT).on(cell, Layer::Floor)
    }));
}
