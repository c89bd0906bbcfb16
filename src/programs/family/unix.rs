//! A process group, led by a guard that kills it when the guard's input closes. That happens
//! however this process ends, even by SIGKILL.

use std::{
    io::{self, ErrorKind},
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process_group};

pub struct Family {
    child: Child,
    guard: Guard,
}

struct Guard(Child);

impl Family {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]).process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = Guard(guard.spawn()?);
        Ok(Self { child: spawn_when_not_busy(command.process_group(guard.0.id() as i32))?, guard })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.child.stdin.take()
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        self.guard.kill_group();
        _ = self.child.kill();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.kill();
        _ = self.child.wait();
    }
}

impl Guard {
    /// The guard is not waited for until the drop, so the group's number cannot be another's.
    fn kill_group(&self) {
        _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.kill_group();
        _ = self.0.wait();
    }
}

/// `None` for a process that chose to exit.
pub fn describe_crash(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    let name = signal_hook::low_level::signal_name(signal);
    Some(format!("was killed by {}", name.map_or(format!("signal {signal}"), str::to_owned)))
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
