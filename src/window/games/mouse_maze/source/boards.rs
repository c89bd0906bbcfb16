//! Several views of one maze laid out as one terrain, so that one camera and one tilemap show them
//! all. Zooming changes which part of the maze they show, and it is the same part in each.

use crate::rules::maze::Cost;
use crate::window::prelude::*;

// In points.
const AXIS: Vec2 = Vec2::new(22.0, 16.0);
const HEADING_HEIGHT: f32 = 62.0;
const MIN_HEADING_WIDTH: f32 = 200.0;
const MAX_HEADING_WIDTH: f32 = 340.0;
/// A board may be narrower than this, but not the heading above it.
const MIN_SLOT_WIDTH: f32 = 280.0;

const LARGEST_CELL: f32 = 120.0;
const ZOOM_FACTOR: f32 = 1.5;

/// By default there is one board, whose cells are the terrain's.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Boards {
    count: u16,
    columns: u16,
    /// The part of the maze that each shows.
    pub shown: Area,
    pub cell_pixels: f32,
    pub is_heading_beside: bool,
    /// In cells: the room for a board with its axes and its heading, and where in that it begins.
    slot: Size,
    corner: Cell,
}

/// How the player has zoomed and panned the boards.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Lens {
    /// `None` while the whole maze is shown.
    cell_pixels: Option<f32>,
    /// In cells of the maze.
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

/// Whole pixels where that matters, so that all cells are the same size.
fn crisp(pixels: f32) -> f32 {
    if pixels >= 3.0 { pixels.floor() } else { pixels }
}

impl Boards {
    /// The arrangement in which the whole maze is largest, seen through `lens`, which is kept
    /// within the maze. `room` is in pixels.
    pub fn arrange(
        count: usize,
        maze: Size,
        room: Vec2,
        pixels_per_point: f32,
        lens: &mut Lens,
    ) -> Self {
        let count = count as u16;
        // A window of a few pixels would need more cells than can be numbered.
        let room = room.max(Vec2::splat(400.0 * pixels_per_point));
        let at = |shape, cell_pixels, centre| {
            Self::with_shape(
                count,
                shape,
                maze,
                room / cell_pixels,
                pixels_per_point / cell_pixels,
                centre,
            )
        };
        let largest_whole = |shape| {
            let smaller =
                |&pixels: &f32| Some(if pixels > 3.0 { pixels - 1.0 } else { pixels * 0.93 });
            let mut sizes = std::iter::successors(Some(LARGEST_CELL), smaller)
                .take_while(|&pixels| pixels > 0.02);
            sizes.find(|&pixels| at(shape, pixels, Vec2::ZERO).shown == maze.area()).unwrap_or(0.02)
        };
        let has_width = |&columns: &u16| {
            columns == 1 || room.x / f32::from(columns) >= MIN_SLOT_WIDTH * pixels_per_point
        };
        // Four boards are not laid out as three and one.
        let is_even = |&columns: &u16| count.div_ceil(count.div_ceil(columns)) == columns;
        let shapes = (1..=count)
            .filter(has_width)
            .filter(is_even)
            .flat_map(|columns| [(columns, true), (columns, false)]);
        let sized = shapes.map(|shape| (shape, largest_whole(shape)));
        let (shape, fitting) =
            sized.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or(((1, false), 1.0));

        lens.cell_pixels.take_if(|&mut pixels| pixels <= fitting);
        let cell_pixels = lens.cell_pixels.unwrap_or(fitting);
        let boards = Self { cell_pixels, ..at(shape, cell_pixels, lens.centre) };
        let half = extent_of(boards.shown.size()) / 2.0;
        lens.centre = lens.centre.clamp(half, extent_of(maze) - half);
        boards
    }

    /// Here `room` is in cells.
    fn with_shape(
        count: u16,
        (columns, is_heading_beside): (u16, bool),
        maze: Size,
        room: Vec2,
        cells_per_point: f32,
        centre: Vec2,
    ) -> Self {
        let in_cells = |points: Vec2| (points * cells_per_point).ceil();
        let (before, heading) = match is_heading_beside {
            true => (in_cells(AXIS), in_cells(Vec2::X * MIN_HEADING_WIDTH)),
            false => (in_cells(AXIS + Vec2::Y * HEADING_HEIGHT), Vec2::ZERO),
        };
        let slot = (room.min(Vec2::splat(30_000.0))
            / extent_of(Size::new(columns, count.div_ceil(columns))))
        .floor();
        let slot = slot.max(before + heading + 1.0);
        let shown = (slot - before - heading).min(extent_of(maze));
        let widest_heading =
            if is_heading_beside { Vec2::X * MAX_HEADING_WIDTH } else { Vec2::ZERO };
        let corner =
            before + (slot - before - shown - in_cells(widest_heading)).max(Vec2::ZERO) / 2.0;
        let first = (centre - shown / 2.0).round().clamp(Vec2::ZERO, extent_of(maze) - shown);
        let cell = |point: Vec2| Cell::new(point.x as u16, point.y as u16);
        Self {
            count,
            columns,
            shown: Area { min: cell(first), max: cell(first + shown - 1.0) },
            cell_pixels: 0.0,
            is_heading_beside,
            slot: Size::new(slot.x as u16, slot.y as u16),
            corner: cell(corner),
        }
    }

    /// Of the whole terrain.
    pub fn size(self) -> Size {
        Size::new(
            self.slot.width * self.columns,
            self.slot.height * self.count.div_ceil(self.columns),
        )
    }

    /// The cells of the terrain that `board` has for itself, its axes and its heading.
    pub fn slot_of(self, board: usize) -> Area {
        let (column, row) = (board as u16 % self.columns, board as u16 / self.columns);
        let min = Cell::new(column * self.slot.width, row * self.slot.height);
        Area { min, max: Cell::new(min.x + self.slot.width - 1, min.y + self.slot.height - 1) }
    }

    /// The cells of the terrain on which `board` shows the maze.
    pub fn area_of(self, board: usize) -> Area {
        let (slot, size) = (self.slot_of(board).min, self.shown.size());
        let min = Cell::new(slot.x + self.corner.x, slot.y + self.corner.y);
        Area { min, max: Cell::new(min.x + size.width - 1, min.y + size.height - 1) }
    }

    /// The cell of the terrain on which `board` shows `cell`, if that is in view.
    pub fn place(self, board: usize, cell: Cell) -> Option<Cell> {
        let (first, corner) = (self.shown.min, self.area_of(board).min);
        self.shown
            .contains(cell)
            .then(|| Cell::new(cell.x - first.x + corner.x, cell.y - first.y + corner.y))
    }

    /// The board that a cell of the terrain is on, and the maze's cell there.
    #[inline]
    pub fn locate(self, place: Cell) -> Option<(usize, Cell)> {
        let (column, row) = (place.x / self.slot.width, place.y / self.slot.height);
        let cell = Cell::new(
            (place.x - column * self.slot.width).checked_sub(self.corner.x)? + self.shown.min.x,
            (place.y - row * self.slot.height).checked_sub(self.corner.y)? + self.shown.min.y,
        );
        let board = row * self.columns + column;
        (board < self.count && cell.x <= self.shown.max.x && cell.y <= self.shown.max.y)
            .then_some((board.into(), cell))
    }

    /// The cell of `board` that is nearest to a cell of the terrain.
    pub fn nearest_on(self, board: usize, place: Cell) -> Cell {
        self.locate(self.area_of(board).nearest_to(place)).map_or(self.shown.min, |(_, cell)| cell)
    }

    /// What lies between the boards is wall.
    pub fn terrain(self, maze: &Maze) -> Maze {
        let cell_at = |place| self.locate(place).map(|(_, cell)| cell);
        let walls = Grid::from_fn(self.size(), |place| {
            cell_at(place).is_none_or(|cell| !maze.is_open(cell))
        });
        let costs = Grid::from_fn(self.size(), |place| {
            cell_at(place).map_or(Cost::FLOOR, |cell| maze.cost_of(cell))
        });
        Maze::without_ends(walls).with_costs(costs)
    }
}

impl Lens {
    /// Keeps `anchor`, or else the middle, where it is.
    pub fn zoom(&mut self, notches: i32, anchor: Option<Cell>, boards: &Boards) {
        let before = self.cell_pixels.unwrap_or(boards.cell_pixels);
        let after = crisp((before * ZOOM_FACTOR.powi(notches)).min(LARGEST_CELL));
        let anchor = anchor.map_or(self.centre, middle_of);
        *self = Self { cell_pixels: Some(after), centre: anchor.lerp(self.centre, before / after) };
    }

    pub fn pan(&mut self, pixels: Vec2, boards: &Boards) {
        self.centre -= pixels / boards.cell_pixels;
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.centre = middle_of(cell);
    }

    /// Pans just enough to have `cell` in view.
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
    fn every_shown_cell_of_every_board_has_one_place_and_is_found_there() {
        for (count, notches) in (1..=4).flat_map(|count| [(count, 0), (count, 3)]) {
            let (size, mut lens) = (Size::new(29, 19), Lens::default());
            let whole = Boards::arrange(count, size, PROJECTOR, 1.0, &mut lens);
            lens.zoom(notches, Some(Cell::new(25, 15)), &whole);
            let boards = Boards::arrange(count, size, PROJECTOR, 1.0, &mut lens);
            assert!(
                boards.shown.contains(Cell::new(25, 15))
                    && (boards.shown == size.area()) == (notches == 0)
            );
            let found: Vec<_> =
                boards.size().cells().filter_map(|at| Some((at, boards.locate(at)?))).collect();
            assert_eq!(found.len(), count * boards.shown.size().cell_count());
            assert!(
                found.into_iter().all(|(at, (board, cell))| boards.place(board, cell) == Some(at))
            );
        }
    }

    #[test]
    fn four_boards_of_a_lesson_fill_a_projector_with_cells_that_hold_a_number() {
        let boards = Boards::arrange(4, Size::new(15, 11), PROJECTOR, 1.0, &mut default());
        let used = extent_of(boards.size()) * boards.cell_pixels;
        assert!(
            boards.cell_pixels >= 24.0
                && used.cmpge(0.95 * PROJECTOR).all()
                && used.cmple(PROJECTOR).all()
        );
    }
}
