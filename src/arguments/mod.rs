//! The one grammar of the command line: options from words, and words from options.

mod commands;
mod maze;
mod opening;
mod placeholders;
mod program;
mod program_options;
pub mod remedies;
mod shell;
#[cfg(test)]
mod tests;
mod watch;
mod writing;

pub use commands::{
    Arguments, Command, HeistArgs, HuntArgs, MAX_PAGES, Paper, ParArgs, PrintArgs, SearchArgs,
    SolveArgs, SweepArgs,
};
pub use maze::{MazeArgs, MovesArgs, ReadingArgs, RecipeArgs};
pub use placeholders::spelled_with;
pub use program::{CommandLine, Program};
pub use program_options::{GradeArgs, Language, LimitArgs, ProgramArgs, StarterArgs, flag};
pub use shell::{Shell, quoted};
pub use watch::WatchArgs;

/// Groups of one option, for others to require. Clap excuses a required option if one that conflicts
/// with it is present, but never a group.
mod given {
    pub const FILE: &str = "given_file";
    pub const GRADEBOOK: &str = "given_gradebook";
    pub const PROGRAM: &str = "given_program";
}

/// Why options cannot be carried out, as a phrase for the user.
#[derive(Debug, thiserror::Error)]
pub enum ArgumentError {
    /// The options themselves are wrong.
    #[error("{0}")]
    Usage(String),
    /// A file that they name cannot be read.
    #[error("{0}")]
    File(String),
}

impl ArgumentError {
    pub fn refused(option: &str, expected: impl std::fmt::Display, value: &str) -> Self {
        Self::Usage(format!("{option} takes {expected}, not '{}'", value.escape_debug()))
    }

    /// Our own wording of a value that one of our types has refused. `None` for any other error.
    pub fn of_value(error: &clap::Error) -> Option<Self> {
        use clap::error::{ContextKind, ErrorKind};
        if error.kind() != ErrorKind::ValueValidation {
            return None;
        }
        let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
        let usage = context(ContextKind::InvalidArg);
        let expected = std::error::Error::source(error)?;
        Some(Self::refused(usage.split(' ').next()?, expected, &context(ContextKind::InvalidValue)))
    }
}
