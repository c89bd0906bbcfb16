//! The board that every game is played on. A game says what stands where; this draws it.

mod camera;
mod character;
mod crowding;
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
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

pub use camera::View;
pub use character::{Character, Characters, Lantern, Motion, Pose};
pub use crowding::keep_apart;
pub use decal::{Decal, Decals};
pub use light_map::LightMap;
pub use overlay::CellOverlay;
pub use particles::Effect;
pub use sprites::Layer;
pub use terrain::scenery_in_force;

use crate::{
    art::{Canvas, TILE, tiles::Scenery},
    rules::{
        grid::{Area, Cell, Direction, Size},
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
    /// Leaves out the decorative props, for boards on which every object is part of a puzzle.
    pub is_bare: bool,
    /// The area in which this terrain differs from the last one. `None` means everywhere.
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

/// The top left corner of `cell`, in cells from that of the board.
fn corner_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into())
}

pub fn middle_of(cell: Cell) -> Vec2 {
    corner_of(cell) + 0.5
}

/// The cell that `point` lies in. A negative coordinate counts as zero.
fn cell_under(point: Vec2) -> Cell {
    Cell::new(point.x as u16, point.y as u16)
}

fn extent_of(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into())
}

/// The point `distance` cells from the middle of `cell`, towards `side`.
fn towards(cell: Cell, side: Direction, distance: f32) -> Vec2 {
    let (dx, dy) = side.offset();
    middle_of(cell) + Vec2::new(dx.into(), dy.into()) * distance
}

/// From cells to the world, where Y points up.
fn to_world(point: Vec2) -> Vec2 {
    point * Vec2::new(CELL, -CELL)
}

fn image_of(canvas: Canvas) -> Image {
    let (width, height) = (canvas.width as u32, canvas.height as u32);
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, canvas.into_bytes(), format, default())
}
