//! What is written over the searches: each board's heading and coordinates, and each cell's numbers.

use bevy_egui::egui::{FontId, Painter, Rect, vec2};

use super::{state::Searches, view::FRONTIER};
use crate::rules::search::{Method, Node};
use crate::window::games::maze::{playback::Playback, source::Boards};
use crate::window::prelude::*;

// In points, how wide a cell must be to show the number that its search goes by, A*'s sum, and all three.
const ONE_NUMBER_FROM: f32 = 24.0;
const SUM_FROM: f32 = 36.0;
const ALL_NUMBERS_FROM: f32 = 60.0;
const LINE_HEIGHT: f32 = 20.0;
/// Listing a frontier reads the whole record, so past this it is done only while paused.
const QUICK_TO_LIST: usize = 40_000;
const LONGEST_STRIP: usize = 16;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Maze, show_notes);
}

fn show_notes(
    mut panels: Panels,
    mut strips: Local<Vec<Vec<Node>>>,
    searches: If<Res<Searches>>,
    playback: Res<Playback>,
    boards: Res<Boards>,
    view: Res<View>,
    areas: Res<ScreenAreas>,
) {
    if searches.is_changed() || playback.is_changed() || strips.len() != searches.runs.len() {
        let is_listed = playback.is_paused || searches.most_examined() <= QUICK_TO_LIST;
        let strip = |board| if is_listed { searches.moment(board).frontier() } else { Vec::new() };
        *strips = (0..searches.runs.len()).map(strip).collect();
    }
    let corner = |point| areas.in_points(view.pixel_of(point));
    let rect_of = |area: Area| {
        Rect::from_min_max(corner(middle_of(area.min) - 0.5), corner(middle_of(area.max) + 0.5))
    };
    panels.window(|ui, _| {
        let painter = ui.painter().with_clip_rect(areas.board_in_points());
        let rects: Vec<_> =
            (0..searches.runs.len()).map(|board| rect_of(boards.area_of(board))).collect();
        cover_all_but(&painter, &rects);
        let has_room = rect_of(Area::of(view.visible().min)).width() >= ONE_NUMBER_FROM;
        for place in has_room.then(|| view.visible().cells()).into_iter().flatten() {
            let Some((board, cell)) = boards.locate(place) else { continue };
            if cell.x.min(cell.y) == 0 && !searches.maze.is_open(cell) {
                let (centre, font) =
                    (rect_of(Area::of(place)).center(), FontId::proportional(13.0));
                painter.text(
                    centre,
                    Align2::CENTER_CENTER,
                    cell.x.max(cell.y),
                    font,
                    palette::INK.into(),
                );
            }
            let run = &searches.runs[board];
            let is_hidden =
                searches.maze.is_goal(cell) || cell == run.way[run.steps_at(searches.tick)];
            if !is_hidden && let Some(node) = searches.moment(board).node(cell) {
                paint_numbers(&painter, node, run.search.method(), rect_of(Area::of(place)));
            }
        }
        for (board, rect) in
            rects.iter().enumerate().filter(|(_, rect)| rect.intersects(painter.clip_rect()))
        {
            paint_heading(&painter, &searches, board, &strips[board], *rect);
        }
    });
}

/// Hides the wall that fills the terrain between the boards.
fn cover_all_but(painter: &Painter, boards: &[Rect]) {
    let whole = painter.clip_rect();
    let mut top = whole.top();
    let cover = |rect: Rect| painter.rect_filled(rect.intersect(whole), 0, palette::BACKDROP);
    for row in boards.chunks(2) {
        cover(Rect::from_x_y_ranges(whole.x_range(), top..=row[0].top()));
        let right = row.get(1).map_or(whole.right(), Rect::left);
        cover(Rect::from_x_y_ranges(
            row[0].right()..=right,
            row[0].top() - 1.0..=row[0].bottom() + 1.0,
        ));
        top = row[0].bottom();
    }
}

/// The number that orders a method's frontier, or for depth first, its depth.
fn key_of(node: Node, method: Method) -> u32 {
    match method {
        Method::BreadthFirst | Method::DepthFirst => node.g,
        Method::Greedy => node.h,
        Method::AStar => node.g + node.h,
    }
}

fn paint_numbers(painter: &Painter, node: Node, method: Method, cell: Rect) {
    let write = |align: Align2, text: String, size: f32, colour: Colour| {
        let fitting = 1.3 * cell.width() / text.len() as f32;
        let colour = colour.into();
        let text =
            painter.layout_no_wrap(text, FontId::proportional(size.min(fitting).round()), colour);
        let plate = align.align_size_within_rect(text.size() + vec2(3.0, -2.0), cell.shrink(1.0));
        painter.rect_filled(plate, 2, palette::INK.with_alpha(190));
        painter.galley(plate.center() - text.size() / 2.0, text, colour);
    };
    painter.rect_stroke(
        cell,
        0,
        egui::Stroke::new(1.0, palette::INK.with_alpha(130)),
        egui::StrokeKind::Inside,
    );
    let key = key_of(node, method).to_string();
    let (g, h, size) = (node.g, node.h, cell.width() * 0.28);
    let sum = match (method, cell.width()) {
        (Method::AStar, SUM_FROM..) => format!("{g}+{h}"),
        (_, ALL_NUMBERS_FROM..) => format!("{g}+{h}={}", g + h),
        _ => return write(Align2::CENTER_CENTER, key, size.max(12.0), palette::TEXT),
    };
    write(Align2::CENTER_TOP, sum, size, palette::TEXT);
    write(Align2::CENTER_BOTTOM, key, size * 1.4, palette::GOLD);
}

/// Three lines above a board, which stay in sight when it is zoomed: figures, frontier and reason.
fn paint_heading(
    painter: &Painter,
    searches: &Searches,
    board: usize,
    frontier: &[Node],
    rect: Rect,
) {
    let (search, moment) = (&searches.runs[board].search, searches.moment(board));
    let (profile, seen) = (search.method().profile(), rect.intersect(painter.clip_rect()));
    let height = 3.0 * LINE_HEIGHT + 4.0;
    let top = (rect.top() - height).max(painter.clip_rect().top());
    let plate = Rect::from_x_y_ranges(seen.x_range(), top..=top + height);
    let painter = painter.with_clip_rect(plate);
    painter.rect_filled(plate, 0, palette::BACKDROP);
    let line = |index: f32| plate.left_top() + vec2(8.0, 2.0 + (index + 0.5) * LINE_HEIGHT);
    let font = FontId::proportional((plate.width() / 30.0).clamp(11.0, 15.0).round());
    let write = |at, text: String, colour: Colour| {
        painter.text(at, Align2::LEFT_CENTER, text, font.clone(), colour.into())
    };

    let title = painter.text(
        line(0.0),
        Align2::LEFT_CENTER,
        profile.title,
        FontId::proportional(font.size + 3.0),
        palette::by_letter(profile.colour).into(),
    );
    let figures =
        format!("{} examined, max frontier {}", moment.examined(), moment.largest_frontier());
    write(title.right_center() + vec2(10.0, 0.0), figures, palette::TEXT);

    let Some(reason) = moment.reason() else {
        let (verdict, colour) = match search.way().map(<[_]>::len).zip(searches.shortest) {
            None => ("No way: the frontier ran out.".to_owned(), palette::COLD),
            Some((length, shortest)) if length == shortest => {
                (format!("Its way is {length} steps, a shortest way."), palette::GOOD)
            }
            Some((length, shortest)) => (
                format!("Its way is {length} steps, but a shortest is {shortest}."),
                palette::ALERT,
            ),
        };
        write(line(1.0), verdict, colour);
        return;
    };
    write(line(2.0), reason, palette::QUIET_TEXT);
    let mut left =
        write(line(1.0), profile.container.to_owned(), palette::QUIET_TEXT).right() + 6.0;
    for (index, &node) in frontier.iter().enumerate().take(LONGEST_STRIP) {
        let (fill, ink) =
            if index == 0 { (FRONTIER, palette::INK) } else { (palette::CONTROL, palette::TEXT) };
        let label = match search.method() {
            Method::BreadthFirst | Method::DepthFirst => node.cell.to_string(),
            method => format!("{} ({})", node.cell, key_of(node, method)),
        };
        let text = painter.layout_no_wrap(label, font.clone(), ink.into());
        let chip = Align2::LEFT_CENTER.anchor_size(
            egui::pos2(left, line(1.0).y),
            vec2(text.size().x + 8.0, LINE_HEIGHT - 2.0),
        );
        if chip.right() > plate.right() - 36.0 || index + 1 == LONGEST_STRIP {
            write(chip.left_center(), format!("+{}", frontier.len() - index), palette::QUIET_TEXT);
            break;
        }
        painter.rect_filled(chip, 3, fill);
        painter.galley(chip.center() - text.size() / 2.0, text, ink.into());
        left = chip.right() + 3.0;
    }
}
