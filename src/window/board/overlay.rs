//! A colour for each cell, laid over the tiles, such as a heat map. When the camera is too far
//! out for tiles, the overlay is the whole picture.
//!
//! The overlay is cut into square images called patches. Each texel is the mean of a fixed square
//! of cells, so nothing shimmers. Only stale patches in view are painted, a few in each frame.

use std::time::{Duration, Instant};

use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*, sprite::Anchor};

use super::{
    CELL, Layer, OnBoard, Terrain, View, camera, corner_of, extent_of, image_of,
    terrain::scenery_in_force, to_world,
};
use crate::{
    art::{Canvas, Colour},
    rules::grid::{Area, Cell, Size},
    window::{platform::wake::Wake, prefs::Prefs, screen::Phase},
};

const PATCH_SIDE_TEXELS: u16 = 128;
const MAX_CELLS_PER_TEXEL: u16 = 32;
const PAINTING_TIME_PER_FRAME: Duration = Duration::from_millis(2);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        invalidate_changed_terrain.in_set(Phase::Camera).after(camera::place_camera),
    );
}

/// The cells that a patch covers, and the scale at which they are drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct PatchExtent {
    cells: Area,
    /// Cells along a texel's side.
    cells_per_texel: u16,
    /// Whether the patch lies over tiles. If not, the patch shows the walls and floor too.
    is_detailed: bool,
}

#[derive(Component)]
#[require(OnBoard, Name::new("Overlay patch"))]
struct Patch {
    extent: PatchExtent,
    /// When the patch was invalidated, or `None` if it has been painted since.
    stale_since: Option<Instant>,
}

#[derive(SystemParam)]
pub struct CellOverlay<'w, 's> {
    commands: Commands<'w, 's>,
    patches: Query<'w, 's, (Entity, &'static mut Patch, &'static Sprite)>,
    images: ResMut<'w, Assets<Image>>,
    terrain: Res<'w, Terrain>,
    view: Res<'w, View>,
    prefs: Res<'w, Prefs>,
    wake: ResMut<'w, Wake>,
}

impl CellOverlay<'_, '_> {
    /// Says that the colours in `area` have changed.
    pub fn invalidate(&mut self, area: Area) {
        for (_, mut patch, _) in &mut self.patches {
            if patch.extent.cells.overlap(area).is_some() {
                patch.stale_since.get_or_insert_with(Instant::now);
            }
        }
    }

    pub fn invalidate_all(&mut self) {
        self.invalidate(Area { min: Cell::new(0, 0), max: Cell::new(u16::MAX, u16::MAX) });
    }

    pub fn clear(&mut self) {
        self.patches.iter().for_each(|(entity, ..)| self.commands.entity(entity).despawn());
    }

    /// Brings the overlay up to date with `colour`, as far as this frame allows.
    pub fn paint(&mut self, colour: impl Fn(Cell) -> Colour) {
        let Some(maze) = self.terrain.maze.clone() else { return };
        let scenery = scenery_in_force(&self.terrain, &self.prefs);
        let ground = scenery.overview();
        let draw = |extent: PatchExtent| {
            if extent.is_detailed {
                draw_patch(extent, &colour)
            } else {
                draw_patch(extent, |cell| colour(cell).over(ground.colour_of(&maze, cell)))
            }
        };

        let wanted = self.patches_in_view(maze.size().area());
        let started = Instant::now();
        let mut is_view_covered = true;
        for (extent, existing) in self.patches_to_paint(&wanted) {
            if started.elapsed() > PAINTING_TIME_PER_FRAME {
                is_view_covered &= existing.is_some();
                self.wake.now();
            } else if let Some(entity) = existing
                && let Ok((_, mut patch, sprite)) = self.patches.get_mut(entity)
            {
                patch.stale_since = None;
                _ = self.images.insert(&sprite.image, draw(extent));
            } else {
                self.spawn(extent, draw(extent));
            }
        }
        // Where there are no tiles beneath, old patches stay until new ones cover the view.
        for (entity, patch, _) in &self.patches {
            if !wanted.contains(&patch.extent) && (is_view_covered || self.view.is_detailed()) {
                self.commands.entity(entity).despawn();
            }
        }
    }

    /// Extents that have no patch come first, then those whose patch has been stale longest.
    fn patches_to_paint(&self, wanted: &[PatchExtent]) -> Vec<(PatchExtent, Option<Entity>)> {
        let (mut missing, mut stale) = (Vec::new(), Vec::new());
        for &extent in wanted {
            match self.patches.iter().find(|(_, patch, _)| patch.extent == extent) {
                None => missing.push((extent, None)),
                Some((_, Patch { stale_since: None, .. }, _)) => {}
                Some((entity, patch, _)) => stale.push((patch.stale_since, (extent, Some(entity)))),
            }
        }
        stale.sort_by_key(|&(since, _)| since);
        missing.into_iter().chain(stale.into_iter().map(|(_, patch)| patch)).collect()
    }

    fn patches_in_view(&self, board: Area) -> Vec<PatchExtent> {
        let cells_per_pixel = self.view.cell_pixels().recip().ceil() as u16;
        let cells_per_texel = cells_per_pixel.clamp(1, MAX_CELLS_PER_TEXEL).next_power_of_two();
        let span = PATCH_SIDE_TEXELS * cells_per_texel;
        let visible = self.view.visible();
        let patch_of = |cell: Cell| Cell::new(cell.x / span, cell.y / span);
        let extent = |patch: Cell| {
            let min = Cell::new(patch.x * span, patch.y * span);
            let cells =
                Area { min, max: Cell::new(min.x + span - 1, min.y + span - 1) }.overlap(board)?;
            Some(PatchExtent { cells, cells_per_texel, is_detailed: self.view.is_detailed() })
        };
        let patches = Area { min: patch_of(visible.min), max: patch_of(visible.max) };
        patches.cells().filter_map(extent).collect()
    }

    fn spawn(&mut self, extent: PatchExtent, image: Image) {
        let size = extent_of(extent.cells.size()) * CELL;
        let corner = to_world(corner_of(extent.cells.min));
        let layer = if extent.is_detailed { Layer::Overlay } else { Layer::Overview };
        // Coarser patches lie deeper within the layer, so that finer ones cover them.
        let depth = f32::from(extent.cells_per_texel) / f32::from(2 * MAX_CELLS_PER_TEXEL);
        self.commands.spawn((
            Patch { extent, stale_since: None },
            Sprite { image: self.images.add(image), custom_size: Some(size), ..default() },
            Anchor::TOP_LEFT,
            Transform::from_translation(corner.extend(layer.z() - depth)),
        ));
    }
}

fn draw_patch(extent: PatchExtent, colour: impl Fn(Cell) -> Colour) -> Image {
    let PatchExtent { cells, cells_per_texel: side, is_detailed } = extent;
    let texel_colour = |x: usize, y: usize| {
        let first = Cell::new(cells.min.x + x as u16 * side, cells.min.y + y as u16 * side);
        if side == 1 {
            return colour(first);
        }
        let last = cells.nearest_to(Cell::new(first.x + side - 1, first.y + side - 1));
        let (mut sum, mut count) = (UVec4::ZERO, 0);
        Area { min: first, max: last }.cells().for_each(|cell| {
            sum += UVec4::from_array(colour(cell).0.map(u32::from));
            count += 1;
        });
        Colour((sum / count).to_array().map(|channel| channel as u8))
    };
    let texels = |length: u16| usize::from(length.div_ceil(side));
    let canvas =
        Canvas::from_fn(texels(cells.size().width), texels(cells.size().height), texel_colour);
    let mut image = image_of(canvas);
    if !is_detailed && side > 1 {
        image.sampler = ImageSampler::linear();
    }
    image
}

fn invalidate_changed_terrain(mut overlay: CellOverlay, mut last_size: Local<Option<Size>>) {
    let size = overlay.terrain.maze.as_ref().map(|maze| maze.size());
    if std::mem::replace(&mut *last_size, size) != size {
        overlay.clear();
    } else if overlay.terrain.is_changed()
        && let Some(area) = overlay.terrain.changed
    {
        overlay.invalidate(area);
    } else if overlay.terrain.is_changed() || overlay.prefs.is_changed() {
        overlay.invalidate_all();
    }
}
