//! Draws a page of Heist's map as a grid, with each room as a small picture of itself.

use bevy_egui::egui::{Rect, vec2};

use super::pages::{Map, can_enter};
use crate::rules::heist::RoomId;
use crate::window::games::heist::{look, state::HeistSession};
use crate::window::input::RoomPage;
use crate::window::prelude::*;

/// The heights, in points, of the heading above a row of rooms and the caption below a picture.
const HEADING_HEIGHT: f32 = 28.0;
const CAPTION_HEIGHT: f32 = 22.0;
/// The most height that a picture is given, as a share of its column's width.
const MAX_PICTURE_ASPECT: f32 = 0.9;
/// A page with more rows than this scrolls.
const ROWS_IN_VIEW: usize = 4;

/// Shows the page, and returns the room that was clicked. If the selection `has_moved`, the page
/// scrolls to it.
pub fn show(
    ui: &mut Ui,
    board: Rect,
    map: &Map,
    has_moved: bool,
    session: &HeistSession,
    records: &Records,
) -> Option<RoomId> {
    let (rooms, columns) = (map.page.rooms(session), map.page.columns());
    if rooms.is_empty() {
        let words = "Your shelf is empty.\nMake a room, or paste one that you were sent.";
        widgets::paint_centred(ui, board.center(), words, 1.5, palette::QUIET_TEXT);
    }
    let rows = rooms.len().div_ceil(columns);
    let heading_height = if map.page.heading(0).is_some() { HEADING_HEIGHT } else { 0.0 };
    let width = board.width() / columns as f32;
    let height = board.height() / rows.clamp(1, ROWS_IN_VIEW) as f32;
    let max_height = MAX_PICTURE_ASPECT * width + heading_height + CAPTION_HEIGHT;
    let pitch = vec2(width, height.min(max_height));

    let mut clicked = None;
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(board));
    egui::ScrollArea::vertical().id_salt(map.page as u8).animated(false).show(&mut ui, |ui| {
        let size = vec2(board.width(), (pitch.y * rows as f32).floor());
        let (page, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        for (index, &id) in rooms.iter().enumerate() {
            let (row, column) = (index / columns, index % columns);
            let slot =
                Rect::from_min_size(page.min + vec2(column as f32, row as f32) * pitch, pitch);
            let is_selected = map.selected == Some(id);
            if is_selected && has_moved {
                ui.scroll_to_rect(slot.shrink(1.0), None);
            }
            let heading_bottom = slot.top() + heading_height;
            if column == 0
                && let Some(name) = map.page.heading(row)
            {
                let strip = Rect::from_x_y_ranges(page.x_range(), slot.top()..=heading_bottom);
                paint_heading(ui, strip, name, progress_in(&rooms[index..][..columns], records));
            }
            let rect = slot.with_min_y(heading_bottom).shrink(4.0);
            if ui.is_rect_visible(rect) && show_room(ui, id, rect, is_selected, session, records) {
                clicked = Some(id);
            }
        }
    });
    clicked
}

/// Paints a row's name on the left of `strip`, and the player's progress through it on the right.
fn paint_heading(ui: &Ui, strip: Rect, name: &str, (progress, colour): (String, Colour)) {
    let (start, end) =
        (strip.left_bottom() + vec2(4.0, 2.0), strip.right_bottom() - vec2(4.0, 0.0));
    ui.painter().text(start, Align2::LEFT_BOTTOM, name, theme::display(1.5), palette::WARM.into());
    ui.painter().text(end, Align2::RIGHT_BOTTOM, progress, theme::display(1.0), colour.into());
}

/// How far the player is through a chapter or a week.
fn progress_in(row: &[RoomId], records: &Records) -> (String, Colour) {
    let stars = || row.iter().map(|&id| records.stars_in_room(id));
    let won = stars().filter(|&stars| stars > 0).count();
    match stars().min() {
        Some(MAX_STARS) => ("Every star won!".to_owned(), palette::GOLD),
        Some(1..) => (format!("All {} won!", row.len()), palette::GOOD),
        _ => (format!("{won} of {} won", row.len()), palette::QUIET_TEXT),
    }
}

/// Shows a room's picture and caption in a frame, and returns whether it was clicked.
fn show_room(
    ui: &Ui,
    id: RoomId,
    rect: Rect,
    is_selected: bool,
    session: &HeistSession,
    records: &Records,
) -> bool {
    let title = session.title_of(id);
    let is_unlocked = can_enter(id, session, records);
    let response = widgets::hotspot(ui, rect, &title).on_hover_text(&title);
    let (width, edge) = match (is_selected, response.hovered()) {
        (true, _) => (3.0, palette::GOLD),
        (false, true) => (2.0, palette::QUIET_TEXT),
        (false, false) => (2.0, palette::CONTROL),
    };
    widgets::paint_frame(ui, rect, palette::PANEL, width, edge);
    let (picture, caption) =
        rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - CAPTION_HEIGHT - 4.0);
    if let Some(named) = session.named_room(id) {
        look::paint_room(ui, &named.room, look::scenery_of(id), picture, is_unlocked);
    }
    paint_caption(ui, id, title, caption, is_unlocked.then(|| records.stars_in_room(id)));
    response.clicked()
}

/// Paints a room's number, weekday or title, and its stars. `stars` is `None` for a locked room.
fn paint_caption(ui: &Ui, id: RoomId, title: String, caption: Rect, stars: Option<u8>) {
    let star_side = (caption.width() / 5.5).min(20.0);
    if let Some(stars) = stars {
        let centre = caption.right_center() + vec2(-1.4 * star_side, 2.0);
        widgets::paint_stars(ui, stars, centre, star_side);
    }
    let (label, colour) = match id {
        RoomId::Campaign(number) => (number.get().to_string(), palette::TEXT),
        RoomId::Daily(day) if day == today() => (day.weekday_name()[..3].to_owned(), palette::GOLD),
        RoomId::Daily(day) => (day.weekday_name()[..3].to_owned(), palette::TEXT),
        RoomId::Shelved(_) | RoomId::Draft => (title, palette::TEXT),
    };
    let colour = if stars.is_some() { colour } else { palette::SPENT };
    let mut text =
        egui::text::LayoutJob::simple_singleline(label, theme::display(1.0), colour.into());
    if RoomPage::of(id) == RoomPage::Shelf {
        text.wrap = egui::text::TextWrapping::truncate_at_width(caption.width() - 3.0 * star_side);
    }
    let text = ui.painter().layout_job(text);
    let corner = caption.left_center() + vec2(0.0, 2.0 - text.size().y / 2.0);
    ui.painter().galley(corner, text, colour.into());
}
