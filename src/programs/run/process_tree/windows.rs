//! A process tree on Windows is a *job*, which Windows ends when its handle closes. The process is
//! suspended until it is in the job, so nothing that it starts can be outside.

use std::{
    io,
    ops::Range,
    process::{ChildStdin, Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, KillOnDrop};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;
/// The statuses with which Windows ends a process that has crashed.
const CRASHES: Range<u32> = 0xC000_0000..0xD000_0000;

pub struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject);
        command.spawn().map(Self)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// A job does not list its processes, so the others are found as this one's descendants.
    pub fn contains(&self, id: u32) -> bool {
        id == self.id()
    }

    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.0.stdin().take()
    }

    /// How the first process exited, whatever the others are doing. `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok().flatten()
    }

    pub fn kill(&mut self) {
        _ = self.0.start_kill();
    }
}

impl Drop for ProcessTree {
    /// It waits for them all, as a folder cannot be deleted while a process is in it.
    fn drop(&mut self) {
        self.kill();
        _ = self.0.wait();
    }
}

/// `None` for a process that chose to exit.
pub fn describe_crash(status: ExitStatus) -> Option<String> {
    let code = status.code()?.cast_unsigned();
    CRASHES.contains(&code).then(|| format!("crashed with status {code:#X}"))
}
