//! Chooses which of a file's lines are the maze: its *body*, as opposed to titles and notes.
//! *Ground* is the characters for walls and floors, and a *mark* is a rare one, such as an end.

use std::ops::Range;

use super::alphabet::{Alphabet, is_filler, is_heading_of_columns, numbers_on, states_size};
use crate::formats::mazes::lines::Line;

/// A line of numbers gives at most a size and two ends.
const MAX_STATED_NUMBERS: usize = 6;
const MAX_LINES_ROUND_A_TINY_MAZE: usize = 12;

/// The range of `lines` that holds the maze.
pub fn find(lines: &[Line], alphabet: &Alphabet) -> Option<Range<usize>> {
    if let Some(rows) = narrow_maze_under_its_size(lines, alphabet) {
        return Some(rows);
    }
    let rows = indices_of_rows(lines, alphabet);
    let even_lines = longest_run_of_equal_lines(lines);
    // A grid of many signs has no common ones, so it is recognised by its lines of equal length.
    let is_like_the_rest =
        |line: &Line| line.text.contains(&alphabet.common[..]) && !line.text.contains(is_filler);
    let is_all_even =
        even_lines.len() == lines.len() && lines.len() > 2 && lines.iter().all(is_like_the_rest);
    let far_outnumber_rows = even_lines.len() > (2 * rows.len()).max(2 + rows.len());
    if is_all_even || far_outnumber_rows {
        return Some(even_lines);
    }
    // A note after an empty line ends a maze.
    let is_note = |index: usize| {
        lines[index].number > lines[index - 1].number + 1 && alphabet.has_word(lines[index])
    };
    let mazes = rows.chunk_by(|&above, &below| !(above + 1..below).any(is_note));
    let body = match mazes.rev().max_by_key(|rows| rows.len()) {
        // A few such lines turn up by chance in any long text.
        Some(rows) if rows.len() < 3 && lines.len() > MAX_LINES_ROUND_A_TINY_MAZE => return None,
        Some(rows) => rows[0]..rows[rows.len() - 1] + 1,
        None => {
            // A maze of one row may have too many marks to look like a row.
            let is_known =
                |&line: &Line| !alphabet.signs(line).any(|sign| alphabet.is_unknown(sign));
            let only_row = lines.iter().position(is_known)?;
            only_row..only_row + 1
        }
    };
    Some(with_edge_rows(body, lines, alphabet))
}

/// Extends `body` over first and last rows that did not look like rows by themselves.
fn with_edge_rows(mut body: Range<usize>, lines: &[Line], alphabet: &Alphabet) -> Range<usize> {
    let has_blank_cells = !alphabet.has_floor_sign(&lines[body.clone()]);
    // In a narrow table of 0s and 1s, a row such as `10` reads as a number.
    let is_binary = lines[body.clone()].iter().any(|line| line.text.contains(['0', '1']));
    let continues = |line: Line, edge: Line| {
        let is_binary_row = is_binary
            && line.length() == edge.length()
            && alphabet.signs(line).count() == alphabet.signs(edge).count()
            && alphabet.signs(line).all(|sign| "01".contains(sign));
        is_binary_row || is_row_of_marks(line, edge, has_blank_cells, alphabet)
    };
    while body.start > 0 && continues(lines[body.start - 1], lines[body.start]) {
        body.start -= 1;
    }
    while lines.get(body.end).is_some_and(|&line| continues(line, lines[body.end - 1])) {
        body.end += 1;
    }
    body
}

/// Finds a maze one or two cells wide under a line that states its size. That line is as long as a
/// row, and is recognised by matching the size of what follows.
fn narrow_maze_under_its_size(lines: &[Line], alphabet: &Alphabet) -> Option<Range<usize>> {
    let (first, rest) = lines.split_first()?;
    let rows: Vec<_> = rest.iter().take_while(|line| line.text != first.text).collect();
    let (width, height) = (alphabet.signs(**rows.first()?).count(), rows.len());
    let numbers = numbers_on(*first)?;
    let is_size_right = states_size(&numbers, width, height) || (width == 1 && numbers == [height]);
    let is_maze_row = |row: &&Line| {
        alphabet.signs(**row).count() == width
            && !row.text.contains(|sign: char| sign.is_ascii_digit() && first.text.contains(sign))
    };
    // The size may be repeated under the maze, but nothing may follow that.
    let is_whole = rest.len() <= height + 1;
    (is_size_right && width <= 2 && is_whole && rows.iter().all(is_maze_row))
        .then_some(1..height + 1)
}

/// The lines that look like rows, less those such as `11 11` that state a size or the ends.
fn indices_of_rows(lines: &[Line], alphabet: &Alphabet) -> Vec<usize> {
    let mut rows: Vec<_> =
        (0..lines.len()).filter(|&index| alphabet.is_row(lines[index])).collect();
    let candidates = rows.iter().map(|&index| lines[index]);
    let Some(longest) = candidates.max_by_key(|line| line.text.len()) else { return rows };
    rows.retain(|&index| !states_numbers(lines[index], longest, alphabet));
    rows
}

/// Whether `line` states a size or coordinates, judged by how unlike the maze's `row` it is.
fn states_numbers(line: Line, row: Line, alphabet: &Alphabet) -> bool {
    let Some(numbers) = numbers_on(line).filter(|numbers| numbers.len() <= MAX_STATED_NUMBERS)
    else {
        return false;
    };
    let has_as_many_signs = || alphabet.signs(line).count() == alphabet.signs(row).count();
    let is_in_maze = |sign| {
        sign == '0'
            || alphabet.common.contains(&sign)
            || row.text.contains(sign)
            || (alphabet.given.gives_cost_to(sign) && has_as_many_signs())
    };
    let is_size = numbers.len() <= 2 && numbers.iter().all(|&number| number >= 2);
    let is_like_row = if line.length() == row.length() {
        !is_size || alphabet.signs(line).all(is_in_maze)
    } else {
        // Where floors are spaces, rows have any length.
        !is_size && (numbers.len() == 1 || alphabet.common.len() < 2 || has_as_many_signs())
    };
    !is_like_row || !alphabet.signs(line).any(is_in_maze)
}

/// Whether `line` is a row that adjoins the body's `edge` row, though it has so many marks that it
/// looks like a title, as `A   #` does.
fn is_row_of_marks(line: Line, edge: Line, has_blank_cells: bool, alphabet: &Alphabet) -> bool {
    if is_heading_of_columns(line) || states_numbers(line, edge, alphabet) {
        return false;
    }
    let is_as_long = line.length() == edge.length();
    let unknown = alphabet.signs(line).filter(|&sign| alphabet.is_unknown(sign));
    let could_be_ends = match unknown.take(3).collect::<Vec<_>>()[..] {
        [] if is_as_long => return true,
        [] | [_] => true,
        [start, goal] => start != goal,
        _ => false,
    };
    let is_beside = line.number.abs_diff(edge.number) <= 2;
    let shares_ground =
        alphabet.signs(line).any(|sign| alphabet.is_ground(sign) && edge.text.contains(sign));
    let fits_edge = is_beside && shares_ground && (is_as_long || has_blank_cells);
    could_be_ends && fits_edge && !alphabet.has_word(line)
}

fn longest_run_of_equal_lines(lines: &[Line]) -> Range<usize> {
    let (mut longest, mut start) = (0..0, 0);
    for run in lines.chunk_by(|above, below| above.length() == below.length()) {
        if run.len() > longest.len() {
            longest = start..start + run.len();
        }
        start += run.len();
    }
    longest
}
