//! Torches on the far wall, which flicker for a few seconds after any input.

use std::time::Duration;

use bevy::prelude::*;

use super::{CELL, Layer, Terrain, View, middle_of, sprites::Sprites, to_world};
use crate::{
    art::{Art, palette, tiles::hash_cell},
    rules::grid::{Cell, Direction},
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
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
    let middle = maze.width() / 2 + TORCH_SPACING / 2 - 1;
    let has_face = |cell: Cell| !maze.is_open(cell) && maze.is_open(cell.step(Direction::South));
    let is_spot = |cell: Cell| {
        cell.x.abs_diff(middle).is_multiple_of(TORCH_SPACING)
            && cell.y.is_multiple_of(TORCH_SPACING)
    };
    for cell in view
        .visible()
        .cells()
        .filter(|&cell| is_spot(cell) && has_face(cell) && has_face(cell.step(Direction::East)))
    {
        commands.spawn((
            Torch(cell),
            sprites.decals.get(Art::Torch, 0, palette::UNTINTED),
            Transform::from_translation(
                (to_world(middle_of(cell)) + Vec2::new(CELL / 2.0, -2.0)).extend(Layer::Floor.z()),
            ),
            children![(
                sprites.glow(palette::WARM.with_alpha(34), 4.0 * CELL),
                Transform::from_xyz(0.0, -10.0, -0.5)
            )],
        ));
    }
}

fn flicker_torches(
    mut torches: Query<(&Torch, &mut Sprite)>,
    sprites: Res<Sprites>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    if !wake.allows_ambient_motion(&time) || prefs.reduced_motion {
        return;
    }
    let frame = (time.elapsed().as_millis() / FLICKER.as_millis()) as usize;
    for (Torch(cell), mut sprite) in &mut torches {
        *sprite = sprites.decals.get(Art::Torch, frame + hash_cell(*cell), palette::UNTINTED);
        wake.after(FLICKER);
    }
}
