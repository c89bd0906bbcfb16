//! From bytes, however they were saved, to plain text.

/// The text, with `\n` for every kind of line end and a space for every kind of blank.
pub fn text_of(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        char::decode_utf16(units).map(|each| each.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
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
    let plain = |each| match each {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\x1a' => None,
        other => Some(other),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
