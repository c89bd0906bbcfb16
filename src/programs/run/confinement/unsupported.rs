//! Windows, and any other system on which we cannot confine a program.

use std::{io, path::PathBuf, process::Command};

use super::{NoSandbox, launcher::Rules};

pub fn system_paths() -> Result<Vec<PathBuf>, NoSandbox> {
    Err(NoSandbox::Unsupported("only Linux and macOS have the means".to_owned()))
}

#[cfg(unix)]
pub fn most_threads() -> Option<u64> {
    None
}

pub fn confine_and_exec(_: &Rules, _: &mut Command) -> io::Result<io::Error> {
    Err(io::ErrorKind::Unsupported.into())
}
