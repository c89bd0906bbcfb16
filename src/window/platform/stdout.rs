//! The games' messages also go to standard output, and nothing else does.

use std::io::{self, Write};

/// Play goes on if standard output is closed.
pub fn print_message(message: &str) {
    _ = writeln!(io::stdout(), "{message}");
}
