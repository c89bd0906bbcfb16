//! The campaign drawn as a corridor for each chapter, with a door for each level.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use crate::{
    art::{Art, Canvas, TILE, palette, tiles},
    rules::{
        grid::{Grid, Size},
        heist::{HeistId, MOST_STARS, campaign},
        records::Records,
    },
    window::{
        games::heist::view::stone_of_chapter,
        ui::{theme, widgets},
    },
};

/// Tiles along a corridor for each door, and from its top to its bottom.
const DOOR_PITCH: u16 = 3;
const CORRIDOR_HEIGHT: u16 = 3;

/// Returns the level that was clicked.
pub fn show(ui: &Ui, board: Rect, records: &Records, selected: Option<u8>) -> Option<u8> {
    let mut clicked = None;
    let chapters = campaign::chapters();
    let most_levels = chapters.iter().map(|chapter| chapter.levels.len()).max().unwrap_or(0);
    let size = Size::new(DOOR_PITCH * most_levels as u16 + 1, CORRIDOR_HEIGHT);
    let (tiles, rows) = (vec2(size.width.into(), size.height.into()), chapters.len() as f32);
    // Each corridor has a line of text above it.
    let fitting = (board.width() / (tiles.x + 0.5)).min((board.height() / rows - 30.0) / tiles.y);
    let tile = (fitting / 8.0).floor().max(1.0) * 8.0;
    let mut number = 0;
    for (index, chapter) in chapters.iter().enumerate() {
        let from_middle = index as f32 - (rows - 1.0) / 2.0;
        let centre = board.center() + vec2(0.0, from_middle * (tiles.y * tile + 32.0) + 14.0);
        let corridor = Rect::from_center_size(centre, tiles * tile);
        let texture = widgets::texture(ui, &chapter.name, || corridor_picture(size, index));
        egui::Image::new((texture.id(), corridor.size())).paint_at(ui, corridor);
        ui.painter().text(
            corridor.left_top(),
            Align2::LEFT_BOTTOM,
            &chapter.name,
            theme::display(1.5),
            palette::WARM.into(),
        );
        for place in 0..chapter.levels.len() as u16 {
            number += 1;
            let centre =
                corridor.left_center() + vec2(f32::from(2 + DOOR_PITCH * place) * tile, 0.0);
            let rect = Rect::from_center_size(centre, vec2(2.0, 2.0) * tile);
            if door(ui, rect, number, records, selected == Some(number)).clicked() {
                clicked = Some(number);
            }
        }
    }
    clicked
}

fn corridor_picture(size: Size, chapter: usize) -> Canvas {
    let walls = Grid::from_fn(size, |cell| cell.y != 1);
    tiles::picture(&walls, stone_of_chapter(chapter))
}

fn door(ui: &Ui, rect: Rect, number: u8, records: &Records, is_selected: bool) -> egui::Response {
    let response = ui
        .interact(rect, egui::Id::new(("level", number)), egui::Sense::CLICK)
        .on_hover_text(HeistId::Level(number).title());
    let (width, edge) =
        if is_selected || response.hovered() { (4.0, palette::GOLD) } else { (2.0, palette::INK) };
    ui.painter().rect(
        rect,
        4,
        palette::BACKDROP,
        egui::Stroke::new(width, edge),
        egui::StrokeKind::Inside,
    );
    let unit = rect.width() / 4.0;
    let stamp = |art, frame, offset: egui::Vec2, side: f32| {
        let place = Rect::from_center_size(rect.center() + offset * unit, egui::Vec2::splat(side));
        widgets::icon(ui, art, frame, side, palette::UNTINTED).paint_at(ui, place);
    };
    if records.is_level_unlocked(number) {
        ui.painter().text(
            rect.center() - vec2(0.0, 0.6 * unit),
            Align2::CENTER_CENTER,
            number,
            theme::display(2.0),
            palette::TEXT.into(),
        );
        (0..MOST_STARS).for_each(|star| {
            stamp(
                Art::Star,
                usize::from(star >= records.stars_in_level(number)),
                vec2(f32::from(star) - 1.0, 1.0),
                TILE as f32,
            )
        });
    } else {
        stamp(Art::Lock, 0, egui::Vec2::ZERO, 2.0 * TILE as f32);
    }
    response
}
