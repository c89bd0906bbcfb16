//! A room's *code*: the room as one line that survives a chat message. After the prefix it is
//! Base32, and holds a byte for the width and height, half a byte for each tile, the name in UTF-8,
//! and a CRC-32 of all those.

use std::ops::Range;

use data_encoding::BASE32_NOPAD;

use super::{CellSet, NamedRoom, Room, Tile};
use crate::rules::grid::{Grid, Size};

/// A code begins with this prefix, and then the version of the format.
const PREFIX: &str = "HTROOM";
const VERSION: &str = "1-";
/// No code is this long, even for the largest room with the longest name.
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
    /// A code has only capitals, digits and a hyphen, as chat programs restyle `_` and the like.
    pub fn code(&self) -> String {
        let Size { width, height } = self.room.size;
        let mut bytes = vec![pack(width as u8, height as u8)];
        let tiles = self.room.tiles().map(|&tile| tile as u8);
        let packed = |pair: &[u8]| pack(pair[0], *pair.get(1).unwrap_or(&0));
        bytes.extend(tiles.values().chunks(2).map(packed));
        bytes.extend(self.name.to_string().bytes());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{VERSION}{}", BASE32_NOPAD.encode(&bytes))
    }

    /// Returns every room whose code is in `message`, whatever is written around the codes.
    pub fn from_codes(message: &str) -> Result<Vec<Self>, CodeError> {
        let rooms: Vec<_> = codes_in(message)?.into_iter().map(|(_, room)| room).collect();
        if rooms.is_empty() { Err(CodeError::NoPrefix) } else { Ok(rooms) }
    }
}

/// Returns the byte range and the room of each code in `text`.
pub(super) fn codes_in(text: &str) -> Result<Vec<(Range<usize>, NamedRoom)>, CodeError> {
    let text = text.to_ascii_uppercase();
    let starts: Vec<_> = text.match_indices(PREFIX).map(|(start, _)| start).collect();
    let mut codes = Vec::new();
    for (index, &start) in starts.iter().enumerate() {
        let after_prefix = start + PREFIX.len();
        let end = starts.get(index + 1).copied().unwrap_or(text.len());
        match read_code(&text[after_prefix..end]) {
            Ok((length, room)) => codes.push((start..after_prefix + length, room)),
            // The prefix was only the end of a word such as "Nightroom".
            Err(CodeError::UnknownVersion) if text[..start].ends_with(char::is_alphabetic) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(codes)
}

/// Reads the code that follows a prefix, and returns its length in bytes and its room. The code may
/// have been wrapped over several lines, so words are added until the checksum fits.
fn read_code(text: &str) -> Result<(usize, NamedRoom), CodeError> {
    let rest = text.strip_prefix(VERSION).ok_or(CodeError::UnknownVersion)?;
    let mut letters = String::new();
    let mut length = VERSION.len();
    let is_gap = |symbol: char| !symbol.is_ascii_alphanumeric();
    for word in rest.split_inclusive(is_gap) {
        let without_gap = word.trim_end_matches(is_gap);
        letters += without_gap;
        if letters.len() > MAX_LETTERS {
            break;
        }
        if let Some(room) = decode(&letters) {
            return Ok((length + without_gap.len(), room));
        }
        length += word.len();
    }
    Err(CodeError::Damaged)
}

/// Puts two numbers below 16 into one byte.
fn pack(high: u8, low: u8) -> u8 {
    high << 4 | low
}

fn unpack(byte: u8) -> [u8; 2] {
    [byte >> 4, byte & 0xf]
}

fn decode(letters: &str) -> Option<NamedRoom> {
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (checked, &checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(checked) != u32::from_le_bytes(checksum) {
        return None;
    }
    let (&sides, rest) = checked.split_first()?;
    let [width, height] = unpack(sides);
    let size = Size::new(width.into(), height.into());
    // Half a byte cannot hold a width that is too large.
    if size.cell_count() == 0 || size.height > CellSet::SIZE.height {
        return None;
    }
    let (packed, name) = rest.split_at_checked(size.cell_count().div_ceil(2))?;
    let numbers = packed.iter().flat_map(|pair| unpack(*pair));
    let tiles: Vec<_> = numbers.map(|n| Tile::ALL.get(usize::from(n))).collect::<Option<_>>()?;
    let room = Room::from_tiles(&Grid::from_fn(size, |cell| *tiles[size.index_of(cell)])).ok()?;
    Some(NamedRoom { name: str::from_utf8(name).ok()?.parse().ok()?, room })
}
