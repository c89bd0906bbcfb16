//! Checks that confinement really holds, by trying what it should deny.

use std::{
    env, fs,
    net::UdpSocket,
    path::{Path, PathBuf},
    process::{ExitCode, Stdio},
};

use super::launcher::{Rules, launch_fault};
use crate::programs::run::{NoSandbox, TemporaryFolder, quota::Quota};

pub const ARGUMENT: &str = "--probe-confinement";
/// What the probe could do, by its exit status. The first statuses are left to other failures.
const BREACHES: [&str; 4] =
    ["read a file outside", "write a file outside", "open a socket", "signal its parent"];
const FIRST_BREACH_STATUS: u8 = 10;

/// Starts the probe under the same rules as any program.
pub fn check(readable: &[PathBuf]) -> Result<(), NoSandbox> {
    let folder = TemporaryFolder::new()?;
    let (outside, program) = (folder.root().join("outside"), env::current_exe()?);
    fs::write(&outside, "")?;
    let readable = readable.iter().chain([&program]).cloned().collect();
    let mut command = Rules::new(readable, &folder, Quota::default()).command(&program)?;
    command.arg(ARGUMENT).arg(outside).current_dir(folder.files_path()).env_clear();
    let probed = command.stdin(Stdio::null()).output()?;
    if probed.status.success() {
        return Ok(());
    }
    let status = probed.status.code().unwrap_or_default();
    let breach = (i32::from(FIRST_BREACH_STATUS)..).zip(BREACHES).find(|(code, _)| status == *code);
    let why = match (breach, launch_fault(folder.root())) {
        (Some((_, breach)), _) => format!("a confined program could still {breach}"),
        (None, Some(fault)) => format!("a test program did not start, as {fault}"),
        (None, None) => {
            let said = String::from_utf8_lossy(&probed.stderr);
            format!("a test program failed ({}) {}", probed.status, said.trim())
        }
    };
    Err(NoSandbox::Unsupported(why))
}

/// The probe itself, which runs confined. `outside` is a file that it should not reach.
pub fn run(outside: &Path) -> ExitCode {
    let could = [
        fs::read(outside).is_ok(),
        fs::write(outside, "").is_ok(),
        UdpSocket::bind("127.0.0.1:0").is_ok(),
        can_signal_parent(),
    ];
    let breach = (FIRST_BREACH_STATUS..).zip(could).find(|&(_, could)| could);
    breach.map_or(ExitCode::SUCCESS, |(status, _)| status.into())
}

fn can_signal_parent() -> bool {
    #[cfg(unix)]
    if let Some(parent) = rustix::process::getppid() {
        return rustix::process::test_kill_process(parent).is_ok();
    }
    false
}
