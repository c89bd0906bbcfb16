//! Keeps a stranger's program from the user's files, variables, network and other processes.
//! Each confined command starts through the `launcher`, and cannot lift its restrictions.

mod launcher;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "unsupported.rs")]
mod platform;
mod probe;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;
mod toolchain;

use std::{
    env, io,
    path::{Path, PathBuf},
    process::Command,
};

use launcher::Rules;
pub use launcher::{launch_fault, run_as_helper};
use toolchain::Toolchain;

use super::{TemporaryFolder, executable, quota::Quota};

/// Without these, little starts on Windows. They say nothing of the user.
const WINDOWS_VARIABLES: [&str; 3] = ["SystemRoot", "ComSpec", "PATHEXT"];

#[derive(Debug, thiserror::Error)]
pub enum NoSandbox {
    /// Why confinement does not hold on this system.
    #[error("{0}")]
    Unsupported(String),
    /// It could not be tried, as on a full disk.
    #[error(transparent)]
    Failed(#[from] io::Error),
}

/// What the programs that are built and run in temporary copies may do.
pub struct Sandbox {
    level: Level,
    pub quota: Quota,
}

enum Level {
    /// Besides its own folder and its tools, a program reads only the `readable` paths. The
    /// `private` paths stay hidden even where they lie inside a tool's folder.
    Confined { readable: Vec<PathBuf>, private: Vec<PathBuf> },
    /// A program gets only the fixed variables, and may otherwise do all that the user can.
    FixedVariables,
    /// A program runs as its author would run it.
    Unrestricted,
}

impl Sandbox {
    /// A sandbox that hides the `private` paths, and shows those that the user has `granted` by
    /// naming them in a command. Fails where confinement does not hold.
    pub fn confined(private: Vec<PathBuf>, granted: &[PathBuf]) -> Result<Self, NoSandbox> {
        let private = private.into_iter().chain(env::home_dir()).chain([env::temp_dir()]);
        let private: Vec<_> = private.flat_map(|path| path.canonicalize()).collect();
        let wanted = platform::system_paths()?.into_iter().chain(Toolchain::get().readable.clone());
        let wanted = wanted.chain(granted.iter().flat_map(|path| toolchain::installation(path)));
        let readable = readable::without_private(wanted, &private);
        probe::check(&readable)?;
        Ok(Self::with_level(Level::Confined { readable, private }))
    }

    pub fn unconfined() -> Self {
        Self::with_level(Level::FixedVariables)
    }

    /// The sandbox for one program that the user has named, which is confined if that is possible.
    pub fn for_one(program: &Path) -> io::Result<Self> {
        match Self::confined(vec![program.to_owned()], &[]) {
            Ok(sandbox) => Ok(sandbox),
            Err(NoSandbox::Unsupported(_)) => Ok(Self::with_level(Level::Unrestricted)),
            Err(NoSandbox::Failed(error)) => Err(error),
        }
    }

    fn with_level(level: Level) -> Self {
        Self { level, quota: Quota::default() }
    }

    pub fn is_confined(&self) -> bool {
        matches!(self.level, Level::Confined { .. })
    }

    /// The command that starts the program `name` in `dir`, which lies in `folder`.
    pub(super) fn command(
        &self,
        name: &str,
        dir: &Path,
        folder: &TemporaryFolder,
    ) -> io::Result<Command> {
        if matches!(self.level, Level::Unrestricted) {
            return Ok(Command::new(executable::find(name, dir)));
        }
        let program = Toolchain::get().find(name, dir).ok_or(io::ErrorKind::NotFound)?;
        let mut command = match &self.level {
            Level::Confined { readable, private } => {
                let mut readable = readable.clone();
                // Only an installed tool is made readable, or a submission could name any file.
                if !executable::is_path(name) {
                    let installation = toolchain::installation(&program);
                    readable.extend(readable::without_private(installation, private));
                }
                Rules::new(readable, folder, self.quota).command(&program)?
            }
            _ => Command::new(program),
        };
        set_fixed_variables(&mut command, &folder.scratch());
        Ok(command)
    }
}

fn set_fixed_variables(command: &mut Command, scratch: &Path) {
    command.env_clear().envs(Toolchain::get().variables.clone());
    command.env("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    command.env("USER", "student").env("HOME", scratch).env("TMPDIR", scratch);
    // Java reads neither HOME nor TMPDIR, and keeps its performance data in /tmp.
    let folder = scratch.display();
    command.env(
        "JAVA_TOOL_OPTIONS",
        format!(r#"-XX:-UsePerfData "-Djava.io.tmpdir={folder}" "-Duser.home={folder}""#),
    );
    if cfg!(windows) {
        command.envs(["TEMP", "TMP", "USERPROFILE"].map(|name| (name, scratch)));
        command.envs(WINDOWS_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))));
    }
}
