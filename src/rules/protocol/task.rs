//! The interface between the code that runs a user's program and the rules that answer it.

use std::borrow::Cow;

use super::{Limits, Recording};
use crate::rules::search::Method;

/// The longest line, in bytes, that any program may send whole.
pub const LONGEST_LINE: u64 = 4096;

/// The reply to a request that asks for nothing back.
pub const ACK: &str = "ack";

/// What a program is set to do: to steer a mouse through a maze, or to search one.
pub trait Task {
    fn listener(&self, limits: Limits) -> Box<dyn Listener>;

    /// The method that a search is judged by, as a user may have a program for each method.
    fn method(&self) -> Option<Method> {
        None
    }
}

/// Answers one run's lines.
pub trait Listener: Send {
    /// The length in bytes of the longest line that the program may send.
    fn longest_line(&self) -> u64 {
        LONGEST_LINE
    }

    /// Handles one line. `take_reset` says whether Reset has been pressed since it was last called.
    fn listen(
        &mut self,
        text: &str,
        recording: &mut Recording,
        take_reset: &dyn Fn() -> bool,
    ) -> Heard;
}

pub enum Heard {
    Reply(Cow<'static, str>),
    /// The line was not a request: it drew something, or was ignored.
    Nothing,
    /// A request that gets no reply, as the run has ended.
    TooLate,
}
