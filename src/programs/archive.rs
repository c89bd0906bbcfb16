//! Copies folders and unpacks zips, up to a size.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::Path,
};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::files::has_extension;

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"]) && path.is_file()
}

/// How much may be written.
pub struct Allowance {
    megabytes: u64,
    files: u64,
    bytes_used: u64,
    files_used: u64,
}

impl Allowance {
    pub const FOR_A_PROGRAM: Self = Self::new(200, 20_000);
    pub const FOR_A_CLASS: Self = Self::new(2000, 200_000);

    const fn new(megabytes: u64, files: u64) -> Self {
        Self { megabytes, files, bytes_used: 0, files_used: 0 }
    }

    fn bytes_left(&self) -> u64 {
        (self.megabytes * 1_000_000).saturating_sub(self.bytes_used)
    }

    fn take_file(&mut self, bytes: u64) -> io::Result<()> {
        let Self { megabytes, files, .. } = *self;
        if bytes > self.bytes_left() || self.files_used == files {
            return Err(io::Error::other(format!("it is over {megabytes} MB or {files} files")));
        }
        self.bytes_used += bytes;
        self.files_used += 1;
        Ok(())
    }

    pub fn copy_file(&mut self, file: &Path, target: &Path) -> io::Result<()> {
        self.take_file(file.metadata()?.len())?;
        // What is there may be read-only.
        _ = fs::remove_file(target);
        fs::copy(file, target).map(drop)
    }

    pub fn copy_folder(&mut self, folder: &Path, into: &Path) -> io::Result<()> {
        let entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        // A link that leads nowhere, or in a circle, has nothing to copy.
        for entry in entries.filter_entry(|entry| entry.file_name() != ".git").flatten() {
            let target = into.join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                self.take_file(0)?;
                fs::create_dir_all(target)?;
            } else if entry.file_type().is_file() {
                self.copy_file(entry.path(), &target)?;
            }
        }
        Ok(())
    }

    pub fn unpack(&mut self, zip: &Path, into: &Path) -> io::Result<()> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(zip)?))?;
        for index in 0..zip.len() {
            let mut entry = zip.by_index(index)?;
            // macOS writes names in UTF-8, and does not say so.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name()).replace('\\', "/");
            if entry.enclosed_name().is_none() || !is_enclosed(&name) {
                return Err(io::Error::other(format!("the path {name} leaves the folder")));
            }
            // A link could lead a later entry out of the folder.
            if entry.is_symlink() || name.split('/').any(|part| part == ".git") {
                continue;
            }
            let target = into.join(&name);
            if entry.is_dir() {
                self.take_file(0)?;
                fs::create_dir_all(target)?;
                continue;
            }
            fs::create_dir_all(target.parent().unwrap_or(into))?;
            let mut file = File::create(target)?;
            // The size that a zip claims may be false.
            self.take_file(io::copy(&mut (&mut entry).take(self.bytes_left() + 1), &mut file)?)?;
            #[cfg(unix)]
            if entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0) {
                file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
            }
        }
        Ok(())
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
    fn unpacking_stops_at_the_allowance() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("large.zip");
        let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
        zip.start_file("zeros", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&vec![0; 3_000_000]).unwrap();
        zip.finish().unwrap();
        let error = Allowance::new(1, 10).unpack(&path, folder.path()).unwrap_err();
        assert_eq!(error.to_string(), "it is over 1 MB or 10 files");
        assert_eq!(folder.path().join("zeros").metadata().unwrap().len(), 1_000_001);
    }
}
