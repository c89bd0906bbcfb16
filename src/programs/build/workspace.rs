//! A temporary copy of a program's folder, in which it is built and run.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    Instructions, Setup, Submission,
    archive::UnpackLimits,
    compilers::{compiler_of, prepare_java_files},
    entry_point::SETTINGS_FILE,
    files::{files_under, relative},
    named_files::correct_file_names,
    supervisor::{Outcome, run_build_command},
};
use crate::{
    arguments::CommandLine,
    files::unused_name,
    programs::{
        Fault,
        run::{RunContext, Sandbox, TemporaryFolder},
    },
    rules::{protocol::SharedRecording, search::Method},
};

/// The copy is deleted when the workspace is dropped.
pub struct Workspace {
    temporary: TemporaryFolder,
    /// Where in the copy the commands are run.
    folder: PathBuf,
    pub instructions: Instructions,
}

impl Workspace {
    pub fn new(
        submission: &Submission,
        setup: &Setup,
        method: Option<Method>,
    ) -> Result<Self, Fault> {
        let temporary = TemporaryFolder::new()?;
        submission.gather(&temporary.files_path())?;
        let (folder, instructions) = setup.apply(&temporary.files_path(), method)?;
        if instructions.build.as_ref().is_some_and(|build| build.name() == "javac") {
            prepare_java_files(&folder)
                .map_err(|error| Fault::of_files("a Java file cannot be prepared", &error))?;
        }
        Ok(Self { temporary, folder, instructions })
    }

    /// Copies the built program, so that what it writes in one maze is not there in the next.
    pub fn fresh_copy(&self) -> Result<Self, Fault> {
        let temporary = TemporaryFolder::new()?;
        let folder = self
            .copy_into(&temporary.files_path())
            .map_err(|error| Fault::of_files("its folder cannot be copied", &error))?;
        let instructions = Instructions { build: None, run: self.instructions.run.clone() };
        Ok(Self { temporary, folder, instructions })
    }

    /// Writes a lasting copy with a `mouse.toml`, and returns the folder to give to `--program`.
    pub fn copy_for_rerun(&self, target: &Path) -> io::Result<PathBuf> {
        fs::create_dir_all(target)?;
        let folder = self.copy_into(target)?;
        let settings = folder.join(SETTINGS_FILE);
        if settings.is_dir() {
            fs::rename(&settings, unused_name(&settings))?;
        }
        fs::write(settings, self.instructions.to_settings())?;
        Ok(folder)
    }

    /// A key that is the same for two copies of one submission that are built and run alike.
    pub fn identity(&self) -> String {
        relative(&self.folder, &self.temporary.files_path()) + &self.instructions.to_settings()
    }

    /// Copies all the files into `target`, and returns the folder there in which commands are run.
    fn copy_into(&self, target: &Path) -> io::Result<PathBuf> {
        let files = self.temporary.files_path();
        UnpackLimits::for_a_built_program().copy_folder(&files, target)?;
        let inner = self.folder.strip_prefix(files).map_err(io::Error::other)?;
        Ok(target.components().chain(inner.components()).collect())
    }

    pub(in crate::programs) fn context<'a>(&'a self, sandbox: &'a Sandbox) -> RunContext<'a> {
        RunContext { dir: &self.folder, sandboxed: Some((&self.temporary, sandbox)) }
    }

    /// The tools that the commands start, and the compilers that `make` would.
    pub fn tools(&self) -> Vec<String> {
        let Instructions { build, run } = &self.instructions;
        let mut tools: Vec<_> = build.iter().chain([run]).map(CommandLine::name).collect();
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
        if let Some(mut build) = self.instructions.build.clone() {
            // A missing file is no error here, as the build may be about to make it.
            correct_file_names(&mut build, &self.folder);
            match run_build_command(&build, self.context(sandbox), recording, should_continue)? {
                Outcome::Succeeded => recording.lock().log.end_build(),
                Outcome::Failed(why) => return Err(Fault::Submission(format!("the build {why}"))),
            }
            self.temporary.restore_permissions();
        }
        if let Some(missing) = correct_file_names(&mut self.instructions.run, &self.folder).first()
        {
            return Err(Fault::Submission(format!("{missing} was not found among its files")));
        }
        Ok(self)
    }
}
