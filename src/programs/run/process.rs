//! A running command, with its clock and its quota.

use std::{
    env,
    io::{ErrorKind, PipeWriter},
    path::Path,
    process::{ChildStdin, Command, ExitStatus, Stdio},
    time::{Duration, Instant},
};

use super::{
    Sandbox, TemporaryFolder,
    clock::Clock,
    confinement::launch_fault,
    executable,
    process_tree::{ProcessTree, describe_crash},
    quota::QuotaMonitor,
    usage::{self, Usage},
};
use crate::{arguments::CommandLine, programs::Fault};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);

/// Where, and with what rights, a command runs.
#[derive(Clone, Copy)]
pub struct RunContext<'a> {
    pub dir: &'a Path,
    /// The temporary copy that `dir` lies in. A command that the user typed has none.
    pub sandboxed: Option<(&'a TemporaryFolder, &'a Sandbox)>,
}

/// Dropping it kills the process and all that it started.
pub struct Process {
    tree: ProcessTree,
    pub clock: Clock,
    sampled_at: Instant,
    monitor: Option<QuotaMonitor>,
    is_killed: bool,
}

impl Process {
    pub fn start(
        line: &CommandLine,
        RunContext { dir, sandboxed }: RunContext,
        output: PipeWriter,
        errors: PipeWriter,
    ) -> Result<Self, Fault> {
        if !dir.is_dir() {
            return Err(Fault::Submission(format!("there is no folder {}", dir.display())));
        }
        let name = line.name();
        let (command, monitor) = match sandboxed {
            Some((folder, sandbox)) => (
                sandbox.command(name, dir, folder),
                Some(QuotaMonitor::new(sandbox.quota, folder.root())),
            ),
            None => (Ok(Command::new(executable::find(name, dir))), None),
        };
        let tree = command.and_then(|mut command| {
            command.args(line.arguments()).current_dir(dir).env("PYTHONUNBUFFERED", "1");
            command.stdin(Stdio::piped()).stdout(output).stderr(errors);
            ProcessTree::spawn(command)
        });
        let tree = tree.map_err(|error| start_fault(name, dir, &error))?;
        let (clock, sampled_at) = (Clock::default(), Instant::now());
        Ok(Self { tree, clock, sampled_at, monitor, is_killed: false })
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.tree.take_input()
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.tree.exit_status()
    }

    /// Updates the clock and checks the quota, if it is time to.
    pub fn sample(&mut self) {
        if let Some((tick, usage)) = self.measure_if_due() {
            self.clock.advance(tick, &usage);
        }
    }

    /// Checks only the quota, as the clock stands still while the window holds the program back.
    pub fn sample_while_held(&mut self) {
        if self.monitor.is_some() {
            self.measure_if_due();
        }
    }

    /// If a sample is due, checks the quota, and gives the time since the last one and the usage.
    fn measure_if_due(&mut self) -> Option<(Duration, Usage)> {
        let tick = self.sampled_at.elapsed();
        if tick < SAMPLE_INTERVAL {
            return None;
        }
        self.sampled_at += tick;
        let usage = usage::measure(&self.tree);
        if let Some(monitor) = &mut self.monitor {
            monitor.check(&usage);
        }
        Some((tick, usage))
    }

    /// The limit of the quota that the process has passed, as in "2000 MB of memory".
    pub fn limit_passed(&self) -> Option<&str> {
        self.monitor.as_ref()?.limit_passed.as_deref()
    }

    /// Fails if the command never started, or the disk was full while it ran.
    pub fn check_for_fault(&self) -> Result<(), Fault> {
        let Some(monitor) = &self.monitor else { return Ok(()) };
        if monitor.has_found_disk_full() {
            let why = format!("the disk of {} is full", env::temp_dir().display());
            return Err(Fault::Machine(why));
        }
        launch_fault(&monitor.folder).map_or(Ok(()), Err)
    }

    /// Kills the process, and checks the quota once more, so that a quick exit cannot evade it.
    pub fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        let usage = self.monitor.is_some().then(|| usage::measure(&self.tree));
        self.tree.kill();
        if let (Some(monitor), Some(usage)) = (&mut self.monitor, usage) {
            monitor.check_at_end(&usage);
        }
    }
}

/// Words the `error` of starting `name`, and blames the submission or the machine.
fn start_fault(name: &str, dir: &Path, error: &std::io::Error) -> Fault {
    let is_refused = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
    if dir.join(name).is_file() && (is_refused || cfg!(windows)) {
        let before = if cfg!(windows) { "py or node" } else { "python3, node or ./" };
        Fault::Submission(format!(
            "{name} cannot be run by itself; give its folder, or put {before} before it"
        ))
    } else if error.kind() != ErrorKind::NotFound {
        Fault::Machine(format!("{name} cannot be run: {error}"))
    } else if executable::is_path(name) {
        Fault::Submission(format!("{name} was not found"))
    } else {
        Fault::Machine(format!("{name} was not found"))
    }
}

/// A phrase that follows "the program", such as "exited with status 1".
pub fn describe_exit(status: ExitStatus) -> String {
    describe_crash(status)
        .unwrap_or_else(|| format!("exited with status {}", status.code().unwrap_or_default()))
}
