//! Reads a table in which a cell may be several characters long, such as `-1` or `15`.
//! A *field* is the text between two separators, and the *body* is the lines that hold the table.

use rustc_hash::FxHashSet;

use super::{
    alphabet::{self, SEPARATORS, is_filler, is_heading_of_columns, is_prose, numbers_on},
    other_lines::{doubt_about_rows, doubts_about_other_lines},
    table::Table,
};
use crate::formats::mazes::{
    Doubt, GivenSigns, Line, ReadError, SignGrid, Subject, symbol::is_number,
};

/// Reads the table, or returns `None` unless most of `lines` are one. `is_list` says that the
/// lines came from a program's list of lists.
pub fn read(
    lines: &[Line],
    is_list: bool,
    given: &GivenSigns,
) -> Option<Result<SignGrid, ReadError>> {
    if !lines.iter().any(|line| may_have_whole_fields(line.text, given)) {
        return None;
    }
    let non_prose = || lines.iter().filter(|line| !is_prose(line));
    let separates_most_lines = |&separator: &char| {
        let count = non_prose().filter(|line| line.text.trim().contains(separator)).count();
        !given.contains(separator) && 2 * count > non_prose().count()
    };
    let splitter = Splitter { separator: SEPARATORS.into_iter().find(separates_most_lines), given };

    // Find the body, which runs from the first row to the last.
    let mut rows: Vec<_> =
        (0..lines.len()).filter(|&index| splitter.is_row(lines[index])).collect();
    // One or two numbers, alone or beside a wider table, are a size or an end.
    let is_wide = |index: usize| splitter.non_empty(lines[index]).nth(2).is_some();
    if rows.len() == 1 || rows.iter().copied().any(is_wide) {
        rows.retain(|&index| is_wide(index) || numbers_on(lines[index]).is_none());
    }
    let range = *rows.first()?..rows.last()? + 1;
    let body = &lines[range.clone()];
    if !splitter.has_whole_fields(body) || splitter.is_drawing(body, lines) {
        return None;
    }
    // The body must be over half of the text that is not prose.
    let length = |line: &Line| alphabet::count_non_filler(line.text);
    if 2 * body.iter().map(length).sum::<usize>() <= non_prose().map(length).sum() {
        return None;
    }
    let others = lines[..range.start].iter().chain(&lines[range.end..]).copied().collect();
    Some(splitter.grid_of(body, is_list).map(|grid| splitter.with_doubts(grid, body[0], others)))
}

/// Whether `text` could have a long field. This quick test saves splitting a large plain maze.
fn may_have_whole_fields(text: &str, given: &GivenSigns) -> bool {
    let is_in_number = |byte: u8| byte.is_ascii_digit() || b"-.".contains(&byte);
    let has_long_number =
        || text.as_bytes().windows(2).any(|pair| pair[1].is_ascii_digit() && is_in_number(pair[0]));
    let is_separated = text.contains(' ') || SEPARATORS.iter().any(|&sign| text.contains(sign));
    is_separated && (!given.costs.is_empty() || is_long(&given.walls) || has_long_number())
}

struct Splitter<'a> {
    /// `None` where spaces separate the fields.
    separator: Option<char>,
    given: &'a GivenSigns,
}

impl Splitter<'_> {
    /// Each field without its quotes and padding, and where it starts in the line.
    fn fields<'b>(&self, line: Line<'b>) -> impl Iterator<Item = (usize, &'b str)> {
        let is_padding = |symbol| is_filler(symbol) && !self.given.contains(symbol);
        let mut next_offset = 0;
        let fields = line.text.split(self.separator.unwrap_or(' ')).map(move |field| {
            let offset = next_offset;
            next_offset += field.chars().count() + 1;
            (offset, field.trim_matches(is_padding).trim())
        });
        fields.filter(|(_, field)| self.separator.is_some() || !field.is_empty())
    }

    fn non_empty<'b>(&self, line: Line<'b>) -> impl Iterator<Item = &'b str> {
        self.fields(line).map(|(_, field)| field).filter(|field| !field.is_empty())
    }

    fn could_be_cell(&self, field: &str) -> bool {
        !is_long(field) || is_number(field) || self.given.names_field(field)
    }

    /// Whether most fields could be cells. A faulty field is reported later.
    fn is_row(&self, line: Line) -> bool {
        let cells = || self.non_empty(line).filter(|field| self.could_be_cell(field));
        self.fields(line).nth(1).is_some() && 2 * cells().count() > self.non_empty(line).count()
    }

    /// Whether fields are to be read whole. If not, each character is a cell, for another reader.
    fn has_whole_fields(&self, body: &[Line]) -> bool {
        let fields = || body.iter().flat_map(|&line| self.non_empty(line));
        let long = || fields().filter(|field| is_long(field));
        if self.given.are_numbers_costs() {
            return long().next().is_some() || fields().all(is_number);
        }
        // Between spaces, the digits of `11 00 11` or `111 S 1` are several cells.
        let has_leading_zero = |field: &str| field.starts_with('0') && !field.contains(['.', ',']);
        let is_drawn_in_one_digit = || {
            let digits = || fields().flat_map(str::chars).filter(char::is_ascii_digit);
            let recurs = |&digit: &char| digits().filter(|&other| other == digit).nth(1).is_some();
            match ('0'..='9').filter(recurs).collect::<Vec<_>>()[..] {
                [wall] => long().any(|field| field.matches(wall).count() > 1),
                _ => false,
            }
        };
        let are_digits_cells = || {
            self.separator.is_none() && (long().any(has_leading_zero) || is_drawn_in_one_digit())
        };
        long().any(|field| self.given.names_field(field))
            || (long().any(is_number) && !are_digits_cells())
    }

    /// Whether the spaces are open cells, which shows where walls run together, as in `XX 55 X`.
    fn is_drawing(&self, body: &[Line], lines: &[Line]) -> bool {
        if self.separator.is_some() {
            return false;
        }
        let fields = body.iter().flat_map(|&line| self.non_empty(line));
        let signs: FxHashSet<char> = fields.filter_map(|field| field.parse().ok()).collect();
        let is_sign = |sign: char| sign.is_ascii_digit() || signs.contains(&sign);
        lines.iter().any(|&line| {
            self.non_empty(line).any(|field| !self.could_be_cell(field))
                && self.non_empty(line).flat_map(str::chars).all(is_sign)
        })
    }

    fn grid_of(&self, body: &[Line], is_list: bool) -> Result<SignGrid, ReadError> {
        let empty_before =
            |&line: &Line| self.fields(line).take_while(|(_, field)| field.is_empty()).count();
        let margin = body.iter().map(empty_before).min().unwrap_or(0);
        let table = Table { body, is_list, blank: "", is_floor_blank: false };
        table.read(|line| Ok(self.fields(line).skip(margin).collect()))
    }

    /// Adds a doubt, a note to the user, for each kind of line that may have been misread.
    fn with_doubts(&self, mut grid: SignGrid, first_row: Line, others: Vec<Line>) -> SignGrid {
        let size = grid.cells.size();
        let (width, height) = (usize::from(size.width), usize::from(size.height));
        let is_size =
            |line| numbers_on(line).is_some_and(|all| alphabet::states_size(&all, width, height));
        // Here a line of numbers could be a row, so its doubt stays even if the ends are given.
        let (rows, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(|&line| {
            let is_as_wide = !is_prose(&line) && self.non_empty(line).count() == width;
            (self.is_row(line) || is_as_wide) && !is_size(line)
        });
        grid.doubts.extend(doubt_about_rows(&rows));
        grid.doubts.extend(doubts_about_other_lines(&rest, &[size], |_| false));
        if width > 3 && is_heading_of_columns(first_row) {
            let choice = format!("Took line {} for a row", first_row.number);
            let doubt = Doubt::new(Subject::Grid, choice);
            grid.doubts.push(doubt.with_advice("delete it if it only names the columns"));
        }
        grid
    }
}

fn is_long(field: &str) -> bool {
    field.chars().nth(1).is_some()
}
