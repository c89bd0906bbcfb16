//! The `rooms` layout: a rectangle grows around each hub until only thin walls divide them.
//!
//! A hub is a room's centre, and a plot is the area that the room may fill. Lower cells open first.

use super::{
    height_map::{HeightMap, MAX_HEIGHT},
    hubs::{Hubs, Plot, ReorderSteps},
};
use crate::rules::{
    grid::{Cell, Grid, Size},
    maze::MazeSize,
    seed::SeededRng,
};

const PLOT_SIZE: Size = Size::new(7, 6);
/// Higher than the centre of a room, so that a passage opens the room it leads to at once.
const PASSAGE_HEIGHT: u8 = 10;
/// Rooms lie below this, and the walls between them above.
const MIN_WALL_HEIGHT: u8 = 170;
/// A slope is the rise in height for each cell away from the hub.
const MIN_SLOPE: u16 = 15;
const SLOPE_RANGE: usize = 60;

pub fn height_map(size: MazeSize, rng: &mut SeededRng) -> HeightMap {
    let hubs = Hubs::new(size, PLOT_SIZE, rng);
    let mut heights = Grid::filled(size.get(), MAX_HEIGHT);
    for plot in hubs.plots.values() {
        assign_room_heights(&mut heights, *plot, rng);
    }
    let keep_order: ReorderSteps = |_, _| {};
    let route = hubs.carve_tunnels(&mut heights, PASSAGE_HEIGHT, keep_order, rng);
    HeightMap { heights, route }
}

fn assign_room_heights(heights: &mut Grid<u8>, Plot { area, hub }: Plot, rng: &mut SeededRng) {
    let mut random_slope = || MIN_SLOPE + rng.below(SLOPE_RANGE) as u16;
    // Each side has its own slope, so the room grows one side at a time.
    let (left, right) = (random_slope(), random_slope());
    let (up, down) = (random_slope(), random_slope());
    let rise = |at: u16, hub: u16, slope_before: u16, slope_after: u16| {
        let slope = if at > hub { slope_after } else { slope_before };
        at.abs_diff(hub).saturating_sub(1) * slope
    };
    area.cells().for_each(|cell| {
        let height = rise(cell.x, hub.x, left, right).max(rise(cell.y, hub.y, up, down));
        heights[cell] = height.min(u16::from(MIN_WALL_HEIGHT) - 1) as u8;
    });

    // The walls to the east and south each have one height, so that each opens as a whole.
    let mut random_wall_height =
        || MIN_WALL_HEIGHT + rng.below((MAX_HEIGHT - MIN_WALL_HEIGHT).into()) as u8;
    let (east, south) = (random_wall_height(), random_wall_height());
    for y in area.min.y..=area.max.y {
        heights[Cell::new(area.max.x + 1, y)] = east;
    }
    for x in area.min.x..=area.max.x {
        heights[Cell::new(x, area.max.y + 1)] = south;
    }
    heights[area.max.shifted(1, 1)] = east.max(south);
}
