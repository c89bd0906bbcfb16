//! The tileset: walls that join up with their neighbours, and floors that lie in their shadow.
//!
//! A tile's *shape* is a bit mask of the neighbours that affect it, and its *variant* is one of
//! several drawings of the same thing. *Ground* is puddles, mud or water, which cost extra to enter.

use super::{Art, Canvas, Colour, TILE, palette};
use crate::rules::{
    grid::Cell,
    maze::{Cost, Layout, Maze},
};

/// The neighbours that shape a wall tile, and those that shade a floor tile, as steps right and down.
const WALL_NEIGHBOURS: [(i16, i16); 6] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (-1, 1)];
const FLOOR_NEIGHBOURS: [(i16, i16); 3] = [(0, -1), (-1, 0), (-1, -1)];
const WALL_SHAPES: usize = 1 << WALL_NEIGHBOURS.len();
const FLOOR_SHAPES: usize = 1 << FLOOR_NEIGHBOURS.len();
const WALL_VARIANTS: usize = 2;
const FLOOR_VARIANTS: usize = 4;
/// A floor cell takes one of these variants by its hash; repeats make a variant more common.
const FLOOR_VARIANT_CHOICES: [usize; 8] = [0, 0, 0, 0, 1, 2, 3, 3];
/// Tiles are numbered walls first and then floors, each by variant and then by shape.
const WALL_TILES: usize = WALL_VARIANTS * WALL_SHAPES;
const PLAIN_TILES: usize = WALL_TILES + FLOOR_VARIANTS * FLOOR_SHAPES;
/// Ground tiles come last. A ground shape has a bit for each side, clockwise from north, that is a
/// bank: an edge against plain floor. Eight more shapes have a wall's shadow for the north bank.
const GROUND_SHAPES: usize = UNSHADED_GROUND_SHAPES + 8;
const UNSHADED_GROUND_SHAPES: usize = 16;
pub const COUNT: usize = PLAIN_TILES + Ground::ALL.len() * GROUND_SHAPES;

/// The row at which a wall's top gives way to its face.
const FACE_ROW: i16 = 10;
/// How many pixels a wall's shadow reaches to the south and to the east.
const SHADOW_HEIGHT: usize = 4;
const SHADOW_WIDTH: usize = 3;
const SHADOW: Colour = palette::INK.with_alpha(120);
const LIT_EDGE: Colour = palette::by_letter(b'u');
const SHADED_EDGE: Colour = palette::by_letter(b'h');
const OVERVIEW_FLOOR: Colour = palette::by_letter(b'a');
const OVERVIEW_PUDDLES: Colour = palette::by_letter(b'C');
const OVERVIEW_MUD: Colour = palette::by_letter(b'A');
const OVERVIEW_WATER: Colour = palette::by_letter(b'D');
const MUD_LIGHT: Colour = palette::by_letter(b'B');
const WATER_LIGHT: Colour = palette::by_letter(b'E');
const OVERVIEW_WALL: Colour = palette::by_letter(b'v');

/// What a place is built of, and what stands about in it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Scenery {
    #[default]
    Cellar,
    Pantry,
    Caves,
    Crypt,
    Vault,
    /// The crypt's walls, in grey.
    Keep,
    /// The cellar's walls, pale on a black floor.
    HighContrast,
}

/// How a costly cell looks. The order is that of the frames of [`Art::Ground`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Puddles,
    Mud,
    Water,
}

impl Ground {
    pub const ALL: [Self; 3] = [Self::Puddles, Self::Mud, Self::Water];

    /// The look of a cell that costs more than floor.
    pub fn of(cost: Cost) -> Self {
        if cost >= Cost::WATER {
            Self::Water
        } else if cost >= Cost::MUD {
            Self::Mud
        } else {
            Self::Puddles
        }
    }

    /// The ground's lightest colour.
    pub fn splash(self) -> Colour {
        if self == Self::Water { WATER_LIGHT } else { MUD_LIGHT }
    }
}

#[derive(Clone, Copy)]
enum Surface {
    Wall,
    Floor,
}

/// The one colour for each cell when zoomed too far out to draw tiles.
#[derive(Clone, Copy)]
pub struct Overview {
    floor: Colour,
    wall: Colour,
}

impl Overview {
    #[inline]
    pub fn colour_of(self, maze: &Maze, cell: Cell) -> Colour {
        match maze.cost_of(cell) {
            Cost::FLOOR if maze.walls()[cell] => self.wall,
            Cost::FLOOR => self.floor,
            cost => [OVERVIEW_PUDDLES, OVERVIEW_MUD, OVERVIEW_WATER][Ground::of(cost) as usize],
        }
    }
}

impl Scenery {
    pub fn of_layout(layout: Layout) -> Self {
        match layout {
            Layout::Winding => Self::Cellar,
            Layout::Branching => Self::Vault,
            Layout::Caves => Self::Caves,
            Layout::Rooms => Self::Pantry,
            Layout::Scatter => Self::Crypt,
        }
    }

    pub fn props(self) -> Art {
        match self {
            Self::Cellar | Self::HighContrast => Art::CellarProps,
            Self::Pantry => Art::PantryProps,
            Self::Caves => Art::CaveProps,
            Self::Crypt | Self::Keep => Art::CryptProps,
            Self::Vault => Art::VaultProps,
        }
    }

    /// This scenery's first frame of [`Art::WallTop`] and [`Art::WallFace`].
    fn first_wall_frame(self) -> usize {
        let drawn_as = match self {
            Self::HighContrast => Self::Cellar,
            Self::Keep => Self::Crypt,
            own => own,
        };
        drawn_as as usize * WALL_VARIANTS
    }

    /// Shifts a colour of the drawings, which are in the cellar's hues, to this scenery's.
    fn recolour(self, colour: Colour, surface: Surface) -> Colour {
        let (hue, share) = match (self, surface) {
            (Self::Cellar, _) => return colour,
            (Self::HighContrast, Surface::Wall) => return colour.mix(palette::TEXT, 140),
            (Self::HighContrast, Surface::Floor) => return colour.mix(palette::INK, 210),
            (Self::Pantry, _) => (palette::WARM, 90),
            (Self::Caves, _) => (palette::GOOD, 150),
            (Self::Crypt, _) => (palette::COLD, 190),
            (Self::Keep, _) => (palette::QUIET_TEXT.mix(palette::FROST, 70), 235),
            (Self::Vault, _) => (palette::ALERT, 170),
        };
        // Only the hue changes, so that highlights and shadows stay visible.
        let grey = ((u16::from(colour.0[0]) + u16::from(colour.0[1])) * 5 / 8).min(255) as u8;
        colour.mix(Colour([grey, grey, grey, 255]).tinted(hue), share)
    }

    pub fn overview(self) -> Overview {
        Overview {
            floor: self.recolour(OVERVIEW_FLOOR, Surface::Floor),
            wall: self.recolour(OVERVIEW_WALL, Surface::Wall),
        }
    }

    /// Tile number `index` of [`COUNT`].
    pub fn tile(self, index: usize) -> Canvas {
        Canvas::from_fn(TILE, TILE, |x, y| match index {
            0..WALL_TILES => {
                self.recolour(wall_pixel(index, self.first_wall_frame(), x, y), Surface::Wall)
            }
            WALL_TILES..PLAIN_TILES => {
                self.recolour(floor_pixel(index - WALL_TILES, x, y), Surface::Floor)
            }
            _ => {
                let floor = self.recolour(floor_pixel(0, x, y), Surface::Floor);
                ground_pixel(index - PLAIN_TILES, x, y).over(floor)
            }
        })
    }
}

/// A number with a bit for each of `flags`, the first being the lowest.
fn bit_mask(flags: impl IntoIterator<Item = bool>) -> usize {
    flags.into_iter().enumerate().map(|(bit, flag)| usize::from(flag) << bit).sum()
}

/// The tile to draw on `cell`.
pub fn index_at(maze: &Maze, cell: Cell) -> usize {
    let (walls, cost) = (maze.walls(), maze.cost_of(cell));
    let is_wall = |(dx, dy): (i16, i16)| walls.get(cell.shifted(dx, dy)) == Some(&true);
    if cost > Cost::FLOOR {
        let is_floor = |side: Cell| maze.is_open(side) && maze.cost_of(side) == Cost::FLOOR;
        let banks = bit_mask(cell.neighbours().into_iter().map(is_floor));
        // Under a wall the north bit is always clear, so it is dropped.
        let shape = if is_wall((0, -1)) { UNSHADED_GROUND_SHAPES + (banks >> 1) } else { banks };
        return PLAIN_TILES + Ground::of(cost) as usize * GROUND_SHAPES + shape;
    }
    let hash = hash_cell(cell);
    if walls[cell] {
        let variant = hash % WALL_VARIANTS;
        variant * WALL_SHAPES + bit_mask(WALL_NEIGHBOURS.map(is_wall))
    } else {
        let variant = FLOOR_VARIANT_CHOICES[hash % FLOOR_VARIANT_CHOICES.len()];
        WALL_TILES + variant * FLOOR_SHAPES + bit_mask(FLOOR_NEIGHBOURS.map(is_wall))
    }
}

/// Draws every cell of `maze` as a tile.
pub fn picture(maze: &Maze, scenery: Scenery) -> Canvas {
    let size = maze.size();
    let mut tiles = vec![None; COUNT];
    let mut canvas =
        Canvas::transparent(usize::from(size.width) * TILE, usize::from(size.height) * TILE);
    for cell in size.cells() {
        let index = index_at(maze, cell);
        let tile = tiles[index].get_or_insert_with(|| scenery.tile(index));
        let [left, top] = [cell.x, cell.y].map(|cells| cells as isize * TILE as isize);
        canvas.draw(tile, left, top, palette::UNTINTED);
    }
    canvas
}

/// A fixed, patternless number for a cell. Decoration uses this so as not to touch a game's seed.
pub fn hash_cell(cell: Cell) -> usize {
    let mixed = (u32::from(cell.x) << 16 | u32::from(cell.y)).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as usize
}

/// A wall has a top with bevelled edges, and a front face where the cell to its south is open.
fn wall_pixel(index: usize, first_frame: usize, x: usize, y: usize) -> Colour {
    // The bit of `index` for each neighbour, by row and column. The others count as wall.
    const BITS: [[usize; 3]; 3] = {
        let mut bits = [[0; 3]; 3];
        let mut bit = 0;
        while bit < WALL_NEIGHBOURS.len() {
            let (dx, dy) = WALL_NEIGHBOURS[bit];
            bits[(dy + 1) as usize][(dx + 1) as usize] = 1 << bit;
            bit += 1;
        }
        bits
    };
    let is_wall = |dx: i16, dy: i16| {
        let bit = BITS[(dy + 1) as usize][(dx + 1) as usize];
        bit == 0 || index & bit != 0
    };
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
    } else if !is_top(px, py - 2) || !is_top(px - 2, py) || !is_top(px, py + 1) {
        LIT_EDGE
    } else if !is_top(px + 2, py) {
        SHADED_EDGE
    } else {
        Art::WallTop.frame(variant).pixel(x, y)
    }
}

fn floor_pixel(index: usize, x: usize, y: usize) -> Colour {
    let [north, west, corner] = [0, 1, 2].map(|bit| index >> bit & 1 == 1);
    let under_north = y < SHADOW_HEIGHT;
    let beside_west = x < SHADOW_WIDTH;
    let shaded =
        (north && under_north) || (west && beside_west) || (corner && under_north && beside_west);
    let floor = Art::Floor.frame(index / FLOOR_SHAPES).pixel(x, y);
    if shaded { SHADOW.over(floor) } else { floor }
}

fn ground_pixel(index: usize, x: usize, y: usize) -> Colour {
    let (ground, shape) = (index / GROUND_SHAPES, index % GROUND_SHAPES);
    let is_under_wall = shape >= UNSHADED_GROUND_SHAPES;
    let banks = if is_under_wall { (shape - UNSHADED_GROUND_SHAPES) << 1 } else { shape };
    // How far the pixel is from each side that is a bank. A bank is wavy, and its corners are round.
    let wave = |along: usize| usize::from(along % 8 >= 4);
    let from_sides = [y + wave(x), TILE - 1 - x + wave(y), TILE - 1 - y + wave(x), x + wave(y)];
    let [north, east, south, west] =
        std::array::from_fn(|side| if banks >> side & 1 == 1 { from_sides[side] } else { TILE });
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
