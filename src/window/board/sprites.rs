//! The textures that sprites are cut from, and the layers they are drawn in.

use bevy::prelude::*;

use super::image_of;
use crate::art::{Art, Canvas, Colour, TILE, palette};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sprites>();
}

/// From the floor upwards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Overview = 1,
    Floor,
    Overlay,
    Prints,
    Labels,
    Glow,
    Items,
    Characters,
    Top,
}

impl Layer {
    pub(super) fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

#[derive(Resource)]
pub struct Sprites {
    sheet: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    glow: Handle<Image>,
}

impl FromWorld for Sprites {
    fn from_world(world: &mut World) -> Self {
        let layout = TextureAtlasLayout::from_grid(
            UVec2::splat(TILE as u32),
            Art::MOST_FRAMES as u32,
            Art::ALL.len() as u32,
            Some(UVec2::splat(2 * Art::SHEET_MARGIN as u32)),
            Some(UVec2::splat(Art::SHEET_MARGIN as u32)),
        );
        Self {
            sheet: world.add_asset(image_of(Art::sheet())),
            layout: world.add_asset(layout),
            glow: world.add_asset(image_of(round_glow())),
        }
    }
}

impl Sprites {
    /// Frames repeat, so any number will do.
    pub fn get(&self, art: Art, frame: usize, tint: Colour) -> Sprite {
        let index = art as usize * Art::MOST_FRAMES + frame % art.frames().len();
        let atlas = TextureAtlas { layout: self.layout.clone(), index };
        Sprite { color: tint.into(), ..Sprite::from_atlas_image(self.sheet.clone(), atlas) }
    }

    pub fn glow(&self, colour: Colour, diameter: f32) -> Sprite {
        Sprite {
            image: self.glow.clone(),
            color: colour.into(),
            custom_size: Some(Vec2::splat(diameter)),
            ..default()
        }
    }
}

fn round_glow() -> Canvas {
    const SIDE: usize = 72;
    const RINGS: f32 = 6.0;
    Canvas::from_fn(SIDE, SIDE, |x, y| {
        let from_middle = (Vec2::new(x as f32, y as f32) + 0.5) / (SIDE as f32 / 2.0) - 1.0;
        // In steps, so that the light is pixel art too.
        let ring = ((1.0 - from_middle.length()).max(0.0) * RINGS).ceil() / RINGS;
        palette::UNTINTED.with_alpha((ring * ring * 255.0) as u8)
    })
}
