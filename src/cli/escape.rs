//! Keeps text from outside the program, such as a file's name, from controlling the terminal.

use clap::error::{ContextKind, ContextValue};

/// `text`, with each character that a terminal would act on written as an escape, such as `\u{1b}`.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        let reorders_text = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if symbol.is_control() || reorders_text {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}

/// Escapes the arguments that `error` quotes, and leaves clap's own colours.
pub fn escape_quoted_arguments(mut error: clap::Error) -> clap::Error {
    let mut changes = Vec::new();
    for (kind, value) in error.context() {
        if let ContextValue::String(text) = value
            && escape_controls(text) != *text
        {
            changes.push((kind, escape_controls(text)));
        }
    }
    for (kind, text) in changes {
        error.insert(kind, ContextValue::String(text));
        // Tips repeat the argument, already mixed with colour codes.
        error.remove(ContextKind::Suggested);
    }
    error
}
