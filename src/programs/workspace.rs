//! A temporary copy of a program's folder, in which it is built and run.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Instructions,
    archive::Allowance,
    command::CommandLine,
    compilers::rename_java_files,
    error_reader::ErrorReader,
    folder::SETTINGS_FILE,
    process::{Process, describe_exit},
    stopwatch::{Helpers, Stopwatch},
    submission::{Setup, Submission},
    temporary::TemporaryFolder,
};
use crate::rules::program::SharedRecording;

const LONGEST_BUILD: Duration = Duration::from_secs(120);

/// Why there is nothing to run, as a phrase for the user.
#[derive(Debug, Clone, thiserror::Error)]
pub enum BuildError {
    /// The fault is in what was handed in.
    #[error("{0}")]
    Submission(String),
    /// The fault is this machine's, such as a compiler that is not installed.
    #[error("{0}")]
    Machine(String),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Machine(error.to_string())
    }
}

/// Deleted when it is dropped.
pub struct Workspace {
    copy: TemporaryFolder,
    /// Where in the copy the commands are run.
    folder: PathBuf,
    build: Option<CommandLine>,
    pub run: CommandLine,
}

impl Workspace {
    pub fn new(submission: &Submission, setup: &Setup) -> Result<Self, BuildError> {
        let copy = temporary_folder()?;
        let found = submission.gather(copy.path()).and_then(|()| setup.apply(copy.path()));
        let (folder, Instructions { build, run }) = found.map_err(BuildError::Submission)?;
        if build.as_ref().is_some_and(|build| build.name() == "javac") {
            rename_java_files(&folder)?;
        }
        Ok(Self { copy, folder, build, run })
    }

    /// So that what a program writes in one maze is not there in the next.
    pub fn fresh_copy(&self) -> Result<Self, BuildError> {
        let copy = temporary_folder()?;
        let folder = self.copy_into(copy.path()).map_err(|error| {
            BuildError::Submission(format!("its folder cannot be copied: {error}"))
        })?;
        Ok(Self { copy, folder, build: None, run: self.run.clone() })
    }

    /// Writes a lasting copy, and gives the folder that `--program` would run as this is run.
    pub fn keep(&self, target: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(target)?;
        let folder = self.copy_into(target)?;
        let instructions = Instructions { build: self.build.clone(), run: self.run.clone() };
        fs::write(folder.join(SETTINGS_FILE), instructions.to_settings())?;
        Ok(folder)
    }

    fn copy_into(&self, target: &Path) -> io::Result<PathBuf> {
        let mut allowance = Allowance::FOR_A_PROGRAM;
        allowance.copy_folder(self.copy.path(), target)?;
        let inner = self.folder.strip_prefix(self.copy.path()).map_err(io::Error::other)?;
        Ok(target.components().chain(inner.components()).collect())
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// What the compiler says goes to the recording's log.
    pub fn build(
        self,
        recording: &SharedRecording,
        goes_on: &dyn Fn() -> bool,
    ) -> Result<Self, BuildError> {
        let Some(build) = &self.build else { return Ok(self) };
        let helpers = Helpers::default();
        let (errors, marker) = ErrorReader::start(recording.clone(), helpers.clone())?;
        // A command with a path is a file of the student's.
        let blame = if Path::new(build.name()).starts_with(".") {
            BuildError::Submission
        } else {
            BuildError::Machine
        };
        let mut process =
            Process::start(build, self.path(), marker.pipe()?, marker.pipe()?).map_err(blame)?;
        drop((marker, process.take_input()));
        process.limit_memory();
        let mut stopwatch = Stopwatch::start(process.id(), helpers);
        while process.exit_status().is_none()
            && stopwatch.read(Duration::ZERO) < LONGEST_BUILD
            && goes_on()
        {
            thread::sleep(Duration::from_millis(5));
        }
        let status = process.exit_status();
        drop(process);
        errors.finish();
        let log = &mut recording.lock().log;
        let why = match status {
            Some(status) if status.success() => {
                log.end_build();
                return Ok(self);
            }
            Some(status) => log
                .first_build_error()
                .map_or_else(|| describe_exit(status), |line| format!("failed: {line}")),
            None => format!("took over {} s", LONGEST_BUILD.as_secs()),
        };
        Err(BuildError::Submission(format!("the build {why}")))
    }
}

fn temporary_folder() -> Result<TemporaryFolder, BuildError> {
    TemporaryFolder::new()
        .map_err(|error| BuildError::Machine(format!("no temporary folder can be made: {error}")))
}
