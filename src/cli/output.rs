//! Writes the files that a command is asked for, and never over what it reads.

use std::{io, path::Path};

use same_file::Handle;

use super::failure::Failure;
use crate::files::{check_writable, write_atomically};

/// A file that has been found safe to write.
pub struct Output<'a> {
    pub path: &'a Path,
}

impl<'a> Output<'a> {
    /// Fails if `path` cannot be written, or is one of the `inputs`, among which `-` is standard
    /// input. Call it before any long work.
    pub fn check(
        path: &'a Path,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, Failure> {
        // Only plain files are compared, as opening a pipe would wait for its other end.
        let handle_of =
            |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
        if let Some(output) = handle_of(path) {
            for input in inputs {
                let input = input.as_ref();
                let handle =
                    if input == Path::new("-") { Handle::stdin().ok() } else { handle_of(input) };
                if handle.as_ref() == Some(&output) {
                    let why = format!("that would replace the input {}", input.display());
                    return Err(could_not_save(path, &why));
                }
            }
        }
        check_writable(path).map_err(|error| could_not_save(path, &error))?;
        Ok(Self { path })
    }

    pub fn write(&self, contents: io::Result<Vec<u8>>) -> Result<(), Failure> {
        let written = contents.and_then(|bytes| write_atomically(self.path, &bytes));
        written.map_err(|error| could_not_save(self.path, &error))
    }
}

fn could_not_save(path: &Path, why: &dyn std::fmt::Display) -> Failure {
    Failure::Other(format!("could not save {}: {why}", path.display()))
}
