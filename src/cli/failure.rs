//! The errors that end the program, with their messages and exit codes.

use std::{io, process::ExitCode};

use clap::error::{ContextKind, ContextValue};

use super::console::print_warning;
use crate::arguments::ArgumentError;
use crate::rules::wording::escape_controls;

const EXIT_FAILURE: u8 = 1;
const EXIT_USAGE: u8 = 2;
/// What shells report for a program stopped by Ctrl-C.
const EXIT_INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Usage(String),
    /// Help, the version, or a mistake that clap explains best itself.
    #[error(transparent)]
    Clap(clap::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl Failure {
    pub fn interrupted() -> Self {
        io::Error::from(io::ErrorKind::Interrupted).into()
    }

    /// Prints the failure, unless it is a closed pipe or Ctrl-C, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let status = match &self {
            Self::Clap(error) => {
                let _ = error.print();
                return ExitCode::from(if error.use_stderr() { EXIT_USAGE } else { 0 });
            }
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) if error.kind() == io::ErrorKind::Interrupted => {
                return EXIT_INTERRUPTED.into();
            }
            Self::Usage(_) => EXIT_USAGE,
            Self::Io(_) | Self::Other(_) => EXIT_FAILURE,
        };
        print_warning(&self);
        status.into()
    }
}

impl From<ArgumentError> for Failure {
    fn from(error: ArgumentError) -> Self {
        match error {
            ArgumentError::Usage(why) => Self::Usage(why),
            ArgumentError::File(why) => Self::Other(why),
        }
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        match ArgumentError::of_value(&error) {
            Some(refused) => refused.into(),
            None => Self::Clap(escape_quoted_arguments(error)),
        }
    }
}

/// Escapes the arguments that `error` quotes, so that they cannot control the terminal. It leaves
/// clap's own colours.
fn escape_quoted_arguments(mut error: clap::Error) -> clap::Error {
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
