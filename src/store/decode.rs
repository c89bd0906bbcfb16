//! Decodes a file's bytes as UTF-8, UTF-16 or a legacy code page, and normalises its whitespace.

/// The text, with `\n` for every kind of line end and a space for every kind of blank.
pub fn to_text(bytes: &[u8]) -> String {
    let bytes = bytes.to_vec();
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units)
            .map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    // UTF-16 shows by its byte order mark, or by a first character that is Latin-1 or █ (U+2588).
    let text: String = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] | [0x88, 0x25, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] | [0x25, 0x88, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|legacy| {
            // In the DOS code pages, 0xDB is the full block.
            legacy
                .as_bytes()
                .iter()
                .map(|&byte| if byte == 0xDB { '█' } else { byte.into() })
                .collect()
        }),
    };
    if text.is_ascii() && !text.contains(['\r', '\x1a']) {
        return text;
    }
    let normalise = |symbol| match symbol {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\x1a' => None,
        other => Some(other),
    };
    text.replace("\r\n", "\n").chars().filter_map(normalise).collect()
}
