//! Copies folders and unpacks archives, up to a size.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use flate2::read::GzDecoder;
use walkdir::{DirEntry, WalkDir};

use super::{Item, files::has_extension};
use crate::{programs::run::MEGABYTE, rules::wording::shortened};

const ARCHIVE_ENDINGS: [&str; 4] = [".zip", ".tar.gz", ".tgz", ".tar"];
/// A tar's headers and skipped entries count too, so it may be this many times the limit.
const TAR_OVERHEAD: u64 = 2;
const MAX_NAME_SHOWN: usize = 60;

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"]) && path.is_file()
}

/// `None` for a name that is not an archive's.
pub fn stem_of_archive(name: &str) -> Option<&str> {
    let ending =
        ARCHIVE_ENDINGS.iter().find(|ending| name.to_ascii_lowercase().ends_with(*ending))?;
    Some(&name[..name.len() - ending.len()])
}

pub fn is_archive(name: &str) -> bool {
    stem_of_archive(name).is_some()
}

pub(super) enum Entry<'a> {
    File(&'a mut dyn Read),
    Folder,
}

/// How much may be copied or unpacked, and how much has been.
#[derive(Default)]
pub struct UnpackLimits {
    megabytes: u64,
    files: u64,
    bytes_used: u64,
    files_used: u64,
}

impl UnpackLimits {
    pub fn for_a_program() -> Self {
        Self { megabytes: 200, files: 20_000, ..Self::default() }
    }

    /// These allow for the teacher's files, and for all that a build may write.
    pub fn for_a_built_program() -> Self {
        Self { megabytes: 600, files: 60_000, ..Self::default() }
    }

    fn bytes_left(&self) -> u64 {
        (self.megabytes * MEGABYTE).saturating_sub(self.bytes_used)
    }

    /// Counts one more file or folder of this size, and fails if that passes a limit.
    fn count_file(&mut self, bytes: u64) -> io::Result<()> {
        let Self { megabytes, files, .. } = *self;
        if bytes > self.bytes_left() || self.files_used == files {
            return Err(io::Error::other(format!("it is over {megabytes} MB or {files} files")));
        }
        self.bytes_used += bytes;
        self.files_used += 1;
        Ok(())
    }

    /// Writes `target` within the limits. It is made executable, as a confined program has few ways
    /// to make it so.
    fn write_file(&mut self, contents: impl Read, target: &Path) -> io::Result<()> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
        let mut file = options.write(true).create(true).truncate(true).open(target)?;
        // The bytes are counted as they are copied, as a zip may claim a false size.
        self.count_file(io::copy(&mut contents.take(self.bytes_left() + 1), &mut file)?)?;
        // A process that another thread is starting shares the handle for a moment, and until then
        // the file cannot be run. The lock lasts as long as the last such handle.
        if cfg!(unix) && file.lock().is_ok() {
            drop(file);
            File::open(target)?.lock_shared()?;
        }
        Ok(())
    }

    pub fn copy_file(&mut self, file: &Path, target: &Path) -> io::Result<()> {
        let (source, modified) = (File::open(file)?, file.metadata()?.modified()?);
        self.write_file(source, target)?;
        // `make` compares modification times. Only Windows needs write access to set one.
        File::options().read(true).write(cfg!(windows)).open(target)?.set_modified(modified)
    }

    /// Copies what `folder` holds, but not `.git`. A link is followed only if it stays within.
    pub fn copy_folder(&mut self, folder: &Path, into: &Path) -> io::Result<()> {
        let real_folder = folder.canonicalize()?;
        let is_wanted = |entry: &DirEntry| {
            let stays_within = !entry.path_is_symlink()
                || entry.path().canonicalize().is_ok_and(|real| real.starts_with(&real_folder));
            stays_within && entry.file_name() != ".git"
        };
        for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted) {
            let entry = match entry {
                Ok(entry) => entry,
                // A link that leads nowhere, or in a circle, has nothing to copy.
                Err(error) if error.path().is_none_or(Path::is_symlink) => continue,
                Err(error) => {
                    return Err(error.into_io_error().unwrap_or(io::ErrorKind::Other.into()));
                }
            };
            let target = into.join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                self.count_file(0)?;
                fs::create_dir_all(target)?;
            } else if entry.file_type().is_file() {
                self.copy_file(entry.path(), &target)?;
            }
        }
        Ok(())
    }

    pub fn unpack(&mut self, archive: &Path, into: &Path) -> io::Result<()> {
        if is_zip(archive) {
            return Item::of_zip(archive)?.copy(into, "", self);
        }
        let file = File::open(archive)?;
        let is_plain = has_extension(archive, &["tar"]);
        let bytes: Box<dyn Read> =
            if is_plain { Box::new(file) } else { Box::new(GzDecoder::new(file)) };
        for entry in tar::Archive::new(bytes.take(TAR_OVERHEAD * self.bytes_left())).entries()? {
            let mut entry = entry?;
            if entry.header().entry_type().is_file() {
                let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
                self.unpack_entry(into, &name, Entry::File(&mut entry))?;
            }
        }
        Ok(())
    }

    /// Makes `entry` at the relative `path`.
    pub(super) fn unpack_entry(&mut self, into: &Path, path: &str, entry: Entry) -> io::Result<()> {
        if !is_enclosed(path) {
            return Err(io::Error::other(format!("the path {path} leaves the folder")));
        }
        let target = into.join(path);
        let made = match entry {
            _ if path.split('/').any(|part| part == ".git") => Ok(()),
            Entry::File(contents) => fs::create_dir_all(target.parent().unwrap_or(into))
                .and_then(|()| self.write_file(contents, &target)),
            Entry::Folder => self.count_file(0).and_then(|()| fs::create_dir_all(target)),
        };
        made.map_err(|error| match error.kind() {
            io::ErrorKind::InvalidFilename => io::Error::other(format!(
                "the name {} is too long, or not allowed",
                shortened(path, MAX_NAME_SHOWN)
            )),
            _ => error,
        })
    }
}

fn is_enclosed(name: &str) -> bool {
    use std::path::Component::{CurDir, Normal};
    Path::new(name).components().all(|part| matches!(part, Normal(_) | CurDir))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn unpacking_stops_at_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large.zip");
        let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
        zip.start_file("zeros", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&vec![0; 3_000_000]).unwrap();
        zip.finish().unwrap();
        let mut limits = UnpackLimits { megabytes: 1, files: 10, ..UnpackLimits::default() };
        let error = limits.unpack(&path, folder.path()).unwrap_err();
        assert_eq!(error.to_string(), "it is over 1 MB or 10 files");
        assert_eq!(folder.path().join("zeros").metadata().unwrap().len(), 1_000_001);
    }
}
