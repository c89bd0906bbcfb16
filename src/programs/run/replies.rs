//! Writes replies without ever waiting, as a program may send requests ahead and read later.

use std::{
    io::{self, Write},
    process::ChildStdin,
    sync::mpsc::{self, SyncSender},
    thread,
};

/// A program that is this many replies behind is not reading them, and is left to wait.
const MAX_QUEUED: usize = 500_000;

/// Every pipe takes a line of this length whole or not at all.
const LONGEST_WHOLE_WRITE: usize = 512;

pub enum Replies {
    /// Straight into the pipe, which is quickest, until it is full.
    Direct(ChildStdin),
    /// Through a thread, which does the waiting.
    Queued(SyncSender<Box<[u8]>>),
    Closed,
}

impl Replies {
    pub fn new(input: ChildStdin) -> Self {
        if set_nonblocking(&input, true) { Self::Direct(input) } else { Self::queued(input) }
    }

    fn queued(mut input: ChildStdin) -> Self {
        set_nonblocking(&input, false);
        let (sender, lines) = mpsc::sync_channel::<Box<[u8]>>(MAX_QUEUED);
        thread::spawn(move || lines.iter().try_for_each(|line| input.write_all(&line)));
        Self::Queued(sender)
    }

    /// A program that has closed its input simply gets nothing.
    pub fn send(&mut self, reply: &str) {
        let line = [reply.as_bytes(), b"\n"].concat();
        if let Self::Direct(input) = self {
            let is_full = |error: io::Error| error.kind() == io::ErrorKind::WouldBlock;
            let must_queue =
                line.len() > LONGEST_WHOLE_WRITE || input.write_all(&line).is_err_and(is_full);
            // The change is for good, so that the replies stay in order.
            if must_queue && let Self::Direct(input) = std::mem::replace(self, Self::Closed) {
                *self = Self::queued(input);
            }
        }
        if let Self::Queued(sender) = self {
            _ = sender.send(line.into());
        }
    }
}

#[cfg(unix)]
fn set_nonblocking(input: &ChildStdin, is_on: bool) -> bool {
    rustix::io::ioctl_fionbio(input, is_on).is_ok()
}

#[cfg(not(unix))]
fn set_nonblocking(_: &ChildStdin, _: bool) -> bool {
    false
}
