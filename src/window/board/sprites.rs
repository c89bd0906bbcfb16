//! The textures that sprites are cut from, and the layers they are drawn in.
//!
//! The art is resampled to the size at which it is shown, so it is crisp and even at any zoom.

use bevy::prelude::*;

use super::{CELL, View, camera, image_of};
use crate::{
    art::{Art, Canvas, Colour, palette},
    window::screen::Phase,
};

/// However far out the camera is, a character is drawn at least this many pixels wide.
const MIN_CHARACTER_PIXELS: f32 = 20.0;
const SHEET_COLUMNS: usize = 16;
/// Clear pixels round each frame, so that its neighbours never bleed into it.
const SHEET_MARGIN: usize = 1;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sprites>()
        .add_systems(Update, resample_sheets.in_set(Phase::Camera).after(camera::place_camera));
}

/// The layers that sprites are drawn in, from the lowest to the highest. The tiles lie at 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Overview = 1,
    Floor,
    Overlay,
    Prints,
    Lines,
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
    pub decals: Sheet,
    pub characters: Sheet,
    glow: Handle<Image>,
}

/// Every frame of the art, at one size.
pub struct Sheet {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    frame_pixels: f32,
}

impl FromWorld for Sprites {
    fn from_world(world: &mut World) -> Self {
        let sheet = || Sheet {
            image: world.resource::<Assets<Image>>().reserve_handle(),
            layout: world.resource::<Assets<TextureAtlasLayout>>().reserve_handle(),
            frame_pixels: 0.0,
        };
        Self { decals: sheet(), characters: sheet(), glow: world.add_asset(image_of(round_glow())) }
    }
}

fn character_pixels(view: &View) -> f32 {
    view.cell_pixels().max(MIN_CHARACTER_PIXELS)
}

/// How much larger than a cell a character is drawn.
pub fn character_scale(view: &View) -> f32 {
    character_pixels(view) / view.cell_pixels()
}

fn resample_sheets(
    mut sprites: ResMut<Sprites>,
    view: Res<View>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) {
    let character_pixels = character_pixels(&view);
    let decal_pixels = if view.is_detailed() { view.cell_pixels() } else { character_pixels };
    if sprites.decals.frame_pixels == decal_pixels
        && sprites.characters.frame_pixels == character_pixels
    {
        return;
    }
    let mut fill = |sheet: &mut Sheet, frame_pixels, (image, layout)| {
        sheet.frame_pixels = frame_pixels;
        // The sheet holds the handles, so their assets cannot have gone.
        _ = images.insert(&sheet.image, image);
        _ = layouts.insert(&sheet.layout, layout);
    };
    let decals = draw_sheet(decal_pixels as usize);
    // The two sheets are usually of one size, and one drawing then serves both.
    let is_alike = character_pixels == decal_pixels;
    let characters = if is_alike { decals.clone() } else { draw_sheet(character_pixels as usize) };
    fill(&mut sprites.decals, decal_pixels, decals);
    fill(&mut sprites.characters, character_pixels, characters);
}

fn draw_sheet(side: usize) -> (Image, TextureAtlasLayout) {
    let frames: Vec<_> = Art::ALL.iter().flat_map(|art| art.frames()).collect();
    let (pitch, rows) = (side + 2 * SHEET_MARGIN, frames.len().div_ceil(SHEET_COLUMNS));
    let mut canvas = Canvas::transparent(SHEET_COLUMNS * pitch, rows * pitch);
    let mut layout =
        TextureAtlasLayout::new_empty(UVec2::new(canvas.width as u32, canvas.height as u32));
    for (index, frame) in frames.into_iter().enumerate() {
        let left = index % SHEET_COLUMNS * pitch + SHEET_MARGIN;
        let top = index / SHEET_COLUMNS * pitch + SHEET_MARGIN;
        canvas.paste(&frame.resampled(side, side), left, top);
        let corner = UVec2::new(left as u32, top as u32);
        layout.add_texture(URect::from_corners(corner, corner + side as u32));
    }
    (image_of(canvas), layout)
}

impl Sheet {
    /// A sprite of one frame of `art`. A `frame` past the last one wraps round.
    pub fn get(&self, art: Art, frame: usize, tint: Colour) -> Sprite {
        let first: usize = Art::ALL[..art as usize].iter().map(|art| art.frames().len()).sum();
        let atlas =
            TextureAtlas { layout: self.layout.clone(), index: first + frame % art.frames().len() };
        Sprite {
            color: tint.into(),
            custom_size: Some(Vec2::splat(CELL)),
            ..Sprite::from_atlas_image(self.image.clone(), atlas)
        }
    }

    /// The nearest offset that is a whole number of the screen's pixels.
    pub fn snap(&self, offset: Vec2) -> Vec2 {
        let scale = self.frame_pixels.max(1.0) / CELL;
        (offset * scale).round() / scale
    }
}

impl Sprites {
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
        // The glow fades in rings, so that it looks like pixel art too.
        let ring = ((1.0 - from_middle.length()).max(0.0) * RINGS).ceil() / RINGS;
        palette::UNTINTED.with_alpha((ring * ring * 255.0) as u8)
    })
}
