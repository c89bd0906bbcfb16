//! What a program is set to do, as far as its host need know.

use std::borrow::Cow;

use super::{Limits, Recording};
use crate::rules::search::Method;

/// The longest line that any program may send whole.
pub const LONGEST_LINE: u64 = 4096;

/// The reply to a request that asks for nothing back.
pub const ACK: &str = "ack";

pub trait Task {
    fn listener(&self, limits: Limits) -> Box<dyn Listener>;

    /// For a search, which may have a program for each method.
    fn method(&self) -> Option<Method> {
        None
    }
}

/// Answers one run's lines.
pub trait Listener: Send {
    /// In bytes.
    fn longest_line(&self) -> u64 {
        LONGEST_LINE
    }

    /// `take_reset` says whether Reset has been pressed since it was last called.
    fn listen(
        &mut self,
        text: &str,
        recording: &mut Recording,
        take_reset: &dyn Fn() -> bool,
    ) -> Heard;
}

pub enum Heard {
    Reply(Cow<'static, str>),
    /// The line was no request.
    Nothing,
    /// A request that gets no reply, as the run has ended.
    TooLate,
}
