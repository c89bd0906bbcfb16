//! Reads a file's bytes, turns them into text, and normalises its whitespace.

use std::io::{self, Read};

#[derive(Debug, thiserror::Error)]
#[error("it has NUL bytes, so it is not plain text; save it as UTF-8")]
pub struct NotText;

/// Reads all of `source`, or returns `None` if it has more than `limit` bytes.
pub fn read_at_most(source: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let length = source.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}

/// The text, with `\n` for every kind of line end and a space for every kind of blank. A byte that
/// is not UTF-8, such as DOS's solid block character, becomes U+FFFD.
pub fn to_text(bytes: &[u8]) -> Result<String, NotText> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(NotText);
    }
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{feff}', '\u{200b}', '\u{fe0f}', '\x1a'], ""))
}
