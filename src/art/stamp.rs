//! A stamp is a sprite with the frame, turn, tint and offset that lay it on a cell. This file also
//! builds the stamps for trails and doors, which the window and still pictures share.

use super::{Art, Canvas, Colour, TILE, palette, racer_colour};
use crate::rules::{
    grid::{Cell, Direction, Heading},
    maze::Maze,
    mouse::{Mark, Racer},
};

const HALF_TILE: i8 = TILE as i8 / 2;
/// The frames of [`Art::Diagonal`] that follow the broad band.
const DIAGONAL_LINE: u8 = 1;
const FINE_DIAGONAL_LINE: u8 = 2;
/// How many pixels a door is raised, so that it stands in the wall above its cell.
pub const DOOR_RISE: i8 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub art: Art,
    pub frame: u8,
    /// Sprites are drawn pointing north, and turned from there.
    pub pointing: Direction,
    pub tint: Colour,
    /// In pixels of the art, right and down.
    pub offset: (i8, i8),
}

impl From<Art> for Stamp {
    fn from(art: Art) -> Self {
        Self { art, frame: 0, pointing: Direction::North, tint: palette::UNTINTED, offset: (0, 0) }
    }
}

/// The frames of [`Art::Line`].
#[derive(Debug, Clone, Copy)]
pub enum LineStyle {
    Plain,
    Arrow,
    Dotted,
    Fine,
    FineDotted,
}

/// The frames of [`Art::Door`].
#[derive(Debug, Clone, Copy)]
pub enum Door {
    Entrance,
    Exit,
    Shut,
}

impl Art {
    pub fn stamp(self) -> Stamp {
        self.into()
    }
}

impl Stamp {
    pub fn frame(self, frame: u8) -> Self {
        Self { frame, ..self }
    }

    pub fn pointing(self, pointing: Direction) -> Self {
        Self { pointing, ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }

    pub fn shifted(self, right: i8, down: i8) -> Self {
        Self { offset: (self.offset.0 + right, self.offset.1 + down), ..self }
    }

    /// Pointing `direction`, and moved that way by `pixels`.
    pub fn towards(self, direction: Direction, pixels: i8) -> Self {
        let (dx, dy) = direction.offset();
        self.pointing(direction).shifted(dx as i8 * pixels, dy as i8 * pixels)
    }

    /// A thin line from the middle of a cell to the middle of the next.
    pub fn line(style: LineStyle, direction: Direction, tint: Colour) -> Self {
        // A pixel short of half a cell, so that it also fills the corner where it starts.
        Art::Line.stamp().frame(style as u8).towards(direction, HALF_TILE - 1).tinted(tint)
    }

    /// A broad band from a cell to the next, with a paw print or an arrow by turns.
    pub fn band(cell: Cell, direction: Direction, tint: Colour) -> Self {
        let frame = ((cell.x + cell.y) % 2) as u8;
        Art::Trail.stamp().frame(frame).towards(direction, HALF_TILE / 2).tinted(tint)
    }

    /// The trail of a lone racer: a band, or a paw print where the racer has backed out.
    pub fn solo_mark(racer: Racer, cell: Cell, mark: Mark) -> Self {
        if mark.is_live {
            Self::broad_step(cell, mark.heading, racer_colour(racer).mix(palette::PANEL, 20))
        } else {
            Art::Paw.stamp().pointing(mark.heading.direction()).tinted(palette::SPENT)
        }
    }

    /// [`Self::band`], for any of the eight headings.
    pub fn broad_step(cell: Cell, heading: Heading, tint: Colour) -> Self {
        if heading.is_diagonal() {
            Self::diagonal(heading, tint)
        } else {
            Self::band(cell, heading.direction(), tint)
        }
    }

    /// [`Self::line`], for any of the eight headings.
    pub fn step(style: LineStyle, heading: Heading, tint: Colour) -> Self {
        match style {
            _ if !heading.is_diagonal() => Self::line(style, heading.direction(), tint),
            LineStyle::Fine | LineStyle::FineDotted => {
                Self::diagonal(heading, tint).frame(FINE_DIAGONAL_LINE)
            }
            _ => Self::diagonal(heading, tint).frame(DIAGONAL_LINE),
        }
    }

    /// A band from the middle of a cell to the middle of one at its corner.
    fn diagonal(heading: Heading, tint: Colour) -> Self {
        let direction = heading.direction();
        let stamp = Art::Diagonal.stamp().tinted(tint);
        // Half a cell each way centres the sprite on the corner.
        stamp.towards(direction.right(), HALF_TILE).towards(direction, HALF_TILE)
    }

    /// The trail of one racer among several: a thin line in its own lane, dotted once abandoned.
    pub fn race_mark(racer: Racer, cell: Cell, mark: Mark) -> Self {
        let (lane, colour) = (racer.profile().lane, racer_colour(racer));
        let has_arrow = (usize::from(cell.x + cell.y) + racer.index()).is_multiple_of(3);
        let (style, tint) = if mark.is_live {
            (if has_arrow { LineStyle::Arrow } else { LineStyle::Plain }, colour)
        } else {
            (LineStyle::Dotted, colour.mix(palette::PANEL, 140))
        };
        Self::step(style, mark.heading, tint).shifted(lane, lane)
    }

    /// A door for an end of the maze that is a gap in its outer wall, and otherwise nothing.
    pub fn door(maze: &Maze, cell: Cell, door: Door) -> Vec<Self> {
        let arch = Art::Door.stamp().frame(door as u8);
        let above = cell.step(Direction::North);
        if !maze.size().is_border(cell) {
            Vec::new()
        } else if maze.size().contains(above) && !maze.is_open(above) {
            vec![Art::Doorstep.stamp(), arch.shifted(0, -DOOR_RISE)]
        } else {
            vec![arch]
        }
    }

    pub fn draw(self, canvas: &mut Canvas, cell: Cell) {
        let left = cell.x as isize * TILE as isize + isize::from(self.offset.0);
        let top = cell.y as isize * TILE as isize + isize::from(self.offset.1);
        canvas.draw(&self.art.frame(self.frame.into()).turned(self.pointing), left, top, self.tint);
    }
}
