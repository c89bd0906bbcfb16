//! The campaign drawn as four corridors, with a door for each level.

use bevy_egui::egui::{self, Align2, Rect, Ui, vec2};

use super::{PER_CHAPTER, is_open, stars_of};
use crate::{
    art::{Art, Canvas, TILE, palette, tiles},
    rules::{
        grid::{Grid, Size},
        heist::{Occasion, campaign},
    },
    window::{
        heist::view::stone_of_chapter,
        saving::Records,
        ui::{theme, widgets},
    },
};

/// Returns the level that was clicked.
pub fn show(ui: &Ui, board: Rect, records: &Records, selected: u8) -> Option<u8> {
    let mut clicked = None;
    // Each chapter is a corridor of 19 by 3 tiles, with a line of text above it.
    let tile =
        ((board.width() / 19.5).min((board.height() / 4.0 - 30.0) / 3.0) / 8.0).floor().max(1.0)
            * 8.0;
    for (index, chapter) in campaign::chapters().iter().enumerate() {
        let centre = board.center() + vec2(0.0, (index as f32 - 1.5) * (3.0 * tile + 32.0) + 14.0);
        let corridor = Rect::from_center_size(centre, vec2(19.0, 3.0) * tile);
        let texture = widgets::texture(ui, &chapter.name, || corridor_picture(index));
        egui::Image::new((texture.id(), corridor.size())).paint_at(ui, corridor);
        ui.painter().text(
            corridor.left_top(),
            Align2::LEFT_BOTTOM,
            &chapter.name,
            theme::display(1.5),
            palette::WARM.into(),
        );
        for place in 0..PER_CHAPTER {
            let number = index as u8 * PER_CHAPTER + place + 1;
            let centre = corridor.left_center() + vec2((2.0 + 3.0 * f32::from(place)) * tile, 0.0);
            if door(
                ui,
                Rect::from_center_size(centre, vec2(2.0, 2.0) * tile),
                number,
                records,
                selected == number,
            )
            .clicked()
            {
                clicked = Some(number);
            }
        }
    }
    clicked
}

fn corridor_picture(chapter: usize) -> Canvas {
    let walls = Grid::from_fn(Size::new(19, 3), |cell| cell.y != 1);
    tiles::picture(&walls, stone_of_chapter(chapter))
}

fn door(ui: &Ui, rect: Rect, number: u8, records: &Records, is_selected: bool) -> egui::Response {
    let response = ui
        .interact(rect, egui::Id::new(("level", number)), egui::Sense::CLICK)
        .on_hover_text(Occasion::Level(number).title());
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
    if is_open(records, number) {
        ui.painter().text(
            rect.center() - vec2(0.0, 0.6 * unit),
            Align2::CENTER_CENTER,
            number,
            theme::display(2.0),
            palette::TEXT.into(),
        );
        (0..3).for_each(|star| {
            stamp(
                Art::Star,
                usize::from(star >= stars_of(records, number)),
                vec2(f32::from(star) - 1.0, 1.0),
                TILE as f32,
            )
        });
    } else {
        stamp(Art::Lock, 0, egui::Vec2::ZERO, 2.0 * TILE as f32);
    }
    response
}
