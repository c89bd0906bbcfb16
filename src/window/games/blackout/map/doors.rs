//! Draws Blackout's campaign as a corridor for each chapter, with a door for each level.

use bevy_egui::egui::{Rect, vec2};

use crate::art::{Canvas, Door, tiles};
use crate::rules::blackout::{BlackoutId, campaign};
use crate::window::games::blackout::view::scenery_of_chapter;
use crate::window::prelude::*;

// These lengths are in tiles.
const DOOR_PITCH: u16 = 3;
const DOOR_SIZE: f32 = 2.0;
const CORRIDOR_HEIGHT: u16 = 3;
const WALL_HEIGHT: u16 = 2;
/// The centre of a corridor's first door, from the corridor's top left corner.
const FIRST_DOOR: egui::Vec2 = vec2(2.0, 1.05);
// These are in points. A chapter's heading is the line of text above its corridor.
const MIN_TILE: f32 = 4.0;
const HEADING_HEIGHT: f32 = 30.0;
const CORRIDOR_GAP: f32 = 32.0;
const TOP_MARGIN: f32 = 14.0;

/// Shows the corridors, and returns the number of the level whose door was clicked.
pub fn show(ui: &Ui, board: Rect, records: &Records, selected: Option<u8>) -> Option<u8> {
    let mut clicked = None;
    let chapters = campaign::chapters();
    let most_levels = chapters.iter().map(|chapter| chapter.levels.len()).max().unwrap_or(0);
    let size = Size::new(DOOR_PITCH * most_levels as u16 + 1, CORRIDOR_HEIGHT);
    let in_tiles = vec2(size.width.into(), size.height.into());
    let rows = chapters.len() as f32;
    let tile = tile_to_fit(in_tiles, vec2(board.width(), board.height() / rows - HEADING_HEIGHT));
    let row_height = in_tiles.y * tile + CORRIDOR_GAP;
    let door_size = vec2(DOOR_SIZE, DOOR_SIZE) * tile;
    let mut number = 0;
    for (index, chapter) in chapters.iter().enumerate() {
        let from_middle = index as f32 - (rows - 1.0) / 2.0;
        let centre = board.center() + vec2(0.0, from_middle * row_height + TOP_MARGIN);
        let corridor = Rect::from_center_size(centre, in_tiles * tile);
        let texture = widgets::texture(ui, &chapter.name, || corridor_picture(size, index));
        egui::Image::new((texture.id(), corridor.size())).paint_at(ui, corridor);
        let (font, colour) = (theme::display(1.5), palette::WARM.into());
        ui.painter().text(corridor.left_top(), Align2::LEFT_BOTTOM, &chapter.name, font, colour);
        for column in 0..chapter.levels.len() as u16 {
            number += 1;
            let offset = (FIRST_DOOR + vec2(f32::from(DOOR_PITCH * column), 0.0)) * tile;
            let rect = Rect::from_center_size(corridor.left_top() + offset, door_size);
            if door(ui, rect, number, records, selected == Some(number)).clicked() {
                clicked = Some(number);
            }
        }
    }
    clicked
}

/// The side of a tile, in whole points, at which a corridor fits with half a tile to spare across.
fn tile_to_fit(corridor_in_tiles: egui::Vec2, space: egui::Vec2) -> f32 {
    (space / (corridor_in_tiles + vec2(0.5, 0.0))).min_elem().floor().max(MIN_TILE)
}

/// A wall, with a prop between each two doors and floor in front.
fn corridor_picture(size: Size, chapter: usize) -> Canvas {
    let scenery = scenery_of_chapter(chapter);
    let walls = Grid::from_fn(size, |cell| cell.y < WALL_HEIGHT);
    let mut picture = tiles::picture(&Maze::without_ends(walls), scenery);
    for (frame, x) in (0..).zip((0..size.width).step_by(DOOR_PITCH.into())) {
        scenery.props().stamp().frame(frame).draw(&mut picture, Cell::new(x, WALL_HEIGHT));
    }
    picture
}

/// Shows a level's door, with its number and stars or else a lock.
fn door(ui: &Ui, rect: Rect, number: u8, records: &Records, is_selected: bool) -> egui::Response {
    let title = BlackoutId::Level(number).title();
    let tile = rect.width() / DOOR_SIZE;
    let with_stars = rect.with_max_y(rect.bottom() + 0.9 * tile);
    let response = widgets::hotspot(ui, with_stars, &title).on_hover_text(&title);
    let (stars, is_unlocked) = (records.stars_in_level(number), records.is_level_unlocked(number));
    let (door, tint) = match stars {
        _ if !is_unlocked => (Door::Shut, palette::SPENT),
        0 => (Door::Exit, palette::UNTINTED),
        _ => (Door::Entrance, palette::UNTINTED),
    };
    widgets::paint_stamp(ui, Art::Door.stamp().frame(door as u8).tinted(tint), rect);
    let below = rect.center_bottom() + vec2(0.0, 0.45 * tile);
    if is_unlocked {
        let plate = rect.center() + vec2(0.0, 0.2 * tile);
        ui.painter().circle_filled(plate, 0.45 * tile, palette::INK);
        widgets::paint_centred(ui, plate, number, tile / 24.0, palette::TEXT);
        widgets::paint_stars(ui, stars, below, 0.7 * tile);
    } else {
        widgets::paint_stamp(ui, Art::Lock.stamp(), rect.shrink(0.3 * tile));
    }
    if is_selected || response.hovered() {
        widgets::paint_frame(ui, with_stars.expand(3.0), palette::CLEAR, 3.0, palette::GOLD);
    }
    response
}
