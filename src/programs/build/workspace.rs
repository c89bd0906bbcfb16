//! A temporary copy of a program's folder, in which it is built and run.

use std::{
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use super::{
    Instructions, Setup, Submission,
    archive::UnpackLimits,
    compilers::{compiler_of, prepare_java_files},
    entry_point::SETTINGS_FILE,
    files::{files_under, relative},
    named_files::with_real_file_names,
};
use crate::{
    arguments::CommandLine,
    files::unused_name,
    programs::{
        Fault,
        run::{ErrorReader, Place, Process, Sandbox, TemporaryFolder, describe_exit},
    },
    rules::{
        protocol::{ONLY_ITS_OWN_FOLDER, SharedRecording},
        search::Method,
    },
};

const LONGEST_BUILD: Duration = Duration::from_secs(120);
const CHECK_INTERVAL: Duration = Duration::from_millis(5);

/// The copy is deleted when the workspace is dropped.
pub struct Workspace {
    copy: TemporaryFolder,
    /// Where in the copy the commands are run.
    folder: PathBuf,
    build: Option<CommandLine>,
    pub run: CommandLine,
}

impl Workspace {
    pub fn new(
        submission: &Submission,
        setup: &Setup,
        method: Option<Method>,
    ) -> Result<Self, Fault> {
        let copy = TemporaryFolder::new()?;
        submission.gather(&copy.files_path())?;
        let (folder, Instructions { build, run }) = setup.apply(&copy.files_path(), method)?;
        if build.as_ref().is_some_and(|build| build.name() == "javac") {
            prepare_java_files(&folder)
                .map_err(|error| Fault::of_files("a Java file cannot be prepared", &error))?;
        }
        Ok(Self { copy, folder, build, run })
    }

    /// A workspace for a `copy` that has been filled already, and needs no build.
    pub(super) fn prebuilt(copy: TemporaryFolder, run: CommandLine) -> Self {
        Self { folder: copy.files_path(), copy, build: None, run }
    }

    /// Copies the built program, so that what it writes in one maze is not there in the next.
    pub fn fresh_copy(&self) -> Result<Self, Fault> {
        let copy = TemporaryFolder::new()?;
        let folder = self
            .copy_into(&copy.files_path())
            .map_err(|error| Fault::of_files("its folder cannot be copied", &error))?;
        Ok(Self { copy, folder, build: None, run: self.run.clone() })
    }

    /// Writes a lasting copy with a `mouse.toml`, and returns the folder to give to `--program`.
    pub fn copy_for_rerun(&self, target: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(target)?;
        let folder = self.copy_into(target)?;
        let settings = folder.join(SETTINGS_FILE);
        if settings.is_dir() {
            fs::rename(&settings, unused_name(&settings))?;
        }
        fs::write(settings, self.settings())?;
        Ok(folder)
    }

    fn settings(&self) -> String {
        Instructions { build: self.build.clone(), run: self.run.clone() }.to_settings()
    }

    /// A key that is the same for two copies of one submission that are built and run alike.
    pub fn identity(&self) -> String {
        relative(&self.folder, &self.copy.files_path()) + &self.settings()
    }

    /// Copies all the files into `target`, and returns the folder there in which commands are run.
    fn copy_into(&self, target: &Path) -> io::Result<PathBuf> {
        let files = self.copy.files_path();
        UnpackLimits::for_a_built_program().copy_folder(&files, target)?;
        let inner = self.folder.strip_prefix(files).map_err(io::Error::other)?;
        Ok(target.components().chain(inner.components()).collect())
    }

    pub(in crate::programs) fn place<'a>(&'a self, sandbox: &'a Sandbox) -> Place<'a> {
        Place { dir: &self.folder, copy: Some((&self.copy, sandbox)) }
    }

    /// The tools that the commands start, and the compilers that `make` would.
    pub fn tools(&self) -> Vec<String> {
        let mut tools: Vec<_> =
            self.build.iter().chain([&self.run]).map(CommandLine::name).collect();
        if tools.contains(&"make") {
            tools.extend(files_under(&self.folder).iter().filter_map(|file| compiler_of(file)));
        }
        tools.into_iter().map(str::to_owned).collect()
    }

    /// Runs the build, if there is one, and checks that the files to run exist. The compiler's
    /// output goes to the recording's log.
    pub fn build(
        mut self,
        sandbox: &Sandbox,
        recording: &SharedRecording,
        should_continue: &dyn Fn() -> bool,
    ) -> Result<Self, Fault> {
        if let Some(build) = &self.build {
            // A missing file is no error here, as the build may be about to make it.
            let (build, _) = with_real_file_names(build, &self.folder);
            if let Some(why) =
                self.run_build_command(&build, sandbox, recording, should_continue)?
            {
                return Err(Fault::Submission(format!("the build {why}")));
            }
            recording.lock().log.end_build();
            self.copy.restore_permissions();
        }
        match with_real_file_names(&self.run, &self.folder) {
            (_, Some(missing)) => {
                return Err(Fault::Submission(format!("{missing} was not found among its files")));
            }
            (run, None) => self.run = run,
        }
        Ok(self)
    }

    /// Runs `command` to its end. Gives how it failed, as in "exited with status 1", if it did.
    pub(super) fn run_build_command(
        &self,
        command: &CommandLine,
        sandbox: &Sandbox,
        recording: &SharedRecording,
        should_continue: &dyn Fn() -> bool,
    ) -> Result<Option<String>, Fault> {
        recording.lock().log.hide_folder(&self.folder);
        // Both of the command's outputs go to the log. Our ends of its pipes are closed at once, so
        // that neither side waits for the other.
        let (errors, marker) = ErrorReader::start(recording.clone())?;
        let mut process =
            Process::start(command, self.place(sandbox), marker.pipe()?, marker.pipe()?)?;
        drop((marker, process.take_input()));
        while process.exit_status().is_none()
            && process.limit_passed().is_none()
            && !process.clock.is_past(LONGEST_BUILD)
            && should_continue()
        {
            thread::sleep(CHECK_INTERVAL);
            process.sample();
        }
        let status = process.exit_status();
        process.kill();
        errors.finish();
        if let Some(limit) = process.limit_passed() {
            return Ok(Some(format!("passed the limit of {limit}")));
        }
        if status.is_some_and(|status| status.success()) {
            return Ok(None);
        }
        process.check_for_fault()?;
        let log = &recording.lock().log;
        let why = match (status, log.first_build_error()) {
            (None, _) if !should_continue() => "was stopped".to_owned(),
            (None, _) => format!("took over {} s", LONGEST_BUILD.as_secs()),
            (Some(status), None) => describe_exit(status),
            (Some(_), Some(line)) => format!("failed: {line}"),
        };
        let was_denied = sandbox.is_confined() && log.tells_of_a_denial();
        Ok(Some(if was_denied { format!("{why}. {ONLY_ITS_OWN_FOLDER}") } else { why }))
    }
}
