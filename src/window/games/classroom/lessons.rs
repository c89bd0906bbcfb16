//! Draws the lessons as a grid of cards, each with a picture of its maze, its name and its stars.

use bevy_egui::egui::{Rect, vec2};

use crate::art::{Canvas, tiles};
use crate::rules::{records::Records, search::lessons};
use crate::window::prelude::*;

const COLUMNS: usize = 4;
// In points.
const GAP: f32 = 12.0;
const SIDE_MARGIN: f32 = 16.0;
/// How far the cards reach below the board's area.
const OVERHANG: f32 = 20.0;
/// The height of a card's name, and of its stars.
const LINE_HEIGHT: f32 = 20.0;

/// The index of the card that an arrow key leads to. It is unchanged if there is no such card.
pub fn beside(index: usize, direction: Direction) -> usize {
    let (dx, dy) = direction.offset();
    let moved = index.checked_add_signed(isize::from(dx) + isize::from(dy) * COLUMNS as isize);
    moved.filter(|&moved| moved < lessons::all().len()).unwrap_or(index)
}

/// Draws every card, and returns the index of the one that was clicked.
pub fn show(ui: &Ui, area: Rect, records: &Records, selected: usize) -> Option<usize> {
    let area = area.shrink2(vec2(SIDE_MARGIN, 0.0)).with_max_y(area.bottom() + OVERHANG);
    let pitch = area.size() / vec2(COLUMNS as f32, lessons::all().len().div_ceil(COLUMNS) as f32);
    let mut clicked = None;
    for (index, lesson) in lessons::all().iter().enumerate() {
        let position = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let card = Rect::from_min_size(area.min + pitch * position, pitch).shrink(GAP / 2.0);
        let response = widgets::hotspot(ui, card, &lesson.name);
        clicked = clicked.or(response.clicked().then_some(index));
        let (width, edge, ink) = match (index == selected, response.hovered()) {
            (true, _) => (4.0, palette::GOLD, palette::GOLD),
            (false, true) => (2.0, palette::TEXT, palette::TEXT),
            (false, false) => (2.0, palette::BORDER, palette::TEXT),
        };
        widgets::paint_frame(ui, card, ui.visuals().panel_fill, width, edge);

        let frame = card.shrink(10.0).with_max_y(card.bottom() - 2.0 * LINE_HEIGHT - 8.0);
        let picture = widgets::texture(ui, &lesson.name, || picture_of(lesson.maze()));
        let size = picture.size_vec2() * (frame.size() / picture.size_vec2()).min_elem();
        let fitted = Rect::from_center_size(frame.center(), size);
        widgets::paint_picture(ui, &picture, fitted, egui::Color32::WHITE);

        let stars_at = card.center_bottom() - vec2(0.0, LINE_HEIGHT / 2.0 + 6.0);
        let name = format!("{}. {}", index + 1, lesson.name);
        widgets::paint_centred(ui, stars_at - vec2(0.0, LINE_HEIGHT), name, 1.0, ink);
        if lesson.is_only_watched {
            widgets::paint_centred(ui, stars_at, "Watch only", 1.0, palette::QUIET_TEXT);
        } else {
            widgets::paint_stars(ui, records.stars_in_lesson(lesson), stars_at, LINE_HEIGHT);
        }
    }
    clicked
}

fn picture_of(maze: &Maze) -> Canvas {
    let mut picture = tiles::picture(maze, Scenery::Cellar);
    maze.goals().iter().for_each(|&goal| Art::Cheese.stamp().draw(&mut picture, goal));
    Art::MouseEast.stamp().draw(&mut picture, maze.start());
    picture
}
