//! The text above or beside a search's board: its figures, its frontier as a row of small boxes
//! (*chips*), and why it took its latest cell.

use bevy_egui::egui::{FontId, Painter, Pos2, Rect, pos2, vec2};

use super::{run::Searches, searcher::PROGRAMS_BOARD, view::FRONTIER};
use crate::rules::{
    mouse::Racer,
    search::{Method, Node, Record},
    wording::shortened,
};
use crate::window::prelude::*;

/// Above a board there is room for three lines, and under them its axis.
const HEIGHT_ABOVE: f32 = 78.0;
/// A heading above a board reaches further left than the board if it needs to, to be this wide.
const WIDTH_ABOVE: f32 = 420.0;
/// The space between texts that share a line.
const PART_GAP: f32 = 10.0;
/// The room that is kept after the last chip, for the count of those left out.
const COUNT_WIDTH: f32 = 36.0;
const MAX_CHIPS: usize = 16;
const MAX_LOG_CHARACTERS: usize = 60;

pub struct Heading<'a> {
    pub searches: &'a Searches,
    pub board: usize,
    /// The frontier, in the order in which it would be taken. It is empty if too long to list.
    pub frontier: &'a [Node],
}

/// Writes lines downwards. Text that is too wide wraps beside a board, and shrinks above one.
struct Column<'a> {
    painter: &'a Painter,
    at: Pos2,
    width: f32,
    font_size: f32,
    wraps: bool,
}

impl Column<'_> {
    fn line_height(&self) -> f32 {
        self.font_size + 6.0
    }

    /// Each part is a text, its size and its colour. They share one line, unless text wraps.
    fn line(&mut self, parts: &[(&str, f32, Colour)]) {
        let font = |size: f32| FontId::proportional(size.floor());
        if self.wraps {
            for &(text, size, colour) in parts {
                let text =
                    self.painter.layout(text.to_owned(), font(size), colour.into(), self.width);
                let height = text.size().y + 4.0;
                self.painter.galley(self.at, text, colour.into());
                self.at.y += height;
            }
            return;
        }
        let width_of = |&(text, size, colour): &(&str, f32, Colour)| {
            self.painter.layout_no_wrap(text.to_owned(), font(size), colour.into()).size().x
                + PART_GAP
        };
        let scale = (self.width / parts.iter().map(width_of).sum::<f32>()).min(1.0);
        let mut at = self.at + vec2(0.0, self.line_height() / 2.0);
        for &(text, size, colour) in parts {
            let font = font(size * scale);
            let written = self.painter.text(at, Align2::LEFT_CENTER, text, font, colour.into());
            at.x = written.right() + PART_GAP * scale;
        }
        self.at.y += self.line_height();
    }

    fn text(&mut self, text: &str, colour: Colour) {
        self.line(&[(text, self.font_size, colour)]);
    }

    /// Writes as many of `labels` as have room, the first highlighted, and then counts the rest.
    fn chips(&mut self, name: &str, labels: impl Iterator<Item = String>, count: usize) {
        let (font, height) = (FontId::proportional(self.font_size.min(14.0)), self.line_height());
        let quiet = palette::QUIET_TEXT.into();
        let write = |at, text: String| {
            self.painter.text(at, Align2::LEFT_CENTER, text, font.clone(), quiet)
        };
        let mut at = self.at + vec2(0.0, height / 2.0);
        at.x = write(at, name.to_owned()).right() + 6.0;
        // Beside a board the chips may run on to a second row.
        let mut has_spare_row = self.wraps;
        for (index, label) in labels.enumerate() {
            let (fill, ink) = if index == 0 {
                (FRONTIER, palette::INK)
            } else {
                (palette::CONTROL, palette::TEXT)
            };
            let text = self.painter.layout_no_wrap(label, font.clone(), ink.into());
            let size = vec2(text.size().x + 8.0, height - 2.0);
            let reserved = if has_spare_row { 0.0 } else { COUNT_WIDTH };
            let overflows = at.x + size.x > self.at.x + self.width - reserved;
            if overflows && has_spare_row {
                has_spare_row = false;
                at = pos2(self.at.x, at.y + height);
            } else if overflows || index == MAX_CHIPS {
                write(at, format!("+{}", count - index));
                break;
            }
            let chip = Align2::LEFT_CENTER.anchor_size(at, size);
            self.painter.rect_filled(chip, 3, fill);
            self.painter.galley(chip.center() - text.size() / 2.0, text, ink.into());
            at.x = chip.right() + 3.0;
        }
        self.at.y += if self.wraps { 2.0 * height + 4.0 } else { height };
    }
}

impl Heading<'_> {
    /// Paints the heading inside `slot`, which is the room that it shares with `board`.
    pub fn paint(&self, painter: &Painter, slot: Rect, board: Rect, is_beside: bool) {
        let mut column = if is_beside {
            let width = slot.right() - board.right() - 16.0;
            let font_size = (width / 14.0).min(board.height() / 13.0).clamp(12.0, 19.0);
            let at = board.right_top() + vec2(12.0, 0.0);
            Column { painter, at, width, font_size, wraps: true }
        } else {
            let left = board.left().min(slot.right() - WIDTH_ABOVE).max(slot.left() + 8.0);
            let at = pos2(left, board.top() - HEIGHT_ABOVE);
            Column { painter, at, width: slot.right() - left, font_size: 14.0, wraps: false }
        };
        self.write(&mut column);
    }

    fn write(&self, column: &mut Column) {
        let (run, moment) = (&self.searches.runs[self.board], self.searches.moment(self.board));
        let strategy = run.record.strategy;
        let size = column.font_size;
        let profile = strategy.method().profile();
        let figures =
            format!("{} examined, max frontier {}", moment.examined(), moment.largest_frontier());
        let shows_program = self.board == PROGRAMS_BOARD && self.searches.program.is_some();
        let (title, colour) = if shows_program {
            ("Your program".to_owned(), racer_colour(Racer::Program))
        } else {
            (strategy.title(), palette::by_letter(profile.colour))
        };
        column.line(&[(&title, size + 3.0, colour), (&figures, size, palette::TEXT)]);

        if shows_program {
            self.write_program_result(column);
        } else if run.has_ended_by(self.searches.tick) {
            let (text, colour) = self.describe_way();
            column.text(&text, colour);
            if strategy.may_overestimate(run.record.moves) {
                column.text("Its h may overestimate.", palette::WARM);
            }
        } else if self.searches.practice.is_some() {
            column.text(profile.summary, palette::QUIET_TEXT);
            column.text(&self.explain_numbers(), palette::QUIET_TEXT);
        } else if let Some(reason) = moment.reason(self.frontier) {
            self.write_frontier(column, strategy.method());
            column.text(&reason, palette::QUIET_TEXT);
        }
    }

    fn write_frontier(&self, column: &mut Column, method: Method) {
        let label = |node: &Node| match method {
            Method::BreadthFirst | Method::DepthFirst => node.cell.to_string(),
            _ => format!("{} ({:.1})", node.cell, node.priority.distance()),
        };
        let name = if self.frontier.is_empty() {
            "Pause to see the frontier."
        } else {
            method.profile().container
        };
        column.chips(name, self.frontier.iter().map(label), self.frontier.len());
    }

    /// Writes the program's result, and the latest line of its log.
    fn write_program_result(&self, column: &mut Column) {
        let Some(verdict) = self.searches.verdict() else { return };
        if self.searches.shown_verdict().is_some() {
            let has_way = self.searches.runs[self.board].cost.is_some();
            let (text, colour) = if verdict.is_right || has_way {
                self.describe_way()
            } else if verdict.wrong_cell.is_some() {
                ("It was stopped at its first mistake.".to_owned(), palette::ALERT)
            } else {
                ("It gave no way.".to_owned(), palette::ALERT)
            };
            column.text(&text, colour);
        }
        let (so_far, _) = verdict.log_around(self.searches.tick);
        if let Some(line) = so_far.last() {
            let note = shortened(&line.text.replace(char::is_control, "?"), MAX_LOG_CHARACTERS);
            column.text(&format!("“{note}”"), palette::QUIET_TEXT);
        }
    }

    fn explain_numbers(&self) -> String {
        let Record { strategy, moves, .. } = self.searches.runs[self.board].record;
        let h = format!("the {} distance to the cheese", strategy.heuristic(moves));
        match strategy.method() {
            Method::BreadthFirst | Method::DepthFirst => {
                "A cell's depth is its steps from the start.".to_owned()
            }
            Method::Dijkstra => "g is the cost so far.".to_owned(),
            Method::Greedy => format!("h is {h}."),
            Method::AStar => format!("g is the cost so far, and h {h}."),
        }
    }

    /// Compares the way that the search found with the cheapest.
    fn describe_way(&self) -> (String, Colour) {
        let run = &self.searches.runs[self.board];
        let Some((cost, cheapest)) = run.cost.zip(self.searches.cheapest) else {
            return ("No way: the frontier ran out.".to_owned(), palette::COLD);
        };
        let steps = counted(run.way.len() - 1, "step");
        let colour = if cost == cheapest { palette::GOOD } else { palette::ALERT };
        (format!("{steps}, cost {cost}; the cheapest is {cheapest}."), colour)
    }
}
