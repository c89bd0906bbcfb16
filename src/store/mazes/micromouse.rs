//! Reads micromouse drawings: posts, with walls between them.

use super::{Line, ParsedMaze, ReadError, checked_size, lines};
use crate::rules::{
    grid::{Cell, Grid},
    maze::Maze,
};

const POSTS: [char; 3] = ['o', 'O', '+'];

fn is_row_of_posts(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() >= 5
        && text.starts_with(POSTS)
        && text.chars().all(|symbol| POSTS.contains(&symbol) || "- ".contains(symbol))
}

pub fn read(text: &str) -> Option<Result<ParsedMaze, ReadError>> {
    let is_top = |line: &Line| {
        line.text.trim().strip_prefix(POSTS).is_some_and(|rest| rest.starts_with("---"))
    };
    let (first, last) = (lines(text).find(is_top)?, lines(text).filter(is_row_of_posts).last()?);
    let drawing = lines(text).filter(|line| (first.number..=last.number).contains(&line.number));
    let rows: Vec<_> = drawing.take(usize::from(Maze::MAX_SIDE) + 1).collect();
    let unfinished_row = lines(text)
        .find(|line| line.number > last.number)
        .filter(|line| line.text.trim().starts_with(['|', '+']) || is_top(line));
    if rows.len() <= 1 {
        return None;
    }
    Some(match unfinished_row {
        Some(line) => Err(line.error_at(0, "the drawing should end with a whole row of posts")),
        None => read_rows(&rows),
    })
}

fn read_rows(rows: &[Line]) -> Result<ParsedMaze, ReadError> {
    let indent = rows[0].text.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let length = rows[0].text.trim().chars().count();
    let size = checked_size(length / 4 * 2 + 1, rows.len())?;
    if length % 4 != 1 || rows.len().is_multiple_of(2) {
        return Err(rows[0].error_at(
            indent,
            "a drawing of W by H cells should be 2H+1 lines of 4W+1 characters",
        ));
    }

    let mut walls = Grid::filled(size, false);
    let mut start = None;
    let mut goals = Vec::new();
    for (y, line) in (0..).zip(rows) {
        let symbols = line.text.trim_end().chars().skip(indent);
        let padding = length.saturating_sub(symbols.clone().count());
        for (offset, symbol) in symbols.chain(std::iter::repeat_n(' ', padding)).enumerate() {
            // Every four characters make two cells: one for a post or `|`, and three for the next.
            let cell = Cell::new((offset / 4 * 2 + usize::from(offset % 4 != 0)) as u16, y);
            let fail = |problem: &str| Err(line.error_at(indent + offset, problem));
            if offset >= length {
                return fail("this line is longer than the top of the drawing");
            }
            // Even rows hold posts and horizontal walls, and odd rows vertical walls and cells.
            match (y % 2, offset % 4, symbol.to_ascii_uppercase()) {
                (0, 0, 'O' | '+' | ' ') | (0, 1, '-') | (1, 0, '|') => walls[cell] = true,
                (0, 2 | 3, '-' | ' ') if walls[cell] != (symbol == '-') => {
                    return fail("this wall is only partly drawn");
                }
                (0, _, '-') if offset % 4 != 0 => {}
                (_, _, ' ') => {}
                (1, 1..=3, 'S') if start.is_some() => return fail("this is a second start"),
                (1, 1..=3, 'S') => start = Some(cell),
                (1, 1..=3, 'G') => goals.push(cell),
                _ => {
                    return fail(&format!(
                        "{symbol:?} does not belong here in a micromouse drawing"
                    ));
                }
            }
        }
    }
    Ok(with_contest_ends(walls, start, goals))
}

/// Unless they are marked, the start is the bottom-left cell and the goals are the centre cells.
pub fn with_contest_ends(
    walls: Grid<bool>,
    start: Option<Cell>,
    mut goals: Vec<Cell>,
) -> ParsedMaze {
    let size = walls.size();
    let start = start.unwrap_or(Maze::contest_start(size));
    if goals.is_empty() {
        goals = Maze::contest_goals(size).into_iter().filter(|&cell| cell != start).collect();
    }
    ParsedMaze { has_thin_walls: true, ..ParsedMaze::new(walls, Some(start), goals) }
}
