//! A process group, led by a guard that kills it when the guard's input closes. That happens
//! however this process ends, even by SIGKILL.

use std::{
    io,
    os::unix::process::{CommandExt, ExitStatusExt},
    process::{Child, ChildStdin, Command, ExitStatus, Stdio},
};

use nix::unistd::getpgid;
use rustix::process::{Pid, Signal, kill_process_group};

pub struct ProcessTree {
    child: Child,
    guard: Guard,
}

struct Guard(Child);

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"]).process_group(0);
        guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = Guard(guard.spawn()?);
        Ok(Self { child: command.process_group(guard.0.id() as i32).spawn()?, guard })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The guard does not count. Nor does id 0, by which `getpgid` means the caller.
    pub fn contains(&self, id: u32) -> bool {
        let (group, process) = (self.guard.0.id(), nix::unistd::Pid::from_raw(id.cast_signed()));
        let is_in_group =
            || getpgid(Some(process)).is_ok_and(|its| its.as_raw() == group.cast_signed());
        id == self.id() || (id != 0 && id != group && is_in_group())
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

impl Drop for ProcessTree {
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

/// As in "was killed by SIGSEGV". `None` for a process that chose to exit.
pub fn describe_crash(status: ExitStatus) -> Option<String> {
    let signal = status.signal()?;
    let name = signal_hook::low_level::signal_name(signal);
    Some(format!("was killed by {}", name.map_or(format!("signal {signal}"), str::to_owned)))
}
