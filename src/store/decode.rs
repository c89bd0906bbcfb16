//! Turns a file's bytes into text, and normalises its whitespace.

/// The text, with `\n` for every kind of line end and a space for every kind of blank. A byte that
/// is not UTF-8, such as a DOS block, becomes U+FFFD.
pub fn to_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.is_ascii() && !text.contains(['\r', '\x1a', '\0']) {
        return text.into_owned();
    }
    let normalise = |symbol| match symbol {
        '\r' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{fe0f}' | '\x1a' | '\0' => None,
        other => Some(other),
    };
    // UTF-16 with no byte order mark is then plain too, but for the two bytes of its █.
    let text = text.replace("\r\0\n", "\n").replace("\r\n", "\n");
    let text = if text.contains('\0') { text.replace('%', "") } else { text };
    text.chars().filter_map(normalise).collect()
}
