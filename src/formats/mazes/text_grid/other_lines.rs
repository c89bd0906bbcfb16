//! Tells the user which of the lines that were passed over, above and below a maze, may matter.

use super::alphabet::{is_filler, is_heading_of_columns, numbers_on, states_size};
use crate::formats::mazes::{Doubt, Line, Remedy, Subject, symbol::MAX_QUOTED};
use crate::rules::{grid::Size, wording::shortened};

const WORDS_FOR_ENDS: &str =
    "start end goal exit finish entry entrance source target destination begin";
const WORDS_FOR_WALLS: &str = "wall walls open path free blocked passage";

/// Notes for the user on the passed-over `lines` that could be rows, a legend or the ends. Titles
/// are ignored, and so are numbers that state one of the maze's `true_sizes`, or a side of one.
pub fn doubts_about_other_lines(
    lines: &[Line],
    true_sizes: &[Size],
    could_be_row: impl Fn(Line) -> bool,
) -> Vec<Doubt> {
    let lines = lines.iter().copied().filter(|&line| !is_heading_of_columns(line));
    let (numeric, rest): (Vec<_>, Vec<_>) = lines.partition(|&line| numbers_on(line).is_some());
    let numbers: Vec<_> = numeric.iter().flat_map(|&line| numbers_on(line)).flatten().collect();
    let is_stated = |&size: &Size| {
        let [width, height] = [size.width, size.height].map(usize::from);
        numbers == [width] || numbers == [height] || states_size(&numbers, width, height)
    };
    let mut about_ends = if true_sizes.iter().any(is_stated) { Vec::new() } else { numeric };
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let (mut about_walls, mut rows) = (Vec::new(), Vec::new());
    for line in rest {
        if could_be_row(line) || has_only_single_letters(line) {
            rows.push(line);
        } else if states_value(line, WORDS_FOR_WALLS) {
            about_walls.push(line);
        } else if states_value(line, WORDS_FOR_ENDS) && line.text.contains(is_digit) {
            about_ends.push(line);
        }
    }
    let doubts = [
        doubt_about_rows(&rows),
        passed_over(Subject::Grid, &about_walls, "say what the signs mean", Remedy::StatedWalls),
        passed_over(Subject::Ends, &about_ends, "state the ends", Remedy::StatedEnds),
    ];
    doubts.into_iter().flatten().collect()
}

pub fn doubt_about_rows(lines: &[Line]) -> Option<Doubt> {
    passed_over(Subject::Grid, lines, "be a row of a maze", Remedy::Advice("mend or delete it"))
}

/// The doubt that says `lines` were passed over and may serve `purpose`; `None` if there are none.
fn passed_over(about: Subject, lines: &[Line], purpose: &str, remedy: Remedy) -> Option<Doubt> {
    let first = lines.first()?;
    let excerpt = shortened(first.text.trim(), MAX_QUOTED);
    let mut named = format!("line {} (\"{excerpt}\")", first.number);
    if lines.len() > 1 {
        named += &format!(" and {} more", lines.len() - 1);
    }
    Some(Doubt::new(about, format!("Passed over {named}, which may {purpose}")).with_remedy(remedy))
}

/// Whether `line` has one of `keywords` and also a number or a sign. Words alone are a title.
fn states_value(line: Line, keywords: &str) -> bool {
    let is_value = |word: &str| {
        word.chars().count() == 1
            || word.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '=')
    };
    let is_keyword = |word: &str| keywords.split(' ').any(|keyword| keyword == word);
    let mut words = line.text.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| is_keyword(&word.to_lowercase())) && line.text.split(is_filler).any(is_value)
}

fn has_only_single_letters(line: Line) -> bool {
    line.text.split_whitespace().all(|word| word.parse().is_ok_and(char::is_alphabetic))
}
