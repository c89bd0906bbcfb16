//! The real window, under Xvfb. `scripts/test` installs what these need and runs them.
#![cfg(all(test, feature = "window", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod playing;
