//! `rooms`: each hub swells into a rectangle, a side at a time, until only thin walls divide them.

use super::{
    hubs::{Hubs, Plot},
    relief::{PEAK, Relief},
};
use crate::rules::{
    grid::{Cell, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

const PITCH: Size = Size::new(7, 6);
/// Above the core of a room, so that a passage opens the room it leads to at once.
const PASSAGE: u8 = 10;
/// Rooms lie below this, and the walls between them above.
const WALL_FOOT: u8 = 170;

pub fn relief(size: MazeSize, rng: &mut SeededRng) -> Relief {
    let hubs = Hubs::new(size, PITCH, rng);
    let mut heights = Grid::filled(size.get(), PEAK);
    for plot in hubs.plots.values() {
        raise_room(&mut heights, *plot, rng);
    }
    let route = hubs.dig(&mut heights, PASSAGE, |_, _| {}, rng);
    Relief { heights, route }
}

fn raise_room(heights: &mut Grid<u8>, Plot { area, hub }: Plot, rng: &mut SeededRng) {
    let mut slope = || 15 + rng.below(60) as u16;
    let (across, down) = ([slope(), slope()], [slope(), slope()]);
    let rise = |at: u16, hub: u16, slopes: [u16; 2]| {
        at.abs_diff(hub).saturating_sub(1) * slopes[usize::from(at > hub)]
    };
    area.cells().for_each(|cell| {
        let height = rise(cell.x, hub.x, across).max(rise(cell.y, hub.y, down));
        heights[cell] = height.min(u16::from(WALL_FOOT) - 1) as u8;
    });

    // The walls to the east and south each fall as one piece.
    let mut wall = || WALL_FOOT + rng.below((PEAK - WALL_FOOT).into()) as u8;
    let (east, south) = (wall(), wall());
    for y in area.min.y..=area.max.y {
        heights[Cell::new(area.max.x + 1, y)] = east;
    }
    for x in area.min.x..=area.max.x {
        heights[Cell::new(x, area.max.y + 1)] = south;
    }
    heights[area.max.shifted(1, 1)] = east.max(south);
}
