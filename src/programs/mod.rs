//! One user's program, as a mouse or a search: `build` finds and builds it, `run` confines, times
//! and talks to it, and [`Host`] takes it through both.

pub mod build;
mod host;
#[cfg(test)]
#[cfg(unix)]
mod quota_tests;
pub mod run;
mod starters;

pub use host::Host;
pub use starters::StarterKind;

/// Why a program could not be built or run, as a phrase for the user.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Fault {
    /// The fault is in what was handed in.
    #[error("{0}")]
    Submission(String),
    /// The fault is this machine's, such as a full disk or a compiler that is not installed.
    #[error("{0}")]
    Machine(String),
}

impl Fault {
    /// For an error in copying or unpacking a submission. The system's errors are the machine's,
    /// except those that a file's name causes.
    fn of_files(what_failed: &str, error: &std::io::Error) -> Self {
        use std::io::ErrorKind::{
            AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory,
        };
        let is_caused_by_a_name = matches!(
            error.kind(),
            AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory
        );
        let why = format!("{what_failed}: {error}");
        if error.raw_os_error().is_none() || is_caused_by_a_name {
            Self::Submission(why)
        } else {
            Self::Machine(why)
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}
