//! What each brush does to a *draft*: a room that is being made, and may still lack pieces.

use super::{CellSet, Miscount, NamedRoom, Room, RoomName, Tile};
use crate::rules::{
    editing::Surface,
    grid::{Area, Cell, Grid, Size},
};

/// The floor of a blank draft.
const BLANK_FLOOR: Area = Area { min: Cell::new(4, 3), max: Cell::new(10, 7) };

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub name: RoomName,
    /// The grid is as large as the largest room. The room is the part that is not wall.
    pub tiles: Grid<Tile>,
}

impl Default for Draft {
    fn default() -> Self {
        let tile = |cell| if BLANK_FLOOR.contains(cell) { Tile::Floor } else { Tile::Wall };
        Self { name: RoomName::default(), tiles: Grid::from_fn(CellSet::SIZE, tile) }
    }
}

impl Draft {
    /// Makes a draft with the room in its middle.
    pub fn of(NamedRoom { name, room }: NamedRoom) -> Self {
        let margin = |whole: u16, part: u16| ((whole - part) / 2) as i16;
        let left = margin(CellSet::SIZE.width, room.size.width);
        let top = margin(CellSet::SIZE.height, room.size.height);
        let tiles = Grid::from_fn(CellSet::SIZE, |cell| room.tile_at(cell.shifted(-left, -top)));
        Self { name, tiles }
    }

    pub fn room(&self) -> Result<NamedRoom, Miscount> {
        Ok(NamedRoom { name: self.name.clone(), room: Room::from_cropped(&self.tiles)? })
    }

    pub fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(move |&cell| self.tiles[cell] == tile)
    }

    /// Returns the tiles that the draft still needs in order to be a room.
    pub fn missing(&self) -> impl Iterator<Item = Tile> {
        let is_missing = |tile: &Tile| self.cells_of(*tile).count() < *tile.allowed().start();
        Tile::ALL.iter().copied().filter(is_missing)
    }
}

impl Surface for Draft {
    type Brush = Tile;
    type Piece = Tile;

    fn size(&self) -> Size {
        self.tiles.size()
    }

    fn shows(&self, brush: Tile, cell: Cell) -> bool {
        brush != Tile::Floor && self.tiles[cell] == brush
    }

    /// Painting wall leaves the pieces alone.
    fn paint(&mut self, brush: Tile, cell: Cell) {
        if brush != Tile::Wall || !self.tiles[cell].is_piece() {
            self.place(brush, cell);
        }
    }

    fn erase(&mut self, brush: Tile, cell: Cell) {
        if self.tiles[cell] == brush {
            self.tiles[cell] = Tile::Floor;
        }
    }

    fn clear(&mut self) {
        *self = Self::default();
    }

    fn piece_at(&self, brush: Tile, cell: Cell) -> Option<Tile> {
        (brush != Tile::Floor && self.tiles[cell].is_piece()).then_some(self.tiles[cell])
    }

    /// If the draft already has as many of `tile` as are allowed, the nearest one moves to `cell`.
    fn place(&mut self, tile: Tile, cell: Cell) {
        if self.cells_of(tile).count() >= *tile.allowed().end()
            && let Some(nearest) = self.cells_of(tile).min_by_key(|other| other.distance(cell))
        {
            self.tiles[nearest] = Tile::Floor;
        }
        self.tiles[cell] = tile;
    }

    fn drag(&mut self, piece: Tile, from: Cell, to: Cell) -> bool {
        let can_move = self.tiles[from] == piece && self.tiles[to] == Tile::Floor;
        if can_move {
            self.tiles[from] = Tile::Floor;
            self.tiles[to] = piece;
        }
        can_move
    }
}
