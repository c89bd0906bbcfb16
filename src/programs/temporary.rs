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
const CONTENTS: &str = "files";

/// Deleted when it is dropped. Its lock shows other runs that it is in use.
pub struct TemporaryFolder {
    contents: PathBuf,
    _lock: File,
    _folder: TempDir,
}

impl TemporaryFolder {
    pub fn new() -> io::Result<Self> {
        static CLEARED: Once = Once::new();
        CLEARED.call_once(remove_stale_folders);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        let lock = File::create(folder.path().join(LOCK))?;
        // Where a file system has no locks, no run can take one, and so none is taken for stale.
        _ = lock.lock();
        let contents = folder.path().join(CONTENTS);
        fs::create_dir(&contents)?;
        Ok(Self { contents, _lock: lock, _folder: folder })
    }

    pub fn path(&self) -> &Path {
        &self.contents
    }
}

fn remove_stale_folders() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let (folder, is_ours) =
            (entry.path(), entry.file_name().to_string_lossy().starts_with(PREFIX));
        // The contents are made after the lock is taken, so a folder that is just being made is safe.
        let is_stale = is_ours
            && folder.join(CONTENTS).is_dir()
            && folder.join(LOCK).is_file()
            && File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_stale {
            _ = fs::remove_dir_all(folder);
        }
    }
}
