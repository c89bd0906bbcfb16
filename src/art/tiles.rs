//! The tileset: walls that join up with their neighbours, and floors that lie in their shadow.

use super::{Art, Canvas, Colour, TILE, palette};
use crate::rules::grid::{Cell, Grid};

/// The neighbours that shape a wall tile, and those that shade a floor tile.
const WALL_NEIGHBOURS: [(i16, i16); 6] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1)];
const FLOOR_NEIGHBOURS: [(i16, i16); 3] = [(0, -1), (-1, 0), (-1, -1)];
const WALL_SHAPES: usize = 1 << WALL_NEIGHBOURS.len();
const FLOOR_SHAPES: usize = 1 << FLOOR_NEIGHBOURS.len();
const WALL_TILES: usize = 2 * WALL_SHAPES;
pub const COUNT: usize = WALL_TILES + 4 * FLOOR_SHAPES;

/// The row at which a wall's top gives way to its face.
const FACE_ROW: i16 = 10;
const SHADOW: Colour = palette::INK.with_alpha(120);

/// The stone that a place is built of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]

pub enum Stone {
    #[default]
    Sand,
    Moss,
    Slate,
    Brick,
    /// Pale walls on a black floor.
    HighContrast,
}

impl Stone {
    fn dye(self, colour: Colour, is_wall: bool) -> Colour {
        let (hue, share) = match (self, is_wall) {
            (Self::Sand, _) => return colour,
            (Self::HighContrast, true) => return colour.mix(palette::TEXT, 140),
            (Self::HighContrast, false) => return colour.mix(palette::INK, 210),
            (Self::Moss, _) => (palette::GOOD, 150),
            (Self::Slate, _) => (palette::COLD, 190),
            (Self::Brick, _) => (palette::ALERT, 170),
        };
        // The hue moves and the brightness stays, so that the lighting still reads.
        let grey = ((u16::from(colour.0[0]) + u16::from(colour.0[1])) * 5 / 8).min(255) as u8;
        colour.mix(Colour([grey, grey, grey, 255]).tinted(hue), share)
    }

    /// The one colour that stands for a cell seen from far off.
    pub fn overview_colour(self, is_wall: bool) -> Colour {
        const FLAT: [Colour; 2] = [palette::by_letter(b'a'), palette::by_letter(b'v')];
        self.dye(FLAT[usize::from(is_wall)], is_wall)
    }

    /// Tile number `index` of [`COUNT`].
    pub fn tile(self, index: usize) -> Canvas {
        Canvas::from_fn(TILE, TILE, |x, y| match index.checked_sub(WALL_TILES) {
            None => self.dye(wall_pixel(index, x, y), true),
            Some(floor) => self.dye(floor_pixel(floor, x, y), false),
        })
    }
}

/// The tile to draw on `cell`.
pub fn index_at(walls: &Grid<bool>, cell: Cell) -> usize {
    let shape = |neighbours: &[(i16, i16)]| -> usize {
        let is_wall = |&(dx, dy): &(i16, i16)| walls.get(cell.shifted(dx, dy)) == Some(&true);
        neighbours.iter().enumerate().map(|(bit, offset)| usize::from(is_wall(offset)) << bit).sum()
    };
    let variety = hash_cell(cell);
    if walls[cell] {
        variety % 2 * WALL_SHAPES + shape(&WALL_NEIGHBOURS)
    } else {
        WALL_TILES + [0, 0, 0, 0, 1, 2, 3, 3][variety % 8] * FLOOR_SHAPES + shape(&FLOOR_NEIGHBOURS)
    }
}

/// All of `walls`, tiled.
pub fn picture(walls: &Grid<bool>, stone: Stone) -> Canvas {
    let (size, mut tiles) = (walls.size(), vec![None; COUNT]);
    let mut canvas = Canvas::clear(usize::from(size.width) * TILE, usize::from(size.height) * TILE);
    for cell in size.cells() {
        let index = index_at(walls, cell);
        let tile = tiles[index].get_or_insert_with(|| stone.tile(index));
        canvas.stamp(
            tile,
            usize::from(cell.x) * TILE,
            usize::from(cell.y) * TILE,
            palette::UNTINTED,
        );
    }
    canvas
}

/// A fixed, patternless number for a cell. Decoration never draws on a game's seed.
pub fn hash_cell(cell: Cell) -> usize {
    let mixed = (u32::from(cell.x) << 16 | u32::from(cell.y)).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as usize
}

fn wall_pixel(index: usize, x: usize, y: usize) -> Colour {
    // The bit of `index` for each neighbour, by row and column. The others count as wall.
    const BITS: [[usize; 3]; 3] = {
        let (mut bits, mut bit) = ([[0; 3]; 3], 0);
        while bit < WALL_NEIGHBOURS.len() {
            let (dx, dy) = WALL_NEIGHBOURS[bit];
            bits[(dy + 1) as usize][(dx + 1) as usize] = 1 << bit;
            bit += 1;
        }
        bits
    };
    let is_wall = |dx: i16, dy: i16| !index & BITS[(dy + 1) as usize][(dx + 1) as usize] == 0;
    // Whether a pixel, perhaps just inside a neighbour, lies on the top of a wall.
    let is_top = |x: i16, y: i16| {
        let (dx, dy) = (x.div_euclid(TILE as i16), y.div_euclid(TILE as i16));
        is_wall(dx, dy) && (dy != 0 || y < FACE_ROW || is_wall(dx, 1))
    };
    let variety = index / WALL_SHAPES;
    let (px, py) = (x as i16, y as i16);
    let at_open_side = (x == 0 && !is_wall(-1, 0)) || (x == TILE - 1 && !is_wall(1, 0));
    if at_open_side || (y == 0 && !is_wall(0, -1)) {
        palette::PANEL
    } else if !is_top(px, py) {
        Art::WallFace.frame(variety).pixel(x, y)
    } else if !is_top(px, py - 2) || !is_top(px - 2, py) || !is_top(px, py + 1) {
        const { palette::by_letter(b'u') }
    } else if !is_top(px + 2, py) {
        const { palette::by_letter(b'h') }
    } else {
        Art::WallTop.frame(variety).pixel(x, y)
    }
}

fn floor_pixel(index: usize, x: usize, y: usize) -> Colour {
    let [north, west, corner] = [0, 1, 2].map(|bit| index >> bit & 1 == 1);
    let (under_north, beside_west) = (y < 4, x < 3);
    let shaded =
        (north && under_north) || (west && beside_west) || (corner && under_north && beside_west);
    let floor = Art::Floor.frame(index / FLOOR_SHAPES).pixel(x, y);
    if shaded { SHADOW.over(floor) } else { floor }
}
