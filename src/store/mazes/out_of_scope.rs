//! Recognises kinds of file that are not read, so that a refusal can say what was seen.

use super::{ReadError, SignGrid, lines::lines};

/// The kind of a file shows well within this many characters.
const SAMPLE: usize = 20_000;

pub fn is_binary(text: &str) -> bool {
    text.chars()
        .take(SAMPLE)
        .filter(|symbol| symbol.is_control() && !symbol.is_whitespace())
        .nth(2)
        .is_some()
}

/// Beside a table that is not read, the lines that state its size and ends can pass for a tiny maze.
pub fn may_be_stated_ends(grid: &SignGrid) -> bool {
    grid.cells.size().height <= 3 && grid.signs.iter().all(|sign| sign.symbol.is_ascii_digit())
}

pub fn recognise(text: &str) -> Option<ReadError> {
    let sample: String = text.chars().take(SAMPLE).collect();
    let seen = if is_box_drawing(&sample) {
        "a drawing in box-drawing characters, such as ┌ and ─"
    } else if is_underscore_drawing(&sample) {
        "a drawing in _ and |, in which a character is both a cell and its wall"
    } else if is_wall_bits(&sample) {
        "a table of wall bits, with a number or hex digit for the sides of each cell"
    } else {
        return None;
    };
    Some(ReadError::Unreadable(format!("this looks like {seen}, and that form is not read")))
}

fn is_box_drawing(text: &str) -> bool {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    2 * symbols.clone().filter(|symbol| ('\u{2500}'..='\u{257f}').contains(symbol)).count()
        > symbols.count()
}

fn is_underscore_drawing(text: &str) -> bool {
    let is_drawn = |row: &str| {
        row.starts_with('|')
            && row.contains('_')
            && row.chars().all(|symbol| "|_ ".contains(symbol))
    };
    2 * lines(text).filter(|line| is_drawn(line.text.trim())).count() > lines(text).count()
}

/// Hex digits of many values, where a grid of walls and floors is nearly all of two.
fn is_wall_bits(text: &str) -> bool {
    let is_table_row = |row: &&str| {
        row.chars().all(|symbol| symbol.is_ascii_hexdigit() || " \t,;[]{}()x".contains(symbol))
    };
    let rows: Vec<_> = lines(text).map(|line| line.text).filter(is_table_row).collect();
    let mut counts = [0; 16];
    for value in rows.into_iter().flat_map(values_in) {
        counts[value as usize] += 1;
    }
    let zeros_and_ones = counts[0] + counts[1];
    counts.sort_unstable();
    let total: usize = counts.iter().sum();
    let symbols = text
        .chars()
        .filter(|symbol| symbol.is_alphanumeric() || "#█%*@.".contains(*symbol))
        .count();
    3 * total > symbols
        && 2 * zeros_and_ones < total
        && counts.iter().filter(|&&count| count > 0).count() >= 5
        && 4 * (counts[14] + counts[15]) < 3 * total
}

/// Each is a hex digit, except that a field such as `13` is one value.
fn values_in(row: &str) -> Vec<u32> {
    let row = row.replace("0x", " ");
    let values_of = |field: &str| match field.parse() {
        Ok(value @ 10..=15) => vec![value],
        _ => field.chars().filter_map(|symbol| symbol.to_digit(16)).collect(),
    };
    row.split(|symbol: char| !symbol.is_ascii_hexdigit()).flat_map(values_of).collect()
}
