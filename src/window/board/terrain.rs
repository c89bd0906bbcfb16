//! Draws walls and floors as one tilemap chunk, which covers just the cells in view.

use bevy::{
    image::ImageSampler,
    prelude::*,
    sprite_render::{
        AlphaMode2d, TileData, TilemapChunk, TilemapChunkTileData, update_tilemap_chunk_indices,
    },
};

use super::{Terrain, View, camera, corner_of, extent_of, image_of, to_world};
use crate::{
    art::{
        Canvas, TILE,
        tiles::{self, Scenery},
    },
    rules::{
        grid::{Area, Cell},
        maze::Maze,
    },
    window::{prefs::Prefs, screen::Phase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_tiles
            .in_set(Phase::Camera)
            .after(camera::place_camera)
            .before(update_tilemap_chunk_indices),
    );
}

/// The cells that the chunk shows now, and how they look.
#[derive(Component, PartialEq)]
struct Drawn {
    area: Area,
    look: Look,
}

/// The scenery and the tile size that a tileset is drawn for.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    scenery: Scenery,
    tile_pixels: usize,
}

pub fn scenery_in_force(terrain: &Terrain, prefs: &Prefs) -> Scenery {
    if prefs.high_contrast { Scenery::HighContrast } else { terrain.scenery }
}

fn draw_tileset(Look { scenery, tile_pixels }: Look) -> Image {
    let mut strip = Canvas::transparent(tile_pixels, tile_pixels * tiles::COUNT);
    for index in 0..tiles::COUNT {
        let tile = scenery.tile(index).resampled(tile_pixels, tile_pixels);
        strip.paste(&tile, 0, index * tile_pixels);
    }
    let mut image = image_of(strip);
    // This cannot fail, as the strip is a whole number of tiles high.
    _ = image.reinterpret_stacked_2d_as_array(tiles::COUNT as u32);
    image.sampler = ImageSampler::nearest();
    image
}

/// The size of the chunk that holds `area`. It is rounded up, so that panning can reuse the chunk.
fn chunk_size(area: Area) -> UVec2 {
    extent_of(area.size()).as_uvec2().map(|side| side.next_multiple_of(4))
}

/// The chunk's tiles in Bevy's order, from the bottom row up. Those outside `area` are empty.
fn chunk_tiles(maze: &Maze, area: Area) -> TilemapChunkTileData {
    let size = chunk_size(area);
    let row = |y| (0..size.x as i16).map(move |x| area.min.shifted(x, y));
    let tile = |cell: Cell| {
        area.contains(cell)
            .then(|| TileData::from_tileset_index(tiles::index_at(maze, cell) as u16))
    };
    TilemapChunkTileData((0..size.y as i16).rev().flat_map(row).map(tile).collect())
}

fn draw_tiles(
    mut commands: Commands,
    terrain: Res<Terrain>,
    view: Res<View>,
    prefs: Res<Prefs>,
    mut chunks: Query<(Entity, &mut Drawn, &mut TilemapChunkTileData, &mut Transform)>,
    mut images: ResMut<Assets<Image>>,
    mut latest_tileset: Local<Option<(Look, Handle<Image>)>>,
) {
    let maze = match &terrain.maze {
        Some(maze) if view.is_detailed() => maze,
        _ => return chunks.iter().for_each(|(entity, ..)| commands.entity(entity).despawn()),
    };
    let mut chunk = chunks.single_mut().ok();
    let scenery = scenery_in_force(&terrain, &prefs);
    let look = Look { scenery, tile_pixels: view.cell_pixels() as usize };
    let wanted = Drawn { area: view.visible(), look };
    if !terrain.is_changed() && chunk.as_ref().is_some_and(|(_, drawn, ..)| **drawn == wanted) {
        return;
    }

    let size = chunk_size(wanted.area);
    let data = chunk_tiles(maze, wanted.area);
    let middle = corner_of(wanted.area.min) + size.as_vec2() / 2.0;
    let position = Transform::from_translation(to_world(middle).extend(0.0));

    // The chunk is refilled if its size and tileset still suit, and is otherwise replaced.
    if let Some((entity, drawn, tiles, transform)) = &mut chunk {
        if chunk_size(drawn.area) == size && drawn.look == look {
            **drawn = wanted;
            **tiles = data;
            **transform = position;
            return;
        }
        commands.entity(*entity).despawn();
    }
    latest_tileset.take_if(|(drawn_for, _)| *drawn_for != look);
    let (_, tileset) = latest_tileset.get_or_insert_with(|| (look, images.add(draw_tileset(look))));
    let chunk = TilemapChunk {
        chunk_size: size,
        tile_display_size: UVec2::splat(TILE as u32),
        tileset: tileset.clone(),
        alpha_mode: AlphaMode2d::Opaque,
    };
    commands.spawn((Name::new("Tiles"), chunk, data, position, wanted));
}
