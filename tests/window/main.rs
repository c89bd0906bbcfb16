//! The real window, under Xvfb. `scripts/test` installs what these need and runs them.
#![cfg(all(test, feature = "window", target_os = "linux"))]
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "all of this is test code")]

mod classroom;
#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod heist;
mod monkey;
mod playing;
mod saving;
