//! A process together with all that it starts, so that they can be ended together.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub use platform::{ProcessTree, describe_crash};
