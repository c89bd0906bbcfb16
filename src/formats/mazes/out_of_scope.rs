//! Recognises kinds of file that are not read, so that a refusal can say what was seen.

use super::{ReadError, lines::lines};

/// The kind of a file shows well within this many characters.
const SAMPLE: usize = 20_000;
const MAX_CONTROL_CHARACTERS: usize = 2;

pub fn is_binary(text: &str) -> bool {
    let is_control = |symbol: &char| symbol.is_control() && !symbol.is_whitespace();
    text.chars().take(SAMPLE).filter(is_control).count() > MAX_CONTROL_CHARACTERS
}

pub fn recognise(text: &str) -> Option<ReadError> {
    let sample: String = text.chars().take(SAMPLE).collect();
    let seen = if is_box_drawing(&sample) {
        "a drawing in box-drawing characters, such as ┌ and ─"
    } else if is_underscore_drawing(&sample) {
        "a drawing in _ and |, in which a character is both a cell and its wall"
    } else if is_table_of_numbers(&sample) {
        return Some(ReadError::TableOfNumbers);
    } else {
        return None;
    };
    Some(ReadError::Unreadable(format!("this looks like {seen}, and that form is not read")))
}

fn is_box_drawing(text: &str) -> bool {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let is_box_piece = |symbol: &char| ('\u{2500}'..='\u{257f}').contains(symbol);
    2 * symbols.clone().filter(is_box_piece).count() > symbols.count()
}

fn is_underscore_drawing(text: &str) -> bool {
    let is_drawn = |row: &str| {
        row.starts_with('|') && row.contains('_') && row.chars().all(|sign| "|_ ".contains(sign))
    };
    2 * lines(text).filter(|line| is_drawn(line.text.trim())).count() > lines(text).count()
}

/// Whether `text` is mostly numbers of many values. A grid of walls and floors has mainly two.
fn is_table_of_numbers(text: &str) -> bool {
    let is_table_row = |row: &&str| {
        row.chars().all(|symbol| symbol.is_ascii_hexdigit() || " \t,;[]{}()x-".contains(symbol))
    };
    let rows = lines(text).map(|line| line.text).filter(is_table_row).map(values_in);
    // A line of one or two numbers is more likely a size or an end.
    let mut values: Vec<_> = rows.filter(|row| row.len() > 2).flatten().collect();
    values.sort_unstable();
    let zeros_and_ones = values.iter().filter(|value| matches!(value, 0 | 1)).count();
    let mut counts: Vec<_> = values.chunk_by(PartialEq::eq).map(<[_]>::len).collect();
    counts.sort_unstable();
    let is_cell_sign = |symbol: &char| symbol.is_alphanumeric() || "#█%*@.".contains(*symbol);
    let fills_a_third = 3 * values.len() > text.chars().filter(is_cell_sign).count();
    let commonest_two: usize = counts.iter().rev().take(2).sum();
    let is_varied = counts.len() >= 5 && 4 * commonest_two < 3 * values.len();
    fills_a_third && is_varied && 2 * zeros_and_ones <= values.len()
}

/// The values in a row: one for each hex digit, or for a whole field that is negative or 10 to 15.
fn values_in(row: &str) -> Vec<i32> {
    let row = row.replace("0x", " ");
    let values_of = |field: &str| match field.parse() {
        Ok(value @ (..0 | 10..=15)) => vec![value],
        _ => field.chars().filter_map(|symbol| Some(symbol.to_digit(16)? as i32)).collect(),
    };
    row.split(|symbol: char| !symbol.is_ascii_hexdigit() && symbol != '-')
        .flat_map(values_of)
        .collect()
}
