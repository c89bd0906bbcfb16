//! Reads Moving AI benchmark maps: a header, then rows of ground and obstacles.

use super::{Form, Line, ReadError, SignGrid, checked_size, lines};
use crate::rules::grid::Cell;

/// The header must start within this many lines.
const MAX_HEADER_LINES: usize = 12;
const FLOORS: &str = ".GS";
const WALLS: &str = "@OTW";

pub fn read(text: &str) -> Option<Result<SignGrid, ReadError>> {
    if is_scenario(text) {
        return Some(Err(ReadError::Scenario));
    }
    let header: Vec<_> = lines(text).take(MAX_HEADER_LINES).collect();
    let line_for = |name: &str| {
        let is_name = |word: &str| word.eq_ignore_ascii_case(name);
        header.iter().copied().find(|line| line.text.split_whitespace().next().is_some_and(is_name))
    };
    let (width_line, height_line) = (line_for("width")?, line_for("height")?);
    let map = header.iter().position(|line| line.text.trim().eq_ignore_ascii_case("map"))?;
    Some(read_rows(width_line, height_line, header[map], lines(text).skip(map + 1)))
}

/// A `.scen` file has a version, and then lines that each name a map.
fn is_scenario(text: &str) -> bool {
    let mut lines = lines(text).map(|line| line.text.trim());
    lines.next().is_some_and(|line| line.starts_with("version"))
        && lines.next().is_some_and(|line| line.contains(".map"))
}

fn read_rows<'a>(
    width_line: Line,
    height_line: Line,
    map_line: Line<'a>,
    rows: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<SignGrid, ReadError> {
    let number = |line: Line| match line.text.split_whitespace().nth(1) {
        Some(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            digits.parse().map_err(|_| ReadError::TooLarge)
        }
        _ => Err(line.error_at(0, "a whole number should follow this word")),
    };
    let size = checked_size(number(width_line)?, number(height_line)?)?;
    let count = rows.clone().count();
    if count != usize::from(size.height) {
        let problem = format!("{count} rows follow, but the height is {}", size.height);
        return Err(map_line.error_at(0, problem));
    }

    let mut grid = SignGrid::new(Form::Map { walls: WALLS }, size);
    let width = usize::from(size.width);
    for (y, line) in (0..).zip(rows) {
        let length = line.text.trim().chars().count();
        if length != width {
            let problem = format!("this row has {length} cells, but the width is {width}");
            return Err(line.error_at(length.min(width), problem));
        }
        for (x, symbol) in (0..).zip(line.text.trim().chars()) {
            let sign = symbol.to_ascii_uppercase();
            if !FLOORS.contains(sign) && !WALLS.contains(sign) {
                let problem = format!("{symbol:?} is not a kind of ground in a Moving AI map");
                return Err(line.error_at(x.into(), problem));
            }
            grid.set(Cell::new(x, y), sign, None)?;
        }
    }
    Ok(grid)
}
