//! Reads drawings of posts with walls between them, such as `+--+` and micromouse's `o---o`.

use super::{
    Form, Line, ReadError, SignGrid, checked_size, lines, text_grid::doubts_about_other_lines,
};
use crate::rules::grid::{Cell, Size};
use crate::rules::maze::Maze;

const POSTS: [char; 3] = ['+', 'o', 'O'];
/// No more lines than this are looked at outside the drawing.
const MAX_OTHER_LINES: usize = 1000;
/// The distance between posts is measured on this many rows of them.
const SAMPLE_ROWS: usize = 20;

/// Whether `line` looks like `+--+  +`. A letter or two may mark ends in its gaps.
fn is_row_of_posts(line: &Line) -> bool {
    let text = line.text.trim();
    let letters = text.chars().filter(|symbol| !POSTS.contains(symbol) && !"- .".contains(*symbol));
    text.len() >= 3
        && text.starts_with(POSTS)
        && text[1..].contains(POSTS)
        && letters.take(3).count() < 3
        && !text.contains('|')
}

/// Reads the drawing in `text`. Returns `None` if `text` is some other form.
pub fn read(text: &str) -> Option<Result<SignGrid, ReadError>> {
    let mut post_rows = lines(text).filter(is_row_of_posts);
    let first = post_rows.find(|line| line.text.contains('-'))?;
    let last = post_rows.last()?;
    let is_inside = |line: &Line| (first.number..=last.number).contains(&line.number);
    let rows: Vec<_> =
        lines(text).filter(is_inside).take(usize::from(Maze::MAX_SIDE) + 1).collect();
    let is_one_box = rows.len() == 3 && first.text.matches(POSTS).count() == 2;
    if is_one_box || !rows.iter().any(|line| line.text.contains('|')) {
        return None;
    }
    let others: Vec<_> =
        lines(text).filter(|line| !is_inside(line)).take(MAX_OTHER_LINES).collect();
    if let Some(line) = others.iter().find(|line| line.text.trim().starts_with(['|', '+'])) {
        let problem = "the drawing should begin and end with a whole row of posts";
        return Some(Err(line.error_at(0, problem)));
    }
    Some(read_rows(&rows).map(|grid| {
        let size = grid.cells.size();
        let true_sizes = [Size::new(size.width / 2, size.height / 2), size];
        SignGrid { doubts: doubts_about_other_lines(&others, &true_sizes, |_| false), ..grid }
    }))
}

fn read_rows(rows: &[Line]) -> Result<SignGrid, ReadError> {
    let indent = rows[0].indent();
    let length = rows[0].length() - indent;
    // A post and the cell after it take `period` characters, which is at least one for each.
    let period = distance_between_posts(rows, indent).unwrap_or(length - 1).max(2);
    let size = checked_size(length / period * 2 + 1, rows.len())?;
    if length % period != 1 || rows.len().is_multiple_of(2) {
        let problem =
            format!("a drawing of W by H cells should be 2H+1 lines of {period}W+1 characters");
        return Err(rows[0].error_at(indent, problem));
    }
    let mut grid = SignGrid::new(Form::ThinWalls { walls: "+-|" }, size);
    for (y, &line) in (0..).zip(rows) {
        if line.indent() < indent {
            let problem = "this line starts further left than the top of the drawing";
            return Err(line.error_at(line.indent(), problem));
        }
        let mut symbols: Vec<_> =
            line.text.trim_end().chars().skip(indent).take(length + 1).collect();
        if symbols.len() > length {
            let problem = "this line is longer than the top of the drawing";
            return Err(line.error_at(indent + length, problem));
        }
        symbols.resize(length, ' ');
        for x in 0..size.width {
            // A post's column is one character wide, and a cell's is the rest of the period.
            let offset = usize::from(x / 2) * period + usize::from(x % 2);
            let width = if x % 2 == 0 { 1 } else { period - 1 };
            let cell = Cell::new(x, y);
            let sign = sign_of(&symbols[offset..offset + width], cell, line, indent + offset)?;
            grid.set(cell, sign, Some(line.position_of(indent + offset)))?;
        }
    }
    Ok(grid)
}

/// How many characters apart the posts are. Where that varies, the commonest distance is taken,
/// so that one misplaced post is reported where it is.
fn distance_between_posts(rows: &[Line], indent: usize) -> Option<usize> {
    let mut distances = Vec::new();
    for line in rows.iter().step_by(2).take(SAMPLE_ROWS) {
        let symbols: Vec<_> = line.text.chars().skip(indent).collect();
        let posts: Vec<_> = (0..symbols.len()).filter(|&at| POSTS.contains(&symbols[at])).collect();
        distances.extend(posts.windows(2).map(|pair| pair[1] - pair[0]));
    }
    distances.sort_unstable();
    let least = *distances.first()?;
    // Posts with no wall on them are often left out.
    if distances.iter().all(|distance| distance % least == 0) {
        return Some(least);
    }
    distances.chunk_by(PartialEq::eq).max_by_key(|same| same.len()).map(|same| same[0])
}

/// The sign for one post, wall or cell, which `symbols` draw from offset `start` in `line`.
fn sign_of(symbols: &[char], block: Cell, line: Line, start: usize) -> Result<char, ReadError> {
    let sign = symbols.iter().copied().find(|&symbol| symbol != ' ').unwrap_or(' ');
    let misplaced = |offset: usize| {
        let symbol = symbols[offset];
        let problem = format!("{symbol:?} does not belong here in a drawing of posts and walls");
        Err(line.error_at(start + offset, problem))
    };
    let is_stray = |&symbol: &char| "+-|".contains(symbol) || (symbol != ' ' && symbol != sign);
    // Both coordinates are even at a post. Only x is odd at a `-` wall, and only y at a `|` wall.
    match (block.x % 2, block.y % 2) {
        (0, 0) if POSTS.contains(&sign) || " -|".contains(sign) => Ok('+'),
        (0, 0) => misplaced(0),
        (1, 0) if sign == '-' => match symbols.iter().position(|&symbol| symbol != '-') {
            Some(offset) => Err(line.error_at(start + offset, "this wall is only partly drawn")),
            None => Ok('-'),
        },
        (0, 1) if sign == '|' => Ok('|'),
        _ => symbols.iter().position(is_stray).map_or(Ok(sign), misplaced),
    }
}
