//! The tileset: walls that join up with their neighbours, and floors that lie in their shadow.
//!
//! A tile's *shape* is a bit mask of the neighbours that affect it, and its *variant* is one of
//! several drawings of the same thing. *Ground* is puddles, mud or water, which cost extra to enter.

mod pixels;

use super::{Art, Canvas, Colour, TILE, palette};
use crate::rules::{
    grid::Cell,
    maze::{Cost, Layout, Maze},
};
use pixels::{floor_pixel, ground_pixel, wall_pixel};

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

const OVERVIEW_FLOOR: Colour = palette::by_letter(b'a');
const OVERVIEW_PUDDLES: Colour = palette::by_letter(b'C');
const OVERVIEW_MUD: Colour = palette::by_letter(b'A');
const OVERVIEW_WATER: Colour = palette::by_letter(b'D');
const MUD_LIGHT: Colour = palette::by_letter(b'B');
const WATER_LIGHT: Colour = palette::by_letter(b'E');
const OVERVIEW_WALL: Colour = palette::by_letter(b'v');

/// The look of a maze: its walls, its colours and its props.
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
        // Red and green carry the drawings' brightness. It is raised a quarter, as a tint darkens.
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
