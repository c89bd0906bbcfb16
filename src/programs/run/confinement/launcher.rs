//! The launcher is Hot Trail itself, started again with a hidden argument. It restricts its own
//! process and then becomes the user's command. If it cannot, it writes why into a fault file.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use serde::{Deserialize, Serialize};

use super::{platform, probe};
use crate::programs::{
    Fault,
    run::{MEGABYTE, TemporaryFolder, quota::Quota},
};

const LAUNCH_ARGUMENT: &str = "--launch-confined";
/// This file lies outside the writable folders, so that a program cannot fake a machine's fault.
const FAULT_FILE: &str = "fault";
/// Begins the fault file's text when the submission is to blame.
const SUBMISSION_PREFIX: &str = "!";

/// What the launcher lets a command do. It is passed as JSON in an argument.
#[derive(Serialize, Deserialize)]
pub struct Rules {
    pub readable: Vec<PathBuf>,
    pub writable: [PathBuf; 2],
    fault_file: PathBuf,
    largest_file: u64,
}

impl Rules {
    pub fn new(readable: Vec<PathBuf>, folder: &TemporaryFolder, quota: Quota) -> Self {
        Self {
            readable,
            writable: [folder.files_path(), folder.scratch()],
            fault_file: folder.root().join(FAULT_FILE),
            // A little past the quota, so that a file which is cut short there shows as passing it.
            largest_file: (quota.disk_megabytes + 1) * MEGABYTE,
        }
    }

    /// The command that starts `program` through the launcher. Further arguments go to `program`.
    pub fn command(&self, program: &Path) -> io::Result<Command> {
        File::create(&self.fault_file)?;
        // On Linux this name still works after the file has been replaced by an upgrade.
        let launcher =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut command = Command::new(launcher);
        command.arg(LAUNCH_ARGUMENT).arg(serde_json::to_string(self)?).arg(program);
        Ok(command)
    }
}

/// Why the launcher could not become the last command that was run in the temporary folder `root`.
pub fn launch_fault(root: &Path) -> Option<Fault> {
    let text = fs::read_to_string(root.join(FAULT_FILE)).ok()?;
    match text.strip_prefix(SUBMISSION_PREFIX) {
        Some(why) => Some(Fault::Submission(why.to_owned())),
        None if text.is_empty() => None,
        None => Some(Fault::Machine(text)),
    }
}

/// Does the work of the launcher or the probe. `None` if the process's `arguments` ask for neither.
pub fn run_as_helper(arguments: &[OsString]) -> Option<ExitCode> {
    match arguments {
        [_, first, rules, program, arguments @ ..] if first == LAUNCH_ARGUMENT => {
            _ = launch(&rules.to_string_lossy(), Command::new(program).args(arguments));
            Some(ExitCode::FAILURE)
        }
        [_, first, outside] if first == probe::ARGUMENT => Some(probe::run(Path::new(outside))),
        _ => None,
    }
}

/// Confines this process and replaces it with `command`. Returns only if that has failed.
fn launch(rules: &str, command: &mut Command) -> io::Result<()> {
    let rules: Rules = serde_json::from_str(rules)?;
    // The file is opened before confinement forbids it. It closes when the command starts.
    let mut fault_file = File::create(&rules.fault_file)?;
    let name = Path::new(command.get_program()).file_name().unwrap_or_default().to_owned();
    let Err(fault) = limit_resources(&rules)
        .map_err(Fault::from)
        .and_then(|()| platform::confine_and_exec(&rules, command));
    match fault {
        Fault::Submission(why) => {
            write!(fault_file, "{SUBMISSION_PREFIX}{} cannot be run: {why}", name.display())
        }
        Fault::Machine(why) => write!(fault_file, "it cannot be confined: {why}"),
    }
}

/// Sets the system's own limits, which hold between two checks of the quota. Memory has no such
/// limit, as AddressSanitizer and others reserve far more than they use.
#[cfg(unix)]
fn limit_resources(rules: &Rules) -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, umask};
    let limits = [
        (Resource::Fsize, Some(rules.largest_file)),
        (Resource::Core, Some(0)),
        (Resource::Nproc, platform::thread_limit()),
    ];
    for (resource, limit) in limits {
        let limit = limit.into_iter().chain(getrlimit(resource).current).min();
        setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    umask(rustix::fs::Mode::from_raw_mode(0o077));
    Ok(())
}

#[cfg(not(unix))]
fn limit_resources(_: &Rules) -> io::Result<()> {
    Ok(())
}
