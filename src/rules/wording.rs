//! Puts counts, lists and users' own text into sentences.

pub const INVALID_INPUT: &str = "Invalid input. Try again.";
pub const GOODBYE: &str = "Goodbye!";

/// `text`, cut to `most` characters. Dots are added if anything was cut.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Whether `symbol` would control a terminal, or reorder the text round it.
pub fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text`, with each character that a terminal would act on written as an escape, such as `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        if is_control(symbol) {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// A count with its noun, as in "1 step" and "2 steps".
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A list in words, as in "a", "a and b" and "a, b and c".
pub fn listed(items: &[impl std::borrow::Borrow<str>]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} and {}", most.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}
