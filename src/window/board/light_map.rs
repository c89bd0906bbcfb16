//! Darkness and lamplight: a small picture stretched smoothly over the whole board.

use bevy::{image::ImageSampler, prelude::*, sprite::Anchor};

use super::{CELL, Layer, OnBoard, image_of};
use crate::{art::Canvas, window::screen::Phase};

pub fn plugin(app: &mut App) {
    app.add_message::<LightMap>().add_systems(Update, show_light_map.in_set(Phase::Animate));
}

/// A light map to replace the one on show. `None` takes all darkness away.
#[derive(Message)]
pub struct LightMap(pub Option<Canvas>);

impl LightMap {
    pub const TEXELS_PER_CELL: usize = 4;
}

#[derive(Component)]
#[require(OnBoard, Name::new("Light map"))]
struct Shown;

fn show_light_map(
    mut commands: Commands,
    mut maps: MessageReader<LightMap>,
    shown: Query<Entity, With<Shown>>,
    mut images: ResMut<Assets<Image>>,
) {
    let Some(LightMap(latest)) = maps.read().last() else { return };
    shown.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(canvas) = latest else { return };
    let cells =
        Vec2::new(canvas.width as f32, canvas.height as f32) / LightMap::TEXELS_PER_CELL as f32;
    let image = images.add(Image { sampler: ImageSampler::linear(), ..image_of(canvas.clone()) });
    commands.spawn((
        Shown,
        Sprite { image, custom_size: Some(cells * CELL), ..default() },
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, Layer::Overlay.z()),
    ));
}
