//! Reads a puzzle room from a file or from pasted text.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::decode;
use crate::rules::rooms::{Room, RoomError};

/// Far more than the largest room takes, however it is spaced and encoded.
const MAX_BYTES: u64 = 64_000;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over the limit of {} kB for a room", MAX_BYTES / 1000)]
    TooManyBytes,
    #[error(transparent)]
    Room(#[from] RoomError),
}

pub fn open(path: &Path) -> Result<Room, ReadError> {
    read(File::open(path)?)
}

pub fn read(source: impl Read) -> Result<Room, ReadError> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    Ok(decode::to_text(&bytes).parse()?)
}
