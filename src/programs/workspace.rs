//! A temporary copy of a mouse's folder, in which it is built and run.

use std::{
    fs, io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use walkdir::WalkDir;

use super::{
    command::CommandLine,
    error_reader::ErrorReader,
    folder::{Instructions, rename_main_java},
    process::{Process, describe_exit},
    temporary::TemporaryFolder,
};
use crate::rules::program::SharedRecording;

const MAX_BYTES: u64 = 200_000_000;
const MAX_FILES: usize = 20_000;
const LONGEST_BUILD: Duration = Duration::from_secs(120);

/// Deleted when it is dropped.
pub struct Workspace {
    copy: TemporaryFolder,
    pub run: CommandLine,
}

impl Workspace {
    /// What the compiler says goes to the recording's log. The error is a phrase for the user.
    pub fn build(
        folder: &Path,
        recording: &SharedRecording,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Self, String> {
        let (folder, Instructions { build, run }) = Instructions::find(folder)?;
        let workspace = Self::copy_of(&folder, run)?;
        if let Some(build) = build {
            if build.name() == "javac" {
                rename_main_java(workspace.path()).map_err(|error| error.to_string())?;
            }
            workspace.run_build(&build, recording, goes_on).map_err(|error| error.to_string())?;
        }
        Ok(workspace)
    }

    /// So that what a program writes in one maze is not there in the next.
    pub fn fresh_copy(&self) -> Result<Self, String> {
        Self::copy_of(self.path(), self.run.clone())
    }

    pub fn path(&self) -> &Path {
        self.copy.path()
    }

    fn copy_of(folder: &Path, run: CommandLine) -> Result<Self, String> {
        let copy =
            copy_folder(folder).map_err(|error| format!("its folder cannot be copied: {error}"))?;
        Ok(Self { copy, run })
    }

    fn run_build(
        &self,
        build: &CommandLine,
        recording: &SharedRecording,
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<()> {
        let (errors, marker) = ErrorReader::start(recording.clone())?;
        let mut process = Process::start(build, self.path(), marker.pipe()?, marker.pipe()?)
            .map_err(io::Error::other)?;
        drop((marker, process.take_input()));
        process.limit_memory();
        let started = Instant::now();
        while process.exit_status().is_none() && started.elapsed() < LONGEST_BUILD && goes_on() {
            thread::sleep(Duration::from_millis(5));
        }
        let status = process.exit_status();
        drop(process);
        errors.finish();
        let how = match status {
            Some(status) if status.success() => return Ok(()),
            Some(status) => describe_exit(status),
            None => format!("took over {} s", LONGEST_BUILD.as_secs()),
        };
        let why =
            recording.lock().log.first_build_error().map_or(how, |line| format!("failed: {line}"));
        Err(io::Error::other(format!("the build {why}")))
    }
}

fn copy_folder(folder: &Path) -> io::Result<TemporaryFolder> {
    let copy = TemporaryFolder::new()?;
    let entries = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
    // A link that leads nowhere, or in a circle, has nothing to copy.
    let entries = entries.filter_entry(|entry| entry.file_name() != ".git").flatten();
    let mut bytes = 0;
    for (count, entry) in entries.enumerate() {
        let target = copy.path().join(entry.path().strip_prefix(folder).map_err(io::Error::other)?);
        bytes += entry.metadata()?.len();
        if bytes > MAX_BYTES || count >= MAX_FILES {
            let megabytes = MAX_BYTES / 1_000_000;
            return Err(io::Error::other(format!(
                "it is over {megabytes} MB or {MAX_FILES} files"
            )));
        } else if entry.file_type().is_dir() {
            fs::create_dir(target)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(copy)
}
