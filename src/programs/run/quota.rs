//! How much memory, disk space and how many processes a build or a run may have.

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering},
    time::{Duration, Instant},
};

use walkdir::WalkDir;

use super::usage::Usage;

pub const MEGABYTE: u64 = 1_000_000;
/// With less than this free, a program's failure may be the disk's. It is not zero, as a compiler
/// deletes what it could not finish.
const NEARLY_FULL: u64 = 4 * MEGABYTE;
/// The time between two measurements of the folder, as a multiple of the time that one takes.
const PERIOD_FACTOR: u32 = 5;
const LONGEST_PERIOD: Duration = Duration::from_secs(1);

/// How often any run has found the temporary disk full. The count is shared, as one run may fill
/// the disk and be cleared away before another run, which failed because of it, has looked.
static TIMES_FOUND_FULL: AtomicU64 = AtomicU64::new(0);

#[derive(Debug, Clone, Copy)]
pub struct Quota {
    pub memory_megabytes: u64,
    /// This and `files` count only what is added to the folder after the start.
    pub disk_megabytes: u64,
    pub files: u64,
    pub threads: u64,
}

impl Default for Quota {
    fn default() -> Self {
        Self { memory_megabytes: 2000, disk_megabytes: 200, files: 20_000, threads: 500 }
    }
}

/// Holds one build or run to a quota.
pub struct QuotaMonitor {
    quota: Quota,
    pub folder: PathBuf,
    size_at_start: FolderSize,
    next_measuring: Instant,
    times_found_full_at_start: u64,
    /// The first limit that was passed, as in "2000 MB of memory".
    pub limit_passed: Option<String>,
}

impl QuotaMonitor {
    /// `folder` holds all that the program may write.
    pub fn new(quota: Quota, folder: &Path) -> Self {
        Self {
            quota,
            folder: folder.to_owned(),
            size_at_start: FolderSize::of(folder).unwrap_or_default(),
            next_measuring: Instant::now(),
            times_found_full_at_start: TIMES_FOUND_FULL.load(Ordering::SeqCst),
            limit_passed: None,
        }
    }

    pub fn has_found_disk_full(&self) -> bool {
        TIMES_FOUND_FULL.load(Ordering::SeqCst) > self.times_found_full_at_start
    }

    /// As [`Self::check`], but the folder is measured however lately that was done.
    pub fn check_at_end(&mut self, usage: &Usage) {
        self.next_measuring = Instant::now();
        self.check(usage);
    }

    /// Notes the first limit that is passed. The folder is measured only now and then.
    pub fn check(&mut self, usage: &Usage) {
        if fs4::available_space(&self.folder).is_ok_and(|free| free < NEARLY_FULL) {
            TIMES_FOUND_FULL.fetch_add(1, Ordering::SeqCst);
        }
        let Quota { memory_megabytes, threads, .. } = self.quota;
        let limit_passed = if usage.threads > threads {
            Some(format!("{threads} processes and threads"))
        } else if usage.memory_bytes > memory_megabytes * MEGABYTE {
            Some(format!("{memory_megabytes} MB of memory"))
        } else if Instant::now() >= self.next_measuring {
            self.disk_limit_passed(usage.deleted_bytes)
        } else {
            None
        };
        self.limit_passed = self.limit_passed.take().or(limit_passed);
    }

    fn disk_limit_passed(&mut self, deleted_bytes: u64) -> Option<String> {
        let started = Instant::now();
        let size = FolderSize::of(&self.folder);
        // A folder of many files is slow to measure, and should not keep a processor busy.
        self.next_measuring = started + (PERIOD_FACTOR * started.elapsed()).min(LONGEST_PERIOD);
        let Quota { disk_megabytes, files, .. } = self.quota;
        let is_within = size.is_some_and(|size| {
            size.bytes + deleted_bytes <= self.size_at_start.bytes + disk_megabytes * MEGABYTE
                && size.files <= self.size_at_start.files + files
        });
        (!is_within).then(|| format!("{disk_megabytes} MB or {files} files written"))
    }
}

#[derive(Default)]
struct FolderSize {
    bytes: u64,
    files: u64,
}

impl FolderSize {
    /// `None` if a part of it is locked or too deep to be measured, and so could hide any amount.
    fn of(folder: &Path) -> Option<Self> {
        let mut size = Self::default();
        for entry in WalkDir::new(folder) {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => {
                    size.bytes = size.bytes.saturating_add(file.len());
                    size.files += 1;
                }
                Err(error) => {
                    let hides = [ErrorKind::PermissionDenied, ErrorKind::InvalidFilename];
                    // On Windows a file that is being deleted is also denied.
                    if cfg!(unix) && hides.contains(&error.io_error()?.kind()) {
                        return None;
                    }
                }
            }
        }
        Some(size)
    }
}
