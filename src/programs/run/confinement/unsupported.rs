//! Windows, and any other system on which we cannot confine a program.

use std::{convert::Infallible, io, path::PathBuf, process::Command};

use super::{NoSandbox, launcher::Rules};
use crate::programs::Fault;

pub fn system_paths() -> Result<Vec<PathBuf>, NoSandbox> {
    Err(NoSandbox::Unsupported("only Linux and macOS have the means".to_owned()))
}

#[cfg(unix)]
pub fn thread_limit() -> Option<u64> {
    None
}

pub fn confine_and_exec(_: &Rules, _: &mut Command) -> Result<Infallible, Fault> {
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}
