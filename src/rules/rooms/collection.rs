//! Reads a text of one or more rooms, each with a title or without.

use super::{
    NamedRoom, RoomError, RoomName, Tile,
    rows::{Line, read_room},
};

/// A room with no title above it is called `untitled`. Several under one title share it.
pub fn read_collection(text: &str, untitled: &RoomName) -> Result<Vec<NamedRoom>, RoomError> {
    let lines = Line::all_of(text);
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
        for block in blocks_of(rows) {
            rooms.push(NamedRoom { name: name.clone(), room: read_room(block)? });
            unused_title = None;
        }
    }
    match unused_title {
        Some(title) => Err(title.refuse(0, "this was read as a title, but no room follows it")),
        None if rooms.is_empty() => read_room(&[]).map(|_| rooms),
        None => Ok(rooms),
    }
}

/// A title is marked as one, or is mostly not signs. So a row with a slip in it is still refused.
fn title_of<'a>(line: &Line<'a>) -> Option<&'a str> {
    let text = line.text.trim();
    if let Some(marked) = [";", "Title:"].iter().find_map(|mark| text.strip_prefix(mark)) {
        return Some(marked);
    }
    let (signs, others): (Vec<_>, Vec<_>) =
        text.chars().filter(|&sign| sign != ' ').partition(|&sign| Tile::from_sign(sign).is_some());
    let is_title = others.len() > signs.len() && others.iter().any(|sign| sign.is_alphanumeric());
    is_title.then(|| text.trim_start_matches('#'))
}

/// Blank lines part rooms only where there are several starts, as one room may be double-spaced.
fn blocks_of<'a>(lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let is_written = |block: &&[Line]| !block.iter().all(Line::is_blank);
    let is_gap = |above: &Line, line: &Line| {
        line.is_blank() && (above.is_blank() || line.text.len() < above.text.trim_end().len())
    };
    let blocks: Vec<_> =
        lines.chunk_by(|above, line| !is_gap(above, line)).filter(is_written).collect();
    let has_start = |line: &Line| line.text.contains(Tile::Start.sign());
    if blocks.iter().filter(|block| block.iter().any(has_start)).count() > 1 {
        blocks
    } else {
        [lines].into_iter().filter(is_written).collect()
    }
}
