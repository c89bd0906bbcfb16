//! Reads Moving AI benchmark maps: a header, then rows of ground and obstacles.

use super::{Line, ParsedMaze, ReadError, checked_size, lines};
use crate::rules::grid::Grid;

/// The header must start within this many lines.
const MAX_HEADER_LINES: usize = 12;

pub fn read(text: &str) -> Option<Result<ParsedMaze, ReadError>> {
    let header = |name: &str| {
        lines(text).take(MAX_HEADER_LINES).find(|line| {
            line.text.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(name))
        })
    };
    let height = header("height")?;
    let width = header("width")?;
    let (index, map) = lines(text)
        .take(MAX_HEADER_LINES)
        .enumerate()
        .find(|(_, line)| line.text.trim().eq_ignore_ascii_case("map"))?;
    Some(read_rows(width, height, map, lines(text).skip(index + 1)))
}

fn read_rows<'a>(
    width: Line,
    height: Line,
    map: Line<'a>,
    rows: impl Iterator<Item = Line<'a>> + Clone,
) -> Result<ParsedMaze, ReadError> {
    let number = |line: Line| match line.text.split_whitespace().nth(1) {
        Some(digits) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            digits.parse().map_err(|_| ReadError::TooLarge)
        }
        _ => Err(line.error_at(0, "a whole number should follow this word")),
    };
    let size = checked_size(number(width)?, number(height)?)?;
    let count = rows.clone().count();
    if count != usize::from(size.height) {
        return Err(
            map.error_at(0, format!("{count} rows follow, but the height is {}", size.height))
        );
    }

    let mut walls = Grid::filled(size, true);
    for (line, row) in rows.zip(walls.values_mut().chunks_mut(size.width.into())) {
        let length = line.text.trim().chars().count();
        if length != row.len() {
            return Err(line.error_at(
                length.min(row.len()),
                format!("this row has {length} cells, but the width is {}", row.len()),
            ));
        }
        for (offset, (symbol, wall)) in line.text.trim().chars().zip(row).enumerate() {
            *wall = match symbol.to_ascii_uppercase() {
                '.' | 'G' | 'S' => false,
                '@' | 'O' | 'T' | 'W' => true,
                _ => {
                    return Err(line.error_at(
                        offset,
                        format!("{symbol:?} is not a kind of ground in a Moving AI map"),
                    ));
                }
            };
        }
    }
    Ok(ParsedMaze { format_lacks_ends: true, ..ParsedMaze::new(walls, None, Vec::new()) })
}
