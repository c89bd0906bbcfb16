//! The board that every game is played on. A game says what stands where; this draws it.

mod camera;
mod character;
mod decal;
mod light_map;
mod overlay;
mod particles;
mod props;
mod sprites;
mod terrain;
mod torches;

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

pub use camera::View;
pub use character::{Character, Characters, Lantern, Motion, Pose, keep_apart};
pub use decal::{Decal, Decals};
pub use light_map::LightMap;
pub use overlay::CellOverlay;
pub use particles::Effect;
pub use sprites::Layer;
pub use terrain::scenery_in_force;

use crate::{
    art::{Canvas, TILE, tiles::Scenery},
    rules::{
        grid::{Area, Cell},
        maze::Maze,
    },
};

/// World units to a cell: one for each pixel of the art.
const CELL: f32 = TILE as f32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Terrain>().add_plugins((
        sprites::plugin,
        camera::plugin,
        terrain::plugin,
        overlay::plugin,
        decal::plugin,
        character::plugin,
        particles::plugin,
        torches::plugin,
        props::plugin,
        light_map::plugin,
    ));
}

/// Marks what is taken away when the board is cleared.
#[derive(Component, Default)]
struct OnBoard;

/// Leaves an empty board for whatever is shown next.
pub fn clear(world: &mut World) {
    let entities: Vec<_> = world.query_filtered::<Entity, With<OnBoard>>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    world.insert_resource(Terrain::default());
    world.resource_mut::<View>().fit();
}

/// The walls on show, if any.
#[derive(Resource, Default)]
pub struct Terrain {
    pub maze: Option<Arc<Maze>>,
    pub scenery: Scenery,
    pub has_torches: bool,
    /// With no props, where every object on the board is part of a puzzle.
    pub is_bare: bool,
    /// Where it differs from the one before, when that is not everywhere.
    pub changed: Option<Area>,
}

impl Terrain {
    pub fn with_torches(maze: Arc<Maze>, scenery: Scenery) -> Self {
        Self { maze: Some(maze), scenery, has_torches: true, ..default() }
    }

    pub fn shows(&self, maze: &Arc<Maze>) -> bool {
        self.maze.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, maze))
    }
}

/// The middle of `cell`, in cells from the board's top left corner.
pub fn middle_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into()) + 0.5
}

/// From cells to the world, where Y points up.
fn to_world(point: Vec2) -> Vec2 {
    point * Vec2::new(CELL, -CELL)
}

fn image_of(canvas: Canvas) -> Image {
    let size = Extent3d {
        width: canvas.width as u32,
        height: canvas.height as u32,
        depth_or_array_layers: 1,
    };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(
        size,
        TextureDimension::D2,
        canvas.into_bytes(),
        format,
        RenderAssetUsages::default(),
    )
}
