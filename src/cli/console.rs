//! Prints results on standard output, and warnings and progress on standard error.

use std::{
    io::{self, BufWriter, Write},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::failure::Failure;
use crate::rules::wording::escape_controls;

const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

pub fn print(text: impl std::fmt::Display) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(io::Error::from)? + "\n")
}

/// A bar that is drawn only when standard error is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let progress = ProgressBar::new(length);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} ({elapsed})") {
        progress.set_style(style);
    }
    // One piece of the work can take minutes, and the elapsed time should go on moving.
    if !progress.is_hidden() {
        progress.enable_steady_tick(REDRAW_INTERVAL);
    }
    progress
}

/// One line on standard error, with any control characters escaped. Unlike `eprintln!`, it does not
/// panic when that is closed.
pub fn print_line(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", escape_controls(&line.to_string()));
}

pub fn print_warning(line: impl std::fmt::Display) {
    print_line(format_args!("hot-trail: {line}"));
}
