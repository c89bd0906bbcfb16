//! `sandbox-exec`, with a profile that denies all that it does not name.

use std::{convert::Infallible, os::unix::process::CommandExt, path::PathBuf, process::Command};

use super::{NoSandbox, launcher::Rules};
use crate::programs::Fault;

const SYSTEM_PATHS: [&str; 17] = [
    "/usr",
    "/bin",
    "/sbin",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer",
    "/Library/Frameworks",
    "/Library/Java",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/Applications/Xcode.app",
    "/private/etc/ssl/openssl.cnf",
    "/private/var/db/timezone",
    "/private/var/select",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];
/// The sysctls leave out `kern.proc`, which shows other processes and their arguments.
const PROFILE: &str = r#"
(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata file-map-executable)
(allow signal process-info* (target same-sandbox))
(allow file-read-data (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow sysctl-read
    (sysctl-name-prefix "hw." "machdep.cpu." "kern.os" "kern.max" "sysctl.proc_" "vm.")
    (sysctl-name "kern.argmax" "kern.hostname" "kern.usrstack64" "kern.version"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(deny syscall-unix (syscall-number SYS_setsid) (syscall-number SYS_setpgid))
"#;

/// What any program may read.
pub fn system_paths() -> Result<Vec<PathBuf>, NoSandbox> {
    Ok(SYSTEM_PATHS.map(PathBuf::from).to_vec())
}

/// We set no limit, as macOS limits each user's processes already.
pub fn thread_limit() -> Option<u64> {
    None
}

/// Returns only if `sandbox-exec` cannot be started.
pub fn confine_and_exec(rules: &Rules, command: &mut Command) -> Result<Infallible, Fault> {
    let readable = rules.readable.iter().map(|path| ("file-read*", path));
    let writable = rules.writable.iter().map(|path| ("file-read* file-write*", path));
    let (mut sandbox, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    for (number, (rights, path)) in readable.chain(writable).enumerate() {
        // As a parameter, a path needs no quoting.
        sandbox.arg("-D").arg(format!("PATH{number}={}", path.display()));
        profile += &format!("(allow {rights} (subpath (param \"PATH{number}\")))\n");
    }
    sandbox.arg("-p").arg(profile).arg(command.get_program()).args(command.get_args());
    Err(sandbox.exec().into())
}
