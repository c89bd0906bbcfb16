//! A room as one line that survives a chat message. docs/heist.md describes it.

use std::ops::Range;

use data_encoding::BASE32_NOPAD;

use super::{CellSet, NamedRoom, Room, Tile};
use crate::rules::grid::{Grid, Size};

/// The version of the format follows this, and then a hyphen.
const PREFIX: &str = "HTROOM";
const VERSION: &str = "1-";
/// More than the largest room with the longest name takes.
const MAX_LETTERS: usize = 420;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a room's line begins with {PREFIX}{VERSION}")]
    NoPrefix,
    #[error("the room's line is damaged or cut short; ask for it again")]
    Damaged,
    #[error("the room's line is damaged, or is from a newer version of Hot Trail")]
    UnknownVersion,
}

impl NamedRoom {
    /// It has only capitals, digits and a hyphen, as chat programs restyle signs such as `_`.
    pub fn code(&self) -> String {
        let Size { width, height } = self.room.size;
        let mut bytes = vec![(width << 4 | height) as u8];
        let tiles = self.room.tiles().map(|&tile| tile as u8);
        let packed = |pair: &[u8]| pair[0] << 4 | pair.get(1).unwrap_or(&0);
        bytes.extend(tiles.values().chunks(2).map(packed));
        bytes.extend(self.name.to_string().bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{VERSION}{}", BASE32_NOPAD.encode(&bytes))
    }

    /// Every room whose line is in `message`, whatever is written round them.
    pub fn from_codes(message: &str) -> Result<Vec<Self>, CodeError> {
        let rooms: Vec<_> = codes_in(message)?.into_iter().map(|(_, room)| room).collect();
        if rooms.is_empty() { Err(CodeError::NoPrefix) } else { Ok(rooms) }
    }
}

/// The room of each code in `text`, with the bytes that the code takes up.
pub(super) fn codes_in(text: &str) -> Result<Vec<(Range<usize>, NamedRoom)>, CodeError> {
    let text = text.to_ascii_uppercase();
    let starts: Vec<_> = text.match_indices(PREFIX).map(|(start, _)| start).collect();
    let mut codes = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let after_prefix = start + PREFIX.len();
        let end = starts.get(index + 1).copied().unwrap_or(text.len());
        match read_code(&text[after_prefix..end]) {
            Ok((length, room)) => codes.push((start..after_prefix + length, room)),
            // The end of a word such as "Nightroom".
            Err(CodeError::UnknownVersion) if text[..start].ends_with(char::is_alphabetic) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(codes)
}

/// `text` follows a prefix. The line may have been wrapped, so its checksum says where it ends.
/// Gives how many bytes were read, and the room.
fn read_code(text: &str) -> Result<(usize, NamedRoom), CodeError> {
    let rest = text.strip_prefix(VERSION).ok_or(CodeError::UnknownVersion)?;
    let (mut letters, mut length) = (String::new(), VERSION.len());
    let is_gap = |symbol: char| !symbol.is_ascii_alphanumeric();
    for word in rest.split_inclusive(is_gap) {
        letters += word.trim_end_matches(is_gap);
        if letters.len() > MAX_LETTERS {
            break;
        }
        if let Some(room) = decode(&letters) {
            return Ok((length + word.trim_end_matches(is_gap).len(), room));
        }
        length += word.len();
    }
    Err(CodeError::Damaged)
}

fn decode(letters: &str) -> Option<NamedRoom> {
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (checked, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(checked) != u32::from_le_bytes(checksum) {
        return None;
    }
    let (&sides, rest) = checked.split_first()?;
    let size = Size::new((sides >> 4).into(), (sides & 15).into());
    if size.cell_count() == 0 || size.height > CellSet::SIZE.height {
        return None;
    }
    let (packed, name) = rest.split_at_checked(size.cell_count().div_ceil(2))?;
    let numbers = packed.iter().flat_map(|pair| [pair >> 4, pair & 15]);
    let tiles: Option<Vec<_>> = numbers.map(|number| Tile::ALL.get(usize::from(number))).collect();
    let tiles = tiles?;
    let room = Room::from_tiles(&Grid::from_fn(size, |cell| *tiles[size.index_of(cell)])).ok()?;
    Some(NamedRoom { name: str::from_utf8(name).ok()?.parse().ok()?, room })
}
