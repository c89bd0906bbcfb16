//! Draws each pixel of a tile. An `index` counts from the first tile of its kind, and holds the
//! tile's variant and its *shape*, a bit mask of the neighbours that affect it.

use super::{
    FLOOR_SHAPES, GROUND_SHAPES, Ground, UNSHADED_GROUND_SHAPES, WALL_NEIGHBOURS, WALL_SHAPES,
};
use crate::art::{Art, Colour, TILE, palette};

/// The row at which a wall's top gives way to its face.
const FACE_ROW: i16 = 10;
const BEVEL: i16 = 2;
/// How many pixels a wall's shadow reaches to the south and to the east.
const SHADOW_HEIGHT: usize = 4;
const SHADOW_WIDTH: usize = 3;
const SHADOW: Colour = palette::INK.with_alpha(120);
const LIT_EDGE: Colour = palette::by_letter(b'u');
const SHADED_EDGE: Colour = palette::by_letter(b'h');

fn has_bit(mask: usize, bit: usize) -> bool {
    mask >> bit & 1 == 1
}

/// A wall has a top with bevelled edges, and a front face where the cell to its south is open.
pub fn wall_pixel(index: usize, first_frame: usize, x: usize, y: usize) -> Colour {
    // The 3 by 3 cells round this one, by row and column. Those with no bit count as wall.
    let mut walls = [[true; 3]; 3];
    for (bit, &(dx, dy)) in WALL_NEIGHBOURS.iter().enumerate() {
        walls[(dy + 1) as usize][(dx + 1) as usize] = has_bit(index, bit);
    }
    let is_wall = |dx: i16, dy: i16| walls[(dy + 1) as usize][(dx + 1) as usize];
    // Whether a pixel, perhaps just inside a neighbour, lies on the top of a wall.
    let is_top = |x: i16, y: i16| {
        let (dx, dy) = (x.div_euclid(TILE as i16), y.div_euclid(TILE as i16));
        is_wall(dx, dy) && (dy != 0 || y < FACE_ROW || is_wall(dx, 1))
    };
    let variant = first_frame + index / WALL_SHAPES;
    let (px, py) = (x as i16, y as i16);
    let at_open_side = (x == 0 && !is_wall(-1, 0)) || (x == TILE - 1 && !is_wall(1, 0));
    if at_open_side || (y == 0 && !is_wall(0, -1)) {
        palette::PANEL
    } else if !is_top(px, py) {
        Art::WallFace.frame(variant).pixel(x, y)
    } else if !is_top(px, py - BEVEL) || !is_top(px - BEVEL, py) || !is_top(px, py + 1) {
        LIT_EDGE
    } else if !is_top(px + BEVEL, py) {
        SHADED_EDGE
    } else {
        Art::WallTop.frame(variant).pixel(x, y)
    }
}

pub fn floor_pixel(index: usize, x: usize, y: usize) -> Colour {
    let [north, west, corner] = [0, 1, 2].map(|bit| has_bit(index, bit));
    let under_north = y < SHADOW_HEIGHT;
    let beside_west = x < SHADOW_WIDTH;
    let shaded =
        (north && under_north) || (west && beside_west) || (corner && under_north && beside_west);
    let floor = Art::Floor.frame(index / FLOOR_SHAPES).pixel(x, y);
    if shaded { SHADOW.over(floor) } else { floor }
}

pub fn ground_pixel(index: usize, x: usize, y: usize) -> Colour {
    let (ground, shape) = (index / GROUND_SHAPES, index % GROUND_SHAPES);
    let is_under_wall = shape >= UNSHADED_GROUND_SHAPES;
    let banks = if is_under_wall { (shape - UNSHADED_GROUND_SHAPES) << 1 } else { shape };
    // How far the pixel is from each side that is a bank. A bank is wavy, and its corners are round.
    const WAVELENGTH: usize = 8;
    let wave = |along: usize| usize::from(along % WAVELENGTH >= WAVELENGTH / 2);
    let from_sides = [y + wave(x), TILE - 1 - x + wave(y), TILE - 1 - y + wave(x), x + wave(y)];
    let [north, east, south, west] =
        std::array::from_fn(|side| if has_bit(banks, side) { from_sides[side] } else { TILE });
    let (down, across) = (north.min(south), east.min(west));
    let surface = Art::Ground.frame(ground).pixel(x, y);
    let from_rounded_corner = (down + across).saturating_sub(3);
    let colour = match down.min(across).min(from_rounded_corner) {
        0 | 1 => palette::CLEAR,
        2 if surface.alpha() > 0 => Ground::ALL[ground].splash(),
        _ => surface,
    };
    if is_under_wall && y < SHADOW_HEIGHT { SHADOW.over(colour) } else { colour }
}
