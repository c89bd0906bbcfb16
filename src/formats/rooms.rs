//! Reads puzzle rooms from a file or from pasted text, as rows or as lines of code.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::files::{NotText, read_at_most, to_text};
use crate::rules::heist::{CollectionError, NamedRoom, RoomName, read_collection};

/// Enough for some hundreds of rooms.
const MAX_BYTES: u64 = 64_000;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over the limit of {} kB for rooms", MAX_BYTES / 1000)]
    TooManyBytes,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error(transparent)]
    Rooms(#[from] CollectionError),
}

/// Reads a file of at least one room. A room with no title takes the file's name.
pub fn open(path: &Path) -> Result<Vec<NamedRoom>, ReadError> {
    let name = RoomName::fitting(&path.file_stem().unwrap_or_default().to_string_lossy());
    read(File::open(path)?, &name)
}

pub fn read(source: impl Read, untitled: &RoomName) -> Result<Vec<NamedRoom>, ReadError> {
    let bytes = read_at_most(source, MAX_BYTES)?.ok_or(ReadError::TooManyBytes)?;
    Ok(read_collection(&to_text(&bytes)?, untitled)?)
}
