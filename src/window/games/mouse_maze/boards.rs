//! Lays out the boards on which searches are compared. A *board* is one view of the maze, and its
//! *slot* is the space for it with its axes and heading. All slots are parts of one *terrain*, the
//! grid that is drawn, so one camera shows them all.

use crate::rules::maze::Cost;
use crate::window::prelude::*;

// In points.
pub const AXES_SIZE: Vec2 = Vec2::new(22.0, 16.0);
/// The least width of a slot that has another beside it, so that a heading fits.
const MIN_SLOT_WIDTH: f32 = 280.0;
/// A smaller window counts as this size, or it would need more cells than can be numbered.
const MIN_SPACE_SIDE: f32 = 400.0;

// In pixels.
const LARGEST_CELL: f32 = 120.0;
const SMALLEST_CELL: f32 = 0.02;
/// From this size up, a cell is a whole number of pixels.
const WHOLE_PIXELS_FROM: f32 = 3.0;

/// In cells, so that every cell of the terrain can be numbered.
const MAX_TERRAIN_SIDE: f32 = 30_000.0;
const ZOOM_FACTOR: f32 = 1.5;
/// Below whole pixels, each size of cell that is tried is this share of the last.
const SHRINK_FACTOR: f32 = 0.93;

/// How large the text of a board's heading is, and the space that it takes, in points.
#[derive(Clone, Copy)]
pub struct HeadingSize {
    pub font_size: f32,
    pub height_above: f32,
    /// These two are for a heading that lies beside its board.
    least_width: f32,
    greatest_width: f32,
}

impl HeadingSize {
    const USUAL: Self =
        Self { font_size: 14.0, height_above: 80.0, least_width: 200.0, greatest_width: 340.0 };
    const PROJECTED: Self =
        Self { font_size: 24.0, height_above: 122.0, least_width: 240.0, greatest_width: 460.0 };

    pub fn of(areas: &ScreenAreas) -> Self {
        if areas.hides_panel { Self::PROJECTED } else { Self::USUAL }
    }
}

/// Where each board is in the terrain. By default one board is the whole terrain.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Boards {
    count: u16,
    columns: u16,
    /// The part of the maze that every board shows.
    pub shown: Area,
    pub cell_pixels: f32,
    pub is_heading_beside: bool,
    slot: Size,
    /// Where a board begins within its slot.
    corner: Cell,
}

/// How the player has zoomed and panned the boards.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct BoardsView {
    /// `None` while the whole maze is shown.
    cell_pixels: Option<f32>,
    /// The point of the maze that is in the middle of each board, in cells.
    centre: Vec2,
}

impl Default for Boards {
    fn default() -> Self {
        let slot = Size::new(Maze::MAX_SIDE, Maze::MAX_SIDE);
        let (shown, corner) = (slot.area(), Cell::new(0, 0));
        Self {
            count: 1,
            columns: 1,
            shown,
            cell_pixels: 1.0,
            is_heading_beside: false,
            slot,
            corner,
        }
    }
}

fn extent_of(size: Size) -> Vec2 {
    Vec2::new(size.width.into(), size.height.into())
}

fn area_at(min: Cell, size: Size) -> Area {
    Area { min, max: Cell::new(min.x + size.width - 1, min.y + size.height - 1) }
}

/// Rounds to whole pixels where that matters, so that all cells are the same size.
fn snap_to_pixels(pixels: f32) -> f32 {
    if pixels >= WHOLE_PIXELS_FROM { pixels.floor() } else { pixels }
}

/// What is to be laid out, and the space for it in pixels.
struct Page {
    count: u16,
    maze: Size,
    space: Vec2,
    pixels_per_point: f32,
    headings: HeadingSize,
}

#[derive(Clone, Copy)]
struct Shape {
    columns: u16,
    is_heading_beside: bool,
}

impl Page {
    /// The shape in which the whole maze is largest, and the size of a cell in it.
    fn best_shape(&self) -> (Shape, f32) {
        let mut best = (Shape { columns: 1, is_heading_beside: false }, 0.0);
        for columns in (1..=self.count).filter(|&columns| self.allows_columns(columns)) {
            for is_heading_beside in [true, false] {
                let shape = Shape { columns, is_heading_beside };
                let cell_pixels = self.largest_cell(shape);
                if cell_pixels >= best.1 {
                    best = (shape, cell_pixels);
                }
            }
        }
        best
    }

    fn allows_columns(&self, columns: u16) -> bool {
        let has_width = self.space.x / f32::from(columns) >= MIN_SLOT_WIDTH * self.pixels_per_point;
        // Four boards are not laid out as three and one.
        let rows = self.count.div_ceil(columns);
        let needs_every_column = rows * (columns - 1) < self.count;
        columns == 1 || (has_width && needs_every_column)
    }

    /// The largest size of cell at which every board shows the whole maze.
    fn largest_cell(&self, shape: Shape) -> f32 {
        let mut pixels = LARGEST_CELL;
        while pixels > SMALLEST_CELL {
            if self.lay_out(shape, pixels, Vec2::ZERO).shown == self.maze.area() {
                return pixels;
            }
            pixels = if pixels > WHOLE_PIXELS_FROM { pixels - 1.0 } else { pixels * SHRINK_FACTOR };
        }
        SMALLEST_CELL
    }

    /// Shows as much of the maze around `centre` as fits on each board. Lengths are in cells.
    fn lay_out(&self, shape: Shape, cell_pixels: f32, centre: Vec2) -> Boards {
        let Shape { columns, is_heading_beside } = shape;
        let count = self.count;
        let in_cells = |points: Vec2| (points * (self.pixels_per_point / cell_pixels)).ceil();
        // A heading takes either width or height, and these two vectors select which.
        let beside = if is_heading_beside { Vec2::X } else { Vec2::ZERO };
        let above = if is_heading_beside { Vec2::ZERO } else { Vec2::Y };
        let margin = in_cells(AXES_SIZE + above * self.headings.height_above);
        let side_heading = in_cells(beside * self.headings.least_width);

        // The space is shared out equally, and each board is centred in what its slot has to spare.
        let space = (self.space / cell_pixels).min(Vec2::splat(MAX_TERRAIN_SIDE));
        let slot_counts = extent_of(Size::new(columns, count.div_ceil(columns)));
        let slot = (space / slot_counts).floor().max(margin + side_heading + 1.0);
        let maze = extent_of(self.maze);
        let shown_size = (slot - margin - side_heading).min(maze);
        let spare = slot - margin - shown_size - in_cells(beside * self.headings.greatest_width);
        let top_left = (centre - shown_size / 2.0).round().clamp(Vec2::ZERO, maze - shown_size);

        let cell = |point: Vec2| Cell::new(point.x as u16, point.y as u16);
        let shown = Area { min: cell(top_left), max: cell(top_left + shown_size - 1.0) };
        let corner = cell(margin + spare.max(Vec2::ZERO) / 2.0);
        let slot = Size::new(slot.x as u16, slot.y as u16);
        Boards { count, columns, shown, cell_pixels, is_heading_beside, slot, corner }
    }
}

impl Boards {
    /// Lays out `count` boards in `space` pixels, and keeps `view` within the maze.
    pub fn arrange(
        count: usize,
        maze: Size,
        space: Vec2,
        pixels_per_point: f32,
        headings: HeadingSize,
        view: &mut BoardsView,
    ) -> Self {
        let space = space.max(Vec2::splat(MIN_SPACE_SIDE * pixels_per_point));
        let page = Page { count: count as u16, maze, space, pixels_per_point, headings };
        let (shape, fitting) = page.best_shape();
        // Zooming out ends where the whole maze fits.
        view.cell_pixels.take_if(|&mut pixels| pixels <= fitting);
        let boards = page.lay_out(shape, view.cell_pixels.unwrap_or(fitting), view.centre);
        let half = extent_of(boards.shown.size()) / 2.0;
        view.centre = view.centre.clamp(half, extent_of(maze) - half);
        boards
    }

    /// The size of the whole terrain.
    pub fn size(self) -> Size {
        let rows = self.count.div_ceil(self.columns);
        Size::new(self.slot.width * self.columns, self.slot.height * rows)
    }

    /// The cells of the terrain that `board` has for itself, its axes and its heading.
    pub fn slot_of(self, board: usize) -> Area {
        let (column, row) = (board as u16 % self.columns, board as u16 / self.columns);
        area_at(Cell::new(column * self.slot.width, row * self.slot.height), self.slot)
    }

    /// The cells of the terrain on which `board` shows the maze.
    pub fn area_of(self, board: usize) -> Area {
        let slot = self.slot_of(board).min;
        area_at(Cell::new(slot.x + self.corner.x, slot.y + self.corner.y), self.shown.size())
    }

    /// The cell of the terrain on which `board` shows `cell`, if that is in view.
    pub fn terrain_cell(self, board: usize, cell: Cell) -> Option<Cell> {
        let (first, corner) = (self.shown.min, self.area_of(board).min);
        self.shown
            .contains(cell)
            .then(|| Cell::new(cell.x - first.x + corner.x, cell.y - first.y + corner.y))
    }

    /// The board that a cell of the terrain is on, and the maze's cell there.
    #[inline]
    pub fn locate(self, terrain_cell: Cell) -> Option<(usize, Cell)> {
        let (column, row) = (terrain_cell.x / self.slot.width, terrain_cell.y / self.slot.height);
        let x = (terrain_cell.x - column * self.slot.width).checked_sub(self.corner.x)?;
        let y = (terrain_cell.y - row * self.slot.height).checked_sub(self.corner.y)?;
        let cell = Cell::new(self.shown.min.x + x, self.shown.min.y + y);
        let board = row * self.columns + column;
        (board < self.count && cell.x <= self.shown.max.x && cell.y <= self.shown.max.y)
            .then_some((board.into(), cell))
    }

    /// The cell of `board` that is nearest to a cell of the terrain.
    pub fn nearest_on(self, board: usize, terrain_cell: Cell) -> Cell {
        self.locate(self.area_of(board).nearest_to(terrain_cell))
            .map_or(self.shown.min, |(_, cell)| cell)
    }

    /// A copy of `maze` on each board, with wall between them.
    pub fn terrain(self, maze: &Maze) -> Maze {
        let cell_at = |terrain_cell| self.locate(terrain_cell).map(|(_, cell)| cell);
        let walls = Grid::from_fn(self.size(), |terrain_cell| {
            cell_at(terrain_cell).is_none_or(|cell| !maze.is_open(cell))
        });
        let costs = Grid::from_fn(self.size(), |terrain_cell| {
            cell_at(terrain_cell).map_or(Cost::FLOOR, |cell| maze.cost_of(cell))
        });
        Maze::without_ends(walls).with_costs(costs)
    }
}

impl BoardsView {
    /// Zooms about the cell `anchor`, or else about the middle of the view.
    pub fn zoom(&mut self, notches: i32, anchor: Option<Cell>, boards: &Boards) {
        let before = self.cell_pixels.unwrap_or(boards.cell_pixels);
        let after = snap_to_pixels((before * ZOOM_FACTOR.powi(notches)).min(LARGEST_CELL));
        let anchor = anchor.map_or(self.centre, middle_of);
        *self = Self { cell_pixels: Some(after), centre: anchor.lerp(self.centre, before / after) };
    }

    pub fn pan(&mut self, pixels: Vec2, boards: &Boards) {
        self.centre -= pixels / boards.cell_pixels;
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.centre = middle_of(cell);
    }

    /// Pans just enough to have `cell` and its neighbours in view.
    pub fn reveal(&mut self, cell: Cell, boards: &Boards) {
        let reach = (extent_of(boards.shown.size()) / 2.0 - 1.5).max(Vec2::ZERO);
        self.centre = self.centre.clamp(middle_of(cell) - reach, middle_of(cell) + reach);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROJECTOR: Vec2 = Vec2::new(1280.0, 592.0);

    #[test]
    fn every_shown_cell_of_every_board_has_one_terrain_cell_and_is_found_there() {
        for (count, notches) in (1..=4).flat_map(|count| [(count, 0), (count, 3)]) {
            let (size, mut boards_view) = (Size::new(29, 19), BoardsView::default());
            let arrange = |view: &mut BoardsView| {
                Boards::arrange(count, size, PROJECTOR, 1.0, HeadingSize::PROJECTED, view)
            };
            let whole = arrange(&mut boards_view);
            boards_view.zoom(notches, Some(Cell::new(25, 15)), &whole);
            let boards = arrange(&mut boards_view);
            assert!(boards.shown.contains(Cell::new(25, 15)));
            assert_eq!(boards.shown == size.area(), notches == 0);
            let found: Vec<_> =
                boards.size().cells().filter_map(|at| Some((at, boards.locate(at)?))).collect();
            assert_eq!(found.len(), count * boards.shown.size().cell_count());
            for (at, (board, cell)) in found {
                assert_eq!(boards.terrain_cell(board, cell), Some(at));
            }
        }
    }

    #[test]
    fn four_boards_of_a_lesson_fill_a_projector_with_cells_that_hold_a_number() {
        let boards = Boards::arrange(
            4,
            Size::new(15, 11),
            PROJECTOR,
            1.0,
            HeadingSize::PROJECTED,
            &mut default(),
        );
        let used = extent_of(boards.size()) * boards.cell_pixels;
        assert!(boards.cell_pixels >= 24.0);
        assert!(used.cmpge(0.95 * PROJECTOR).all() && used.cmple(PROJECTOR).all());
    }
}
