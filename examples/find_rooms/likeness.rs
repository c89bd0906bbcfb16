//! Whether two rooms would feel like the same one. The daily rooms' tests use it too.

use crate::rules::{
    grid::{Cell, Grid, Size},
    heist::{Room, Tile, Turn},
};

/// Rooms that differ in fewer cells than this are alike.
const MIN_DIFFERENT_CELLS: usize = 8;
/// So are rooms whose best lines have this many turns in a row in common.
const MIN_SHARED_TURNS: usize = 15;

/// A room and its best line, in each of the eight ways to rotate and mirror them.
pub struct Likeness(Vec<View>);

impl Likeness {
    pub fn of(room: &Room, line: &[Turn]) -> Self {
        let offset = |turn: &Turn| turn.direction().map_or((0, 0), |direction| direction.offset());
        let first = View::new(room.tiles(), line.iter().map(offset).collect());
        let rotations = std::iter::successors(Some(first), |view| Some(view.rotated())).take(4);
        Self(rotations.flat_map(|view| [view.mirrored(), view]).collect())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let other = &other.0[0];
        self.0.iter().any(|view| view.shares_line_with(other) || view.nearly_covers(other))
    }
}

struct View {
    tiles: Grid<Tile>,
    line: Vec<(i16, i16)>,
    /// The cells that are not wall.
    floor: Vec<Cell>,
    pieces: Vec<Cell>,
}

impl View {
    fn new(tiles: Grid<Tile>, line: Vec<(i16, i16)>) -> Self {
        let floor: Vec<_> =
            tiles.size().cells().filter(|&cell| tiles[cell] != Tile::Wall).collect();
        let pieces = floor.iter().copied().filter(|&cell| tiles[cell] != Tile::Floor).collect();
        Self { tiles, line, floor, pieces }
    }

    fn mirrored(&self) -> Self {
        let size = self.tiles.size();
        let tile = |cell: Cell| self.tiles[Cell::new(size.width - 1 - cell.x, cell.y)];
        Self::new(Grid::from_fn(size, tile), self.line.iter().map(|&(x, y)| (-x, y)).collect())
    }

    /// A quarter turn clockwise.
    fn rotated(&self) -> Self {
        let Size { width, height } = self.tiles.size();
        let tile = |cell: Cell| self.tiles[Cell::new(cell.y, height - 1 - cell.x)];
        let line = self.line.iter().map(|&(x, y)| (-y, x)).collect();
        Self::new(Grid::from_fn(Size::new(height, width), tile), line)
    }

    fn shares_line_with(&self, other: &Self) -> bool {
        let is_in_other = |run: &[_]| other.line.windows(MIN_SHARED_TURNS).any(|same| same == run);
        self.line == other.line || self.line.windows(MIN_SHARED_TURNS).any(is_in_other)
    }

    /// Tries each way to lay one on the other that puts a piece on a piece of its kind.
    fn nearly_covers(&self, other: &Self) -> bool {
        self.pieces.iter().any(|&mine| {
            other.pieces.iter().any(|&theirs| {
                let (dx, dy) = (theirs.x as i16 - mine.x as i16, theirs.y as i16 - mine.y as i16);
                self.tiles[mine] == other.tiles[theirs]
                    && self.differences(other, dx, dy) < MIN_DIFFERENT_CELLS
            })
        })
    }

    fn differences(&self, other: &Self, dx: i16, dy: i16) -> usize {
        let (mut shared, mut same) = (0, 0);
        for &cell in &self.floor {
            let theirs = other.tiles.get(cell.shifted(dx, dy)).copied().unwrap_or(Tile::Wall);
            shared += usize::from(theirs != Tile::Wall);
            same += usize::from(theirs == self.tiles[cell]);
        }
        self.floor.len() + other.floor.len() - shared - same
    }
}
