//! Torches on the far wall, and the glow that they and the figures give off.

use std::time::Duration;

use bevy::prelude::*;

use super::{CELL, Layer, Terrain, View, decal::Atlas, image_of, middle_of, to_world};
use crate::{
    art::{Art, Canvas, Colour, palette, tiles::scramble},
    rules::grid::{Cell, Direction},
    window::{Prefs, screen::Frame, wake::Wake},
};

const FLICKER: Duration = Duration::from_millis(110);
const TORCH_SPACING: u16 = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Glows>()
        .add_systems(Update, (hang_torches, flicker).chain().in_set(Frame::Paint));
}

#[derive(Resource)]
pub struct Glows(Handle<Image>);

impl FromWorld for Glows {
    fn from_world(world: &mut World) -> Self {
        const SIDE: usize = 72;
        const RINGS: f32 = 6.0;
        let halo = Canvas::from_fn(SIDE, SIDE, |x, y| {
            let from_middle = (Vec2::new(x as f32, y as f32) + 0.5) / (SIDE as f32 / 2.0) - 1.0;
            // In steps, so that the light is pixel art too.
            let ring = ((1.0 - from_middle.length()).max(0.0) * RINGS).ceil() / RINGS;
            palette::UNTINTED.with_alpha((ring * ring * 255.0) as u8)
        });
        Self(world.resource_mut::<Assets<Image>>().add(image_of(halo)))
    }
}

impl Glows {
    pub fn halo(&self, colour: Colour, diameter: f32) -> Sprite {
        Sprite {
            image: self.0.clone(),
            color: colour.into(),
            custom_size: Some(Vec2::splat(diameter)),
            ..default()
        }
    }
}

#[derive(Component)]
struct Torch(Cell);

fn hang_torches(
    mut commands: Commands,
    torches: Query<Entity, With<Torch>>,
    terrain: Res<Terrain>,
    view: Res<View>,
    atlas: Res<Atlas>,
    glows: Res<Glows>,
) {
    if !terrain.is_changed() && !view.is_changed() {
        return;
    }
    torches.iter().for_each(|torch| commands.entity(torch).despawn());
    let Some(maze) =
        terrain.maze.as_ref().filter(|_| terrain.has_torches && view.cell_pixels() >= CELL)
    else {
        return;
    };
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
            atlas.sprite(Art::Torch, 0, palette::UNTINTED),
            Transform::from_translation(
                (to_world(middle_of(cell)) + Vec2::new(CELL / 2.0, -2.0)).extend(Layer::Floor.z()),
            ),
            children![(
                glows.halo(palette::WARM.with_alpha(34), 4.0 * CELL),
                Transform::from_xyz(0.0, -10.0, -0.5)
            )],
        ));
    }
}

fn flicker(
    mut torches: Query<(&Torch, &mut Sprite)>,
    atlas: Res<Atlas>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    if !wake.is_lively(&time) || prefs.reduced_motion {
        return;
    }
    let beat = (time.elapsed().as_millis() / FLICKER.as_millis()) as usize;
    for (Torch(cell), mut sprite) in &mut torches {
        *sprite = atlas.sprite(Art::Torch, beat + scramble(*cell), palette::UNTINTED);
        wake.after(FLICKER);
    }
}
