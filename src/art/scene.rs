//! Small pictures written as rows of characters, for the title's cards and the help.

use super::{
    Art, Canvas, Door, Stamp, palette,
    stamp::DOOR_RISE,
    tiles::{self, Scenery},
};
use crate::rules::{
    grid::{Cell, Direction, Grid, Size},
    maze::Maze,
};

/// Draws `rows`, which are separated by `|`. `#` is wall, and [`stamps_for`] lists the rest.
pub fn scene(scenery: Scenery, rows: &str) -> Canvas {
    let rows: Vec<_> = rows.split('|').map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let sign = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let walls = Grid::from_fn(size, |cell| b"#TPo".contains(&sign(cell)));
    let mut picture = tiles::picture(&Maze::without_ends(walls), scenery);
    // Trails first, as they reach into the next cell.
    let (trails, others): (Vec<_>, Vec<_>) =
        size.cells().partition(|&cell| b"^>v<".contains(&sign(cell)));
    for cell in trails.into_iter().chain(others) {
        for stamp in stamps_for(sign(cell), cell, scenery) {
            stamp.draw(&mut picture, cell);
        }
    }
    picture
}

fn stamps_for(sign: u8, cell: Cell, scenery: Scenery) -> Vec<Stamp> {
    let band = |direction| Stamp::band(cell, direction, palette::WARM);
    let stamp = match sign {
        b'@' => return vec![Art::HunterEast.stamp(), Art::Lantern.stamp().frame(1).shifted(6, 4)],
        b'D' => {
            let door = Art::Door.stamp().frame(Door::Exit as u8).shifted(0, -DOOR_RISE);
            return vec![Art::Doorstep.stamp(), door, Art::Cheese.stamp().shifted(0, 2)];
        }
        b'M' => Art::MouseEast.stamp(),
        b'C' => Art::Cheese.stamp(),
        b'$' => Art::Pot.stamp(),
        b'^' => band(Direction::North),
        b'>' => band(Direction::East),
        b'v' => band(Direction::South),
        b'<' => band(Direction::West),
        b':' => Art::Paw.stamp().tinted(palette::SPENT),
        b'h' => Art::Embers.stamp(),
        b'r' => Art::Route.stamp().pointing(Direction::East).tinted(palette::GOOD),
        b'x' => Art::Marked.stamp().frame(1).tinted(palette::SPENT),
        b'_' => Art::Latch.stamp(),
        b'=' => Art::Gate.stamp(),
        b'w' => Art::Flame.stamp(),
        b'c' => Art::Snowflake.stamp(),
        b'F' => Art::Flag.stamp(),
        b'+' => Art::Sparkle.stamp(),
        b'*' => Art::Crumb.stamp(),
        b'P' => Art::Pick.stamp(),
        b'T' => Art::Torch.stamp(),
        b'o' => scenery.props().stamp().frame(cell.x as u8).shifted(0, -3),
        _ => return Vec::new(),
    };
    vec![stamp]
}
