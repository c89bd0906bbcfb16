//! The camera: which part of the board is seen, and how large.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*};

use super::{CELL, Terrain, cell_under, extent_of, middle_of, to_world};
use crate::{
    rules::grid::{Area, Cell, Size},
    window::screen::{Phase, ScreenAreas},
};

/// Below this many pixels a cell, tiles and paw prints give way to flat colour.
const DETAIL_FROM: f32 = 8.0;
const MAX_CELL_PIXELS: f32 = 160.0;
/// From this size upwards, a cell is a whole number of pixels.
const WHOLE_PIXELS_FROM: f32 = 3.0;
const MARGIN_PIXELS: f32 = 4.0;
/// `View::reveal` keeps a cell's middle this many cells from the edge of the view.
const REVEAL_MARGIN: f32 = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, place_camera.in_set(Phase::Camera));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Framing {
    /// The whole board, as large as it fits.
    Fit,
    /// The board fills its area, and its overhanging edges are cut off.
    Cover,
    /// The player has zoomed and panned the board.
    Free,
    /// The board is centred, with cells of the size that the game has chosen.
    Fixed,
}

/// Which part of the board is seen, and how large.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct View {
    /// The board's share of the window, in physical pixels.
    area: Rect,
    size: Size,
    /// The point in the middle of `area`, in cells.
    centre: Vec2,
    cell_pixels: f32,
    framing: Framing,
}

impl Default for View {
    fn default() -> Self {
        Self::of_whole(Size::new(1, 1))
    }
}

impl View {
    /// A view of the whole board, with one screen pixel for each pixel of the art.
    pub fn of_whole(size: Size) -> Self {
        let area = Rect::from_corners(Vec2::ZERO, extent_of(size) * CELL);
        Self { area, size, centre: extent_of(size) / 2.0, cell_pixels: CELL, framing: Framing::Fit }
    }

    pub fn cell_pixels(&self) -> f32 {
        self.cell_pixels
    }

    /// Whether single cells can be made out.
    pub fn is_detailed(&self) -> bool {
        self.cell_pixels >= DETAIL_FROM
    }

    pub fn is_zoomed_in(&self) -> bool {
        self.framing == Framing::Free
    }

    /// The cells that are at least partly in view.
    pub fn visible(&self) -> Area {
        let nearest = |pixel| self.size.area().nearest_to(cell_under(self.point_at(pixel)));
        Area { min: nearest(self.area.min), max: nearest(self.area.max) }
    }

    /// The cells to draw sprites on: those in view, unless they are too small.
    pub fn detailed_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.is_detailed().then(|| self.visible().cells()).into_iter().flatten()
    }

    /// The point of the board, in cells, under a pixel of the window.
    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        self.centre + (pixel - self.area.center()) / self.cell_pixels
    }

    pub fn pixel_of(&self, point: Vec2) -> Vec2 {
        self.area.center() + (point - self.centre) * self.cell_pixels
    }

    pub fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let point = self.point_at(pixel);
        let cell = cell_under(point);
        (self.area.contains(pixel) && point.min_element() >= 0.0 && self.size.contains(cell))
            .then_some(cell)
    }

    pub fn visible_cell_nearest(&self, pixel: Vec2) -> Cell {
        self.visible().nearest_to(cell_under(self.point_at(pixel)))
    }

    pub fn fit(&mut self) {
        self.framing = Framing::Fit;
    }

    pub fn fix_cell_pixels(&mut self, cell_pixels: f32) {
        self.framing = Framing::Fixed;
        self.cell_pixels = cell_pixels;
    }

    pub fn cover(&mut self) {
        self.framing = Framing::Cover;
    }

    /// Zooms by whole notches, keeping the point under `pixel` (or the middle) still.
    pub fn zoom(&mut self, notches: i32, pixel: Option<Vec2>) {
        let pixel = pixel.unwrap_or(self.area.center());
        let anchor = self.point_at(pixel);
        let one_notch = if notches > 0 { zoomed_in } else { zoomed_out };
        for _ in 0..notches.abs() {
            self.cell_pixels = crisp(one_notch(self.cell_pixels));
        }
        let fits = self.cell_pixels <= self.fitting_cell_pixels();
        self.framing = if fits { Framing::Fit } else { Framing::Free };
        self.centre += anchor - self.point_at(pixel);
    }

    pub fn pan(&mut self, pixels: Vec2) {
        self.centre -= pixels / self.cell_pixels;
    }

    pub fn look_at(&mut self, point: Vec2) {
        self.centre = point;
    }

    /// Pans just enough to have `cell` in view.
    pub fn reveal(&mut self, cell: Cell) {
        let reach = (self.area.half_size() / self.cell_pixels - REVEAL_MARGIN).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle_of(cell) - reach, middle_of(cell) + reach);
    }

    /// Applies the framing to a board of `size` in `area`.
    fn frame(&mut self, area: Rect, size: Size) {
        let is_another_board = size != self.size;
        self.area = area;
        self.size = size;
        let fits = self.cell_pixels <= self.fitting_cell_pixels();
        if self.framing == Framing::Free && (is_another_board || fits) {
            self.framing = Framing::Fit;
        }
        match self.framing {
            Framing::Fit => self.cell_pixels = self.fitting_cell_pixels(),
            Framing::Cover => {
                self.cell_pixels = (area.size() / extent_of(size)).max_element().ceil()
            }
            Framing::Fixed | Framing::Free => {}
        }
        let middle = extent_of(size) / 2.0;
        self.centre = if self.is_zoomed_in() {
            // Panning stops one cell beyond the board's edge.
            let slack = (middle + 1.0 - area.half_size() / self.cell_pixels).max(Vec2::ZERO);
            self.centre.clamp(middle - slack, middle + slack)
        } else {
            middle
        };
    }

    fn fitting_cell_pixels(&self) -> f32 {
        let space = (self.area.size() - 2.0 * MARGIN_PIXELS).max(Vec2::ONE);
        crisp((space / extent_of(self.size)).min_element())
    }
}

/// Cells double until they reach the art's own size, and then grow by whole multiples of it.
fn zoomed_in(cell_pixels: f32) -> f32 {
    if cell_pixels >= CELL { cell_pixels + CELL } else { (cell_pixels * 2.0).min(CELL) }
}

fn zoomed_out(cell_pixels: f32) -> f32 {
    if cell_pixels > CELL { (cell_pixels - CELL).max(CELL) } else { cell_pixels / 2.0 }
}

/// Rounds a cell's size down to whole pixels, so that all cells are drawn equally large.
fn crisp(pixels: f32) -> f32 {
    if pixels >= WHOLE_PIXELS_FROM { pixels.floor().min(MAX_CELL_PIXELS) } else { pixels }
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None));
}

pub fn place_camera(
    mut shared: ResMut<View>,
    areas: Res<ScreenAreas>,
    terrain: Res<Terrain>,
    camera: Single<(&mut Transform, &mut Projection, &Camera)>,
) {
    // A copy is framed, so that the view counts as changed only if it has moved.
    let mut view = shared.clone();
    let size = terrain.maze.as_ref().map_or(view.size, |maze| maze.size());
    view.frame(areas.board, size);

    // The board's corner goes on a whole pixel, so that no row of the art is drawn twice.
    let corner = (view.area.center() - view.centre * view.cell_pixels).round();
    let (mut transform, mut projection, camera) = camera.into_inner();
    let translation = to_world((areas.window / 2.0 - corner) / view.cell_pixels).extend(0.0);
    transform.set_if_neq(Transform::from_translation(translation));
    let scale = CELL / view.cell_pixels * camera.target_scaling_factor().unwrap_or(1.0);
    // The scale is compared first, as a mutable borrow would mark the projection as changed.
    if !matches!(&*projection, Projection::Orthographic(flat) if flat.scale == scale)
        && let Projection::Orthographic(flat) = &mut *projection
    {
        flat.scale = scale;
    }
    shared.set_if_neq(view);
}
