//! Starts a command so that neither it nor its children can outlive the run or the game.

use std::{
    io::{self, ErrorKind, PipeWriter},
    path::Path,
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    thread,
    time::Duration,
};

use super::command::CommandLine;

/// The most that a mouse from a folder may take, on Linux.
#[cfg(target_os = "linux")]
const MAX_MEMORY: u64 = 2 << 30;

/// Dropping it kills the process and all that it started.
pub struct Process {
    child: Child,
    family: Family,
}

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
        // Whether `./mouse` is looked for before or after changing folder depends on the platform.
        let in_dir =
            if name.contains('/') { std::path::absolute(dir.join(name)).ok() } else { None };
        let mut command = Command::new(in_dir.unwrap_or(name.into()));
        command.args(line.arguments()).current_dir(dir).env("PYTHONUNBUFFERED", "1");
        command.stdin(Stdio::piped()).stdout(output).stderr(errors);
        let (child, family) = Family::spawn(&mut command).map_err(|error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::PermissionDenied if dir.join(name).is_file() => {
                format!("{name} cannot be run by itself; give its folder, or put python3, node or ./ before it")
            }
            ErrorKind::NotFound => format!("{name} was not found"),
            _ => format!("{name} cannot be run: {error}"),
        })?;
        Ok(Self { child, family })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn limit_memory(&self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{Pid, Resource, Rlimit, prlimit};
            let limit = Rlimit { current: Some(MAX_MEMORY), maximum: Some(MAX_MEMORY) };
            // It fails only if the process has gone, or has a lower limit already.
            _ = prlimit(Some(Pid::from_child(&self.child)), Resource::Data, limit);
        }
    }

    pub fn kill(&mut self) {
        self.family.kill();
        _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        _ = self.child.wait();
    }
}

/// As in "the program ...".
pub fn describe_exit(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        let name = signal_hook::low_level::signal_name(signal);
        return format!("was killed by {}", name.map_or(format!("signal {signal}"), str::to_owned));
    }
    format!("exited with status {}", status.code().unwrap_or_default())
}

/// A file that was just copied is busy for as long as a process being started by another thread
/// still shares its handle.
fn spawn_when_not_busy(command: &mut Command) -> io::Result<Child> {
    for _ in 0..100 {
        match command.spawn() {
            Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => {
                thread::sleep(Duration::from_millis(5));
            }
            result => return result,
        }
    }
    command.spawn()
}

/// A process group, led by a guard that kills it when the guard's input closes. That happens
/// however this process ends, even by SIGKILL.
#[cfg(unix)]
struct Family(Child);

#[cfg(unix)]
impl Family {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::unix::process::CommandExt;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]).process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let family = Self(guard.spawn()?);
        Ok((spawn_when_not_busy(command.process_group(family.0.id() as i32))?, family))
    }

    fn kill(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        // The guard is not waited for until the drop, so the group's number cannot be another's.
        _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

#[cfg(unix)]
impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
        _ = self.0.wait();
    }
}

/// A job, which Windows ends when its handle closes.
#[cfg(windows)]
struct Family(Option<win32job::Job>);

#[cfg(windows)]
impl Family {
    fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let child = spawn_when_not_busy(command.creation_flags(CREATE_NO_WINDOW))?;
        // It fails if the child has gone already.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self(Some(job))))
    }

    fn kill(&mut self) {
        self.0.take();
    }
}
