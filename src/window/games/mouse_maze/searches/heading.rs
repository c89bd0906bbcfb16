//! The text above or beside a search's board: its figures, its frontier as a row of small boxes
//! (*chips*), and why its next cell is next.

use bevy_egui::egui::{FontId, Painter, Pos2, Rect, pos2, vec2};

use super::{run::Searches, searcher::PROGRAMS_BOARD, view::FRONTIER};
use crate::rules::{
    mouse::Racer,
    search::{Method, Node, Record, Strategy},
    wording::shortened,
};
use crate::window::games::mouse_maze::{boards::AXES_SIZE, prelude::*};

/// A heading above a board reaches further left than the board if it needs to, to be this wide.
const WIDTH_ABOVE: f32 = 420.0;
/// The space between texts that share a line.
const PART_GAP: f32 = 10.0;
/// The room that is kept after the last chip, for the count of those left out.
const COUNT_EMS: f32 = 2.6;
const TITLE_SIZE: f32 = 17.0;
const TITLE_HEIGHT: f32 = 20.0;
const FIGURES_SIZE: f32 = 14.0;
const MIN_FONT_SIZE: f32 = 10.0;
const MAX_CHIPS: usize = 16;
const MAX_LOG_CHARACTERS: usize = 60;

pub struct Heading<'a> {
    pub searches: &'a Searches,
    pub board: usize,
    pub size: HeadingSize,
    /// The frontier, in the order in which it would be taken. It is empty if too long to list.
    pub frontier: &'a [Node],
}

/// Writes lines downwards.
struct Column<'a> {
    painter: &'a Painter,
    at: Pos2,
    width: f32,
    bottom: f32,
    font_size: f32,
    is_beside_board: bool,
}

impl Column<'_> {
    fn line_height(&self) -> f32 {
        self.font_size + 6.0
    }

    /// Writes a name, and its figures after it, or under it if the line is too short.
    fn title(&mut self, name: &str, colour: Colour, figures: &str) {
        let write = |at, text: &str, size, colour: Colour| {
            let font = FontId::proportional(size);
            self.painter.text(at, Align2::LEFT_BOTTOM, text, font, colour.into())
        };
        let name = write(self.at + vec2(0.0, TITLE_HEIGHT), name, TITLE_SIZE, colour);
        let after = if self.is_beside_board {
            name.left_bottom() + vec2(0.0, FIGURES_SIZE + 4.0)
        } else {
            name.right_bottom() + vec2(PART_GAP, -1.0)
        };
        self.at.y = write(after, figures, FIGURES_SIZE, palette::QUIET_TEXT).bottom() + 3.0;
    }

    /// Writes a paragraph, smaller than usual if it would not fit in what is left of the column.
    fn text(&mut self, text: &str, colour: Colour) {
        let lay_out = |size| {
            self.painter.layout(
                text.to_owned(),
                FontId::proportional(size),
                colour.into(),
                self.width,
            )
        };
        let mut size = self.font_size;
        while size > MIN_FONT_SIZE && self.at.y + lay_out(size).size().y > self.bottom {
            size -= 1.0;
        }
        let text = lay_out(size);
        let height = text.size().y + 2.0;
        self.painter.galley(self.at, text, colour.into());
        self.at.y += height;
    }

    /// Writes as many of `labels` as have room, the first highlighted, and then counts the rest.
    fn chips(&mut self, name: &str, labels: impl Iterator<Item = String>, count: usize) {
        let (font, height) = (FontId::proportional(self.font_size), self.line_height());
        let quiet = palette::QUIET_TEXT.into();
        let write = |at, text: String| {
            self.painter.text(at, Align2::LEFT_CENTER, text, font.clone(), quiet)
        };
        let mut at = self.at + vec2(0.0, height / 2.0);
        at.x = write(at, name.to_owned()).right() + 6.0;
        // Beside a board the chips may run on to a second row.
        let mut has_spare_row = self.is_beside_board;
        for (index, label) in labels.enumerate() {
            let (fill, ink) = if index == 0 {
                (FRONTIER, palette::INK)
            } else {
                (palette::CONTROL, palette::TEXT)
            };
            let text = self.painter.layout_no_wrap(label, font.clone(), ink.into());
            let size = vec2(text.size().x + 8.0, height - 2.0);
            let reserved = if has_spare_row { 0.0 } else { COUNT_EMS * self.font_size };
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
        self.at.y += if self.is_beside_board { 2.0 * height + 4.0 } else { height };
    }
}

impl Heading<'_> {
    /// Paints the heading inside `slot`, which is the room that it shares with `board`.
    pub fn paint(&self, painter: &Painter, slot: Rect, board: Rect, is_beside: bool) {
        let (at, right, bottom) = if is_beside {
            (board.right_top() + vec2(12.0, 0.0), slot.right() - 4.0, board.bottom())
        } else {
            let left = board.left().min(slot.right() - WIDTH_ABOVE).max(slot.left() + 8.0);
            let bottom = board.top() - AXES_SIZE.y;
            (pos2(left, bottom - self.size.height_above), slot.right(), bottom)
        };
        let (width, font_size) = (right - at.x, self.size.font_size);
        let mut column =
            Column { painter, at, width, bottom, font_size, is_beside_board: is_beside };
        self.write(&mut column);
    }

    fn write(&self, column: &mut Column) {
        let (run, moment) = (&self.searches.runs[self.board], self.searches.moment(self.board));
        let strategy = run.record.strategy;
        let profile = strategy.method().profile();
        let (examined, container) = (moment.examined(), profile.container.to_lowercase());
        let figures = format!("{examined} examined, max {container} {}", moment.largest_frontier());
        let shows_program = self.board == PROGRAMS_BOARD && self.searches.program.is_some();
        let (title, colour) = if shows_program {
            ("Your program".to_owned(), racer_colour(Racer::Program))
        } else {
            (strategy.title(), palette::by_letter(profile.colour))
        };
        column.title(&title, colour, &figures);

        if shows_program {
            self.write_program_result(column);
        } else if run.has_ended_by(self.searches.tick) {
            let (mut text, colour) = self.describe_way();
            if strategy.may_overestimate(run.record.moves) {
                text += " Its h may guess too high.";
            }
            column.text(&text, colour);
        } else if self.searches.practice.is_some() {
            column.text(&self.what_to_pick(), palette::TEXT);
        } else if let Some(reason) = moment.reason(self.frontier) {
            self.write_frontier(column, strategy);
            column.text(&reason, palette::TEXT);
        }
    }

    fn write_frontier(&self, column: &mut Column, strategy: Strategy) {
        if self.frontier.is_empty() {
            return column.text("Pause to see the waiting cells.", palette::QUIET_TEXT);
        }
        let method = strategy.method();
        let has_priorities = !matches!(method, Method::BreadthFirst | Method::DepthFirst);
        let with = |name: String, priority: String| {
            if has_priorities { format!("{name} ({priority})") } else { name }
        };
        let label =
            |node: &Node| with(node.cell.to_string(), format!("{:.1}", node.priority.distance()));
        let name = with(method.profile().container.to_owned(), strategy.priority_name());
        column.chips(&name, self.frontier.iter().map(label), self.frontier.len());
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

    fn what_to_pick(&self) -> String {
        let Record { strategy, moves, .. } = self.searches.runs[self.board].record;
        let h = format!("{} distance to the cheese (h)", strategy.heuristic(moves));
        let cell = match strategy.method() {
            Method::BreadthFirst => "that is fewest steps from the start".to_owned(),
            Method::DepthFirst => "that was seen last".to_owned(),
            Method::Dijkstra => "with the smallest cost so far (g)".to_owned(),
            Method::Greedy => format!("with the smallest {h}"),
            Method::AStar => {
                format!("with the smallest sum. The sum is the cost so far (g) plus the {h}")
            }
        };
        format!("Pick a green cell {cell}.")
    }

    /// Compares the way that the search found with the cheapest.
    fn describe_way(&self) -> (String, Colour) {
        let run = &self.searches.runs[self.board];
        let Some((cost, cheapest)) = run.cost.zip(self.searches.cheapest) else {
            return ("No cell is left waiting, so there is no way.".to_owned(), palette::COLD);
        };
        let steps = counted(run.way.len() - 1, "step");
        let (verdict, colour) = if cost == cheapest {
            ("None is cheaper.".to_owned(), palette::GOOD)
        } else {
            (format!("The cheapest costs {cheapest}."), palette::ALERT)
        };
        (format!("Its way takes {steps} and costs {cost}. {verdict}"), colour)
    }
}
