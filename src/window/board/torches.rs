//! Torches on the walls, which flicker for a few seconds after any input.

use std::time::Duration;

use bevy::prelude::*;

use super::{CELL, Layer, Terrain, View, middle_of, sprites::Sprites, to_world};
use crate::{
    art::{Art, palette, tiles::hash_cell},
    rules::grid::{Cell, Direction},
    window::{platform::wake::Wake, screen::Phase},
};

const FLICKER: Duration = Duration::from_millis(110);
const TORCH_SPACING: u16 = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (place_torches, flicker_torches).chain().in_set(Phase::Animate));
}

#[derive(Component)]
#[require(Name::new("Torch"))]
struct Torch(Cell);

fn place_torches(
    mut commands: Commands,
    torches: Query<Entity, With<Torch>>,
    terrain: Res<Terrain>,
    view: Res<View>,
    sprites: Res<Sprites>,
) {
    if !terrain.is_changed() && !view.is_changed() {
        return;
    }
    torches.iter().for_each(|torch| commands.entity(torch).despawn());
    let Some(maze) = &terrain.maze else { return };
    if !terrain.has_torches || view.cell_pixels() < CELL {
        return;
    }
    // The two central torches hang half a spacing to each side of the board's middle.
    let torch_column = maze.width() / 2 + TORCH_SPACING / 2 - 1;
    // A wall shows its face where there is floor to its south. A torch needs two such cells.
    let has_face = |cell: Cell| !maze.is_open(cell) && maze.is_open(cell.step(Direction::South));
    let has_torch = |&cell: &Cell| {
        cell.x.abs_diff(torch_column).is_multiple_of(TORCH_SPACING)
            && cell.y.is_multiple_of(TORCH_SPACING)
            && has_face(cell)
            && has_face(cell.step(Direction::East))
    };
    for cell in view.visible().cells().filter(has_torch) {
        // The torch hangs between this cell and the next one to the east.
        let position = to_world(middle_of(cell)) + Vec2::new(CELL / 2.0, -2.0);
        let glow = sprites.glow(palette::WARM.with_alpha(34), 4.0 * CELL);
        commands.spawn((
            Torch(cell),
            sprites.decals.get(Art::Torch, 0, palette::UNTINTED),
            Transform::from_translation(position.extend(Layer::Floor.z())),
            children![(glow, Transform::from_xyz(0.0, -10.0, -0.5))],
        ));
    }
}

fn flicker_torches(
    mut torches: Query<(&Torch, &mut Sprite)>,
    sprites: Res<Sprites>,
    mut wake: ResMut<Wake>,
) {
    let Some(frame) = wake.ambient_frame(FLICKER) else { return };
    for (Torch(cell), mut sprite) in &mut torches {
        *sprite = sprites.decals.get(Art::Torch, frame + hash_cell(*cell), palette::UNTINTED);
        wake.after(FLICKER);
    }
}
