//! Reads a text of one or more rooms. Each room is either a one-line code (see `code.rs`) or rows
//! of tiles, with or without a title above them.

use super::{
    CodeError, NamedRoom, RoomError, RoomName, Tile,
    code::codes_in,
    rows::{Line, read_room},
};

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CollectionError {
    #[error(transparent)]
    Rows(#[from] RoomError),
    #[error(transparent)]
    Code(#[from] CodeError),
}

/// Returns at least one room, or an error. A room with no title is given the name `untitled`.
pub fn read_collection(text: &str, untitled: &RoomName) -> Result<Vec<NamedRoom>, CollectionError> {
    let lines = Line::all_of(text);
    let codes = codes_in(text)?;
    if codes.is_empty() {
        return Ok(read_rows(&lines, untitled)?);
    }
    let line_at = |offset: usize| text[..offset].matches('\n').count();
    let mut rooms = Vec::new();
    let mut next_line = 0;
    for (span, room) in codes {
        // A code that shares a line with the one before has no lines above it to read.
        let above = lines.get(next_line..line_at(span.start)).unwrap_or_default();
        rooms.extend(read_rows_in_chat(above, untitled)?);
        rooms.push(room);
        next_line = line_at(span.end) + 1;
    }
    rooms.extend(read_rows_in_chat(&lines[next_line..], untitled)?);
    Ok(rooms)
}

/// Reads the lines around a code. They may be a chat message, so whatever follows the last room
/// is skipped, and so is everything if no line is plainly a row.
fn read_rows_in_chat(lines: &[Line], untitled: &RoomName) -> Result<Vec<NamedRoom>, RoomError> {
    let Some(last) = lines.iter().rposition(is_plainly_a_row) else { return Ok(Vec::new()) };
    let next_title = (last..lines.len()).find(|&index| title_of(&lines[index]).is_some());
    read_rows(&lines[..next_title.unwrap_or(lines.len())], untitled)
}

/// Chat has stray symbols too, so this asks for a wall, start or gold in a line of some length.
fn is_plainly_a_row(line: &Line) -> bool {
    let text = line.text.trim();
    text.len() > 2 && text.contains(['#', '@', '$']) && title_of(line).is_none()
}

/// Reads rooms that are written as rows. Several rooms under one title share that title.
fn read_rows(lines: &[Line], untitled: &RoomName) -> Result<Vec<NamedRoom>, RoomError> {
    let mut rooms = Vec::new();
    let mut unused_title = None;
    for section in lines.chunk_by(|_, next| title_of(next).is_none()) {
        let (name, rows) = match title_of(&section[0]) {
            Some(title) => {
                unused_title = Some(section[0]);
                (RoomName::fitting(title), &section[1..])
            }
            None => (untitled.clone(), section),
        };
        for room_rows in split_into_rooms(rows) {
            rooms.push(NamedRoom { name: name.clone(), room: read_room(room_rows)? });
            unused_title = None;
        }
    }
    match unused_title {
        Some(title) => Err(title.error_at(0, "this was read as a title, but no room follows it")),
        None if rooms.is_empty() => Err(RoomError::no_room()),
        None => Ok(rooms),
    }
}

/// A line is a title if it has a title's prefix, or if its tiles are outnumbered by characters that
/// are no tile's symbol. A row with one typo is therefore still read as a row, and refused.
fn title_of<'a>(line: &Line<'a>) -> Option<&'a str> {
    let text = line.text.trim();
    if let Some(title) = [";", "Title:"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        return Some(title);
    }
    // Words such as "Mice" and "Max" have tile symbols too, so letters do not count as tiles. The
    // exception is X, when there are enough of them for a wall.
    let has_wall_of_x = text.matches(['x', 'X']).count() > 1;
    let counts_as_tile = |symbol: char| match symbol {
        'x' | 'X' => has_wall_of_x,
        _ => symbol.is_ascii_punctuation(),
    };
    let is_symbol = |&character: &char| Tile::from_symbol(character).is_some();
    let (symbols, unknown): (Vec<_>, Vec<_>) = text.chars().partition(is_symbol);
    let tile_count = symbols.into_iter().filter(|&symbol| counts_as_tile(symbol)).count();
    let has_word = unknown.iter().any(|character| character.is_alphanumeric());
    (has_word && unknown.len() > tile_count).then(|| text.trim_start_matches('#'))
}

/// Splits at blank lines, but only if several parts have a start, as one room may be double-spaced.
fn split_into_rooms<'a>(lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let is_written = |paragraph: &&[Line]| !paragraph.iter().all(Line::is_blank);
    // A line of spaces that is as long as the row above it is a row of floor, and not a gap.
    let is_gap = |above: &Line, line: &Line| {
        line.is_blank() && (above.is_blank() || line.text.len() < above.text.trim_end().len())
    };
    let paragraphs: Vec<_> =
        lines.chunk_by(|above, line| !is_gap(above, line)).filter(is_written).collect();
    let has_start = |line: &Line| line.text.contains(Tile::Start.symbol());
    let with_start = paragraphs.iter().filter(|paragraph| paragraph.iter().any(has_start)).count();
    if with_start > 1 || paragraphs.is_empty() { paragraphs } else { vec![lines] }
}
