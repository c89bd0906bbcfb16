//! A room as it is before anyone moves.

use std::fmt;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{CellSet, Tile};
use crate::rules::grid::{Area, Cell, Grid, Size};

#[derive(Debug, Clone, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Room {
    pub size: Size,
    /// Every cell that is not wall.
    pub floor: CellSet,
    pub gates: CellSet,
    pub latches: CellSet,
    pub cheese: CellSet,
    pub start: Cell,
    /// The pots of gold, of which there are one to three.
    pub gold: Vec<Cell>,
    /// Where the one or two mice start, in reading order, which is the order in which they move.
    pub mice: Vec<Cell>,
}

/// Why some tiles are not a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miscount {
    Missing(Tile),
    /// There are too many of this tile, and the cell holds the first extra one.
    TooMany(Tile, Cell),
}

impl Room {
    /// `tiles` must be no larger than [`CellSet::SIZE`].
    pub fn from_tiles(tiles: &Grid<Tile>) -> Result<Self, Miscount> {
        let size = tiles.size();
        let cells_of = |tile| size.cells().filter(move |&cell| tiles[cell] == tile);
        let counted = |tile: Tile| {
            let cells: Vec<_> = cells_of(tile).collect();
            match cells.get(*tile.allowed().end()) {
                Some(&extra) => Err(Miscount::TooMany(tile, extra)),
                None if cells.len() < *tile.allowed().start() => Err(Miscount::Missing(tile)),
                None => Ok(cells),
            }
        };
        Ok(Self {
            size,
            start: counted(Tile::Start)?[0],
            gold: counted(Tile::Gold)?,
            mice: counted(Tile::Mouse)?,
            cheese: counted(Tile::Cheese)?.into_iter().collect(),
            floor: size.cells().filter(|&cell| tiles[cell] != Tile::Wall).collect(),
            gates: cells_of(Tile::Gate).collect(),
            latches: cells_of(Tile::Latch).collect(),
        })
    }

    /// Makes a room of the part of `tiles` that is not wall, with a border of wall where that fits.
    pub fn from_cropped(tiles: &Grid<Tile>) -> Result<Self, Miscount> {
        let mut used = tiles.size().cells().filter(|&cell| tiles[cell] != Tile::Wall);
        let first = used.next().ok_or(Miscount::Missing(Tile::Start))?;
        let area = used.fold(Area::of(first), Area::including);
        let Size { width, height } = area.size();
        let border_x = u16::from(width + 2 <= CellSet::SIZE.width);
        let border_y = u16::from(height + 2 <= CellSet::SIZE.height);
        // The new top left corner, which the border may put beyond the edge of `tiles`.
        let left = area.min.x as i16 - border_x as i16;
        let top = area.min.y as i16 - border_y as i16;
        let tile = |cell: Cell| tiles.get(cell.shifted(left, top)).copied().unwrap_or(Tile::Wall);
        let size = Size::new(width + 2 * border_x, height + 2 * border_y);
        Self::from_tiles(&Grid::from_fn(size, tile))
    }

    /// A cell beyond the edge counts as wall.
    pub fn tile_at(&self, cell: Cell) -> Tile {
        let tiles = [
            (cell == self.start, Tile::Start),
            (self.gold.contains(&cell), Tile::Gold),
            (self.mice.contains(&cell), Tile::Mouse),
            (self.cheese.contains(cell), Tile::Cheese),
            (self.latches.contains(cell), Tile::Latch),
            (self.gates.contains(cell), Tile::Gate),
            (self.floor.contains(cell), Tile::Floor),
        ];
        tiles.into_iter().find(|&(is_here, _)| is_here).map_or(Tile::Wall, |(_, tile)| tile)
    }

    pub fn tiles(&self) -> Grid<Tile> {
        Grid::from_fn(self.size, |cell| self.tile_at(cell))
    }

    pub fn rows(&self) -> Vec<String> {
        self.to_string().lines().map(str::to_owned).collect()
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.size.to_text(|cell| self.tile_at(cell).symbol()))
    }
}
