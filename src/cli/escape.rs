//! Keeps text from outside the program, such as a file's name, from controlling the terminal.

use clap::error::{ContextKind, ContextValue};

use crate::rules::wording::escape_controls;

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
