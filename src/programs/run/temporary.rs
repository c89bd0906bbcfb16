//! Temporary folders that a later run clears away if this one is killed.

use std::{
    env,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Once,
};

use tempfile::TempDir;

const PREFIX: &str = "hot-trail-mouse-";
const LOCK: &str = "lock";
const FILES: &str = "files";
const SCRATCH: &str = "scratch";

/// Deleted when it is dropped. Its lock shows other runs that it is in use.
pub struct TemporaryFolder {
    _lock: File,
    folder: TempDir,
}

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        static CLEARED: Once = Once::new();
        CLEARED.call_once(remove_stale_folders);
        Self::make().map_err(|error| {
            io::Error::new(error.kind(), format!("no temporary folder can be made: {error}"))
        })
    }

    fn make() -> io::Result<Self> {
        // Links are resolved, as the sandbox's rules and tracebacks have the real path. Not on
        // Windows, where few tools can read a resolved path.
        let parent = if cfg!(unix) { env::temp_dir().canonicalize()? } else { env::temp_dir() };
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Failure is harmless: where there are no locks, no folder is ever taken for stale.
        _ = lock.lock();
        let folder = Self { _lock: lock, folder };
        fs::create_dir(folder.files_path())?;
        fs::create_dir(folder.scratch())?;
        Ok(folder)
    }

    /// The folder that holds `files`, `scratch` and what only Hot Trail may write.
    pub(super) fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn files_path(&self) -> PathBuf {
        self.root().join(FILES)
    }

    /// A program's home and temporary folder.
    pub(super) fn scratch(&self) -> PathBuf {
        self.root().join(SCRATCH)
    }

    /// Gives us back the rights to whatever a program has made in it.
    pub fn restore_permissions(&self) {
        restore_permissions(self.root());
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        self.restore_permissions();
    }
}

/// Gives the owner all rights to everything under `folder`, and follows no link.
fn restore_permissions(folder: &Path) {
    #[cfg(unix)]
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(kind) = entry.file_type() else { continue };
        if kind.is_file() || kind.is_dir() {
            let owner_only = std::os::unix::fs::PermissionsExt::from_mode(0o700);
            _ = fs::set_permissions(entry.path(), owner_only);
        }
        if kind.is_dir() {
            restore_permissions(&entry.path());
        }
    }
    #[cfg(not(unix))]
    let _ = folder;
}

fn remove_stale_folders() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let folder = entry.path();
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        // The files are made after the lock is taken, so a folder that is just being made is safe.
        let is_stale = is_ours
            && folder.join(FILES).is_dir()
            && folder.join(LOCK).is_file()
            && File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_stale {
            _ = fs::remove_dir_all(folder);
        }
    }
}
