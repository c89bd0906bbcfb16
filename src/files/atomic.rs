//! Writing files so that none is ever left half-written.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// Afterwards `path` holds either what it did before or all of `bytes`.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a symbolic link, a device or a pipe would replace it. So links are resolved
    // first, which fails for a new file, and anything but a regular file is written to directly.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let mut temporary = temporary_beside(&path)?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    tempfile::Builder::new()
        .prefix(".hot-trail-")
        .make_in(folder, |path| fs::File::create_new(path))
}

/// Fails, with a reason for the user, if `path` cannot be written or is read-only. Call this before
/// [`write_atomically`], whose rename would replace even a read-only file.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(existing) if existing.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(existing) if existing.permissions().readonly() => {
            Err(io::Error::other("it is read-only"))
        }
        Ok(existing) if !existing.is_file() => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => temporary_beside(&path).map(drop).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other("its folder is not there"),
            kind => kind.into(),
        }),
    }
}
