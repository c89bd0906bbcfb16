//! Starts a command so that neither it nor its children can outlive the run or the game.

use std::{
    io::{ErrorKind, PipeWriter},
    path::Path,
    process::{ChildStdin, Command, ExitStatus, Stdio},
};

use super::{
    command::CommandLine,
    executable,
    family::{Family, describe_crash},
};

/// The most that a mouse from a folder may take, on Linux.
#[cfg(target_os = "linux")]
const MAX_MEMORY: u64 = 2 << 30;

/// Dropping it kills the process and all that it started.
pub struct Process(Family);

impl Process {
    /// The error is a phrase for the user.
    pub fn start(
        line: &CommandLine,
        dir: &Path,
        output: PipeWriter,
        errors: PipeWriter,
    ) -> Result<Self, String> {
        if !dir.is_dir() {
            return Err(format!("there is no folder {}", dir.display()));
        }
        let name = line.name();
        let mut command = Command::new(executable::find(name, dir));
        command.args(line.arguments()).current_dir(dir).env("PYTHONUNBUFFERED", "1");
        command.stdin(Stdio::piped()).stdout(output).stderr(errors);
        Family::spawn(command).map(Self).map_err(|error| {
            let is_refused =
                matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
            if dir.join(name).is_file() && (is_refused || cfg!(windows)) {
                let before = if cfg!(windows) { "py or node" } else { "python3, node or ./" };
                format!(
                    "{name} cannot be run by itself; give its folder, or put {before} before it"
                )
            } else if error.kind() == ErrorKind::NotFound {
                format!("{name} was not found")
            } else {
                format!("{name} cannot be run: {error}")
            }
        })
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.0.take_input()
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.exit_status()
    }

    pub fn limit_memory(&self) {
        #[cfg(target_os = "linux")]
        if let Some(process) = rustix::process::Pid::from_raw(self.id().cast_signed()) {
            use rustix::process::{Resource, Rlimit, prlimit};
            let limit = Rlimit { current: Some(MAX_MEMORY), maximum: Some(MAX_MEMORY) };
            // It fails only if the process has gone, or has a lower limit already.
            _ = prlimit(Some(process), Resource::Data, limit);
        }
    }

    pub fn kill(&mut self) {
        self.0.kill();
    }
}

/// As in "the program ...".
pub fn describe_exit(status: ExitStatus) -> String {
    describe_crash(status)
        .unwrap_or_else(|| format!("exited with status {}", status.code().unwrap_or_default()))
}
