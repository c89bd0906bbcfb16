//! What is written over the searches: each board's axes, and each cell's numbers.

use bevy_egui::egui::{FontId, Painter, Rect, pos2, vec2};

use super::{heading::Heading, run::Searches};
use crate::rules::{
    maze::Cost,
    search::{Method, Moves, Node, Record},
};
use crate::window::games::mouse_maze::prelude::*;

// The least width of a cell, in points, at which it shows each thing.
/// The cost of rough ground.
const WIDTH_FOR_COST: f32 = 12.0;
/// The priority, which is the number that the search orders its frontier by.
const WIDTH_FOR_PRIORITY: f32 = 18.0;
/// The cost and the priority together, the priority with a decimal.
const WIDTH_FOR_BOTH: f32 = 24.0;
/// A*'s g and h, as well as their sum.
const WIDTH_FOR_G_AND_H: f32 = 26.0;
/// The same, with the decimals that diagonal steps give them.
const WIDTH_FOR_DECIMALS: f32 = 44.0;
pub const G_COLOUR: Colour = palette::TEXT;
pub const H_COLOUR: Colour = palette::COLD;
pub const SUM_COLOUR: Colour = palette::GOLD;
pub const COST_COLOUR: Colour = Colour([255, 190, 140, 255]);
/// Listing a frontier reads the whole record, so after this tick it is done only while paused.
const LAST_TICK_LISTED_LIVE: usize = 40_000;

pub fn plugin(app: &mut App) {
    add_panel(app, Screen::Maze, show_labels);
}

fn show_labels(
    mut panels: Panels,
    mut frontiers: Local<Vec<Vec<Node>>>,
    searches: If<Res<Searches>>,
    session: Res<MazeSession>,
    playback: Res<Playback>,
    boards: Res<Boards>,
    view: Res<View>,
    areas: Res<ScreenAreas>,
) {
    let count = searches.runs.len();
    let hides_numbers =
        session.hides_numbers && searches.practice.is_some() && !searches.have_ended();
    if searches.is_changed() || playback.is_changed() || frontiers.len() != count {
        let is_listed = playback.is_paused || searches.tick <= LAST_TICK_LISTED_LIVE;
        let list = |board| if is_listed { searches.moment(board).frontier() } else { Vec::new() };
        *frontiers = (0..count).map(list).collect();
    }
    let corner = |point| areas.in_points(view.pixel_of(point));
    let rect_of = |area: Area| {
        Rect::from_min_max(corner(middle_of(area.min) - 0.5), corner(middle_of(area.max) + 0.5))
    };
    let rect_of_cell = |board, cell| Some(rect_of(Area::of(boards.terrain_cell(board, cell)?)));
    panels.window(|ui, _| {
        let painter = ui.painter().with_clip_rect(areas.board_in_points());
        let rects: Vec<_> = (0..count).map(|board| rect_of(boards.area_of(board))).collect();
        cover_all_but(&painter, &rects);
        let cell_width = view.cell_pixels() / areas.pixels_per_point;
        for (board, &rect) in rects.iter().enumerate() {
            paint_axes(&painter, boards.shown, rect);
            let slot = rect_of(boards.slot_of(board));
            let heading = Heading {
                searches: &searches,
                board,
                size: HeadingSize::of(&areas),
                frontier: &frontiers[board],
            };
            heading.paint(&painter, slot, rect, boards.is_heading_beside);
            if cell_width < WIDTH_FOR_COST {
                continue;
            }
            for cell in boards.shown.cells() {
                let Some(rect) = rect_of_cell(board, cell) else { continue };
                paint_cell(&painter, &searches, board, cell, rect, hides_numbers);
            }
        }
        // In practice, the frontier's cell under the pointer is highlighted.
        if let Some(practice) = &searches.practice
            && !searches.have_ended()
        {
            let choices = practice.round.frontier().filter_map(|cell| rect_of_cell(0, cell));
            for rect in choices.filter(|&rect| ui.rect_contains_pointer(rect)) {
                widgets::paint_frame(ui, rect, palette::TEXT.with_alpha(30), 2.0, palette::TEXT);
                ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
            }
        }
    });
}

/// Hides what fills the terrain between the boards, which are listed row by row.
fn cover_all_but(painter: &Painter, boards: &[Rect]) {
    let whole = painter.clip_rect();
    let cover = |xs, ys| painter.rect_filled(Rect::from_x_y_ranges(xs, ys), 0, palette::BACKDROP);
    let mut top = whole.top();
    for row in boards.chunk_by(|one, other| one.top() == other.top()) {
        let (mut left, ys) = (whole.left(), row[0].top() - 1.0..=row[0].bottom() + 1.0);
        cover(whole.left()..=whole.right(), top..=row[0].top());
        for board in row {
            cover(left..=board.left(), ys.clone());
            left = board.right();
        }
        cover(left..=whole.right(), ys);
        top = row[0].bottom();
    }
    cover(whole.left()..=whole.right(), top..=whole.bottom());
}

/// Numbers the columns along the top and the rows down the left, as densely as there is room for.
fn paint_axes(painter: &Painter, shown: Area, board: Rect) {
    let cell_width = board.width() / f32::from(shown.size().width);
    let font = FontId::proportional((cell_width * 0.5).clamp(11.0, 14.0).round());
    let digits = shown.max.x.to_string().len().max(2);
    let has_room = |&stride: &u16| f32::from(stride) * cell_width > 0.7 * font.size * digits as f32;
    let stride = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(has_room);
    let stride = stride.unwrap_or(2000);
    let along = |first: u16, last: u16| {
        let numbers = (first..=last).filter(move |number| number % stride == 0);
        numbers.map(move |number| (number, (f32::from(number - first) + 0.5) * cell_width))
    };
    let write = |at, align, number: u16| {
        painter.text(at, align, number, font.clone(), palette::QUIET_TEXT.into())
    };
    for (x, offset) in along(shown.min.x, shown.max.x) {
        write(pos2(board.left() + offset, board.top()), Align2::CENTER_BOTTOM, x);
    }
    for (y, offset) in along(shown.min.y, shown.max.y) {
        write(pos2(board.left() - 3.0, board.top() + offset), Align2::RIGHT_CENTER, y);
    }
}

/// Whether a search's cells show g and h apart, when they are `side` points wide.
pub fn shows_g_and_h(record: &Record, side: f32) -> bool {
    let needed =
        if record.moves == Moves::Straight { WIDTH_FOR_G_AND_H } else { WIDTH_FOR_DECIMALS };
    record.strategy.method() == Method::AStar && side >= needed
}

/// Writes a cell's cost, priority, g and h, or as many of them as fit.
fn paint_cell(
    painter: &Painter,
    searches: &Searches,
    board: usize,
    cell: Cell,
    rect: Rect,
    hides_numbers: bool,
) {
    let run = &searches.runs[board];
    let cost = searches.maze.cost_of(cell);
    let side = rect.width();
    // The cheese and the mouse hide their cells' numbers.
    let is_covered = searches.maze.is_goal(cell) || cell == run.way[run.steps_at(searches.tick)];
    let shows_priority = side >= WIDTH_FOR_PRIORITY && !is_covered && !hides_numbers;
    let node = if shows_priority { searches.moment(board).node(cell) } else { None };
    // Text is shrunk to fit the cell, and set on a dark plate.
    let write = |align: Align2, text: String, size: f32, colour: Colour| {
        let fitting = 1.45 * side / text.chars().count() as f32;
        let font = FontId::proportional(size.min(fitting).round());
        let text = painter.layout_no_wrap(text, font, colour.into());
        let plate = align.align_size_within_rect(
            text.size() + vec2(2.0, -3.0),
            rect.shrink2(vec2(side * 0.08, 1.0)),
        );
        painter.rect_filled(plate, 2, palette::INK.with_alpha(225));
        painter.galley(plate.center() - text.size() / 2.0, text, colour.into());
    };
    // The legend gives mud's cost, so a small cell need not.
    let shows_cost = cost > Cost::FLOOR && (side >= WIDTH_FOR_PRIORITY || cost != Cost::MUD);
    let fits_both = side >= WIDTH_FOR_BOTH;
    if shows_cost && (node.is_none() || fits_both) {
        write(Align2::RIGHT_BOTTOM, cost.to_string(), (side * 0.28).max(11.0), COST_COLOUR);
    }
    let Some(node) = node else { return };
    painter.rect_stroke(rect, 0, (1.0, palette::INK), egui::StrokeKind::Inside);
    let decimals = usize::from(fits_both);
    let priority = format!("{:.decimals$}", node.priority.distance());
    if shows_g_and_h(&run.record, side) {
        let decimals = usize::from(side >= WIDTH_FOR_DECIMALS);
        let size = (side * 0.3).max(10.0);
        write(Align2::LEFT_TOP, format!("{:.decimals$}", node.g), size, G_COLOUR);
        write(Align2::RIGHT_TOP, format!("{:.decimals$}", node.h), size, H_COLOUR);
        let align = if shows_cost { Align2::LEFT_BOTTOM } else { Align2::CENTER_BOTTOM };
        write(align, priority, (side * 0.38).max(12.0), SUM_COLOUR);
    } else {
        let align = if shows_cost && fits_both { Align2::LEFT_TOP } else { Align2::CENTER_CENTER };
        write(align, priority, (side * 0.42).max(12.0), palette::TEXT);
    }
}
