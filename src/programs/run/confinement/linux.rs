//! Landlock governs files and signals, and seccomp denies the system calls that it leaves open.

use std::{
    convert::Infallible,
    fs, io,
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::Command,
};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{
    NoSandbox,
    launcher::Rules,
    system_calls::{self, SignalGuard},
};
use crate::programs::{Fault, build::files::name_of};

/// The Landlock of Linux 6.2. Before that, a program could truncate any of the user's files.
const FILE_RIGHTS: ABI = ABI::V3;
const SYSTEM_PATHS: [&str; 18] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];
/// The starts of the names in `/etc` that the loader and the languages read.
const SYSTEM_SETTINGS: [&str; 9] = [
    "clang",
    "crypto-policies",
    "java",
    "ld.so",
    "localtime",
    "mime.types",
    "os-release",
    "python",
    "timezone",
];
/// Far more than a quota, as the limit counts all the user's threads, and those of other runs.
const SPARE_THREADS: u64 = 8000;

/// What any program may read. Fails on a kernel that cannot confine.
pub fn system_paths() -> Result<Vec<PathBuf>, NoSandbox> {
    ruleset().map_err(|_| {
        NoSandbox::Unsupported(
            "this kernel lacks the Landlock of Linux 6.2, or has it turned off".to_owned(),
        )
    })?;
    let settings = fs::read_dir("/etc")?.flatten().map(|entry| entry.path());
    let is_needed =
        |path: &PathBuf| SYSTEM_SETTINGS.iter().any(|start| name_of(path).starts_with(start));
    Ok(settings.filter(is_needed).chain(SYSTEM_PATHS.map(PathBuf::from)).collect())
}

/// The limit on threads: as many as the system has now, and some to spare.
pub fn thread_limit() -> Option<u64> {
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    let threads: u64 = load.split_once('/')?.1.split(' ').next()?.parse().ok()?;
    Some(threads + SPARE_THREADS)
}

/// A failure to confine is the machine's fault, and a failure to start `command` the submission's.
pub fn confine_and_exec(rules: &Rules, command: &mut Command) -> Result<Infallible, Fault> {
    // If the machine runs out of memory, the program is killed before anything of the user's.
    _ = fs::write("/proc/self/oom_score_adj", "1000");
    // A teacher may be root, as in a container, so root's capabilities are dropped.
    let none = CapabilitySet::empty();
    let capabilities = CapabilitySets { effective: none, permitted: none, inheritable: none };
    set_capabilities(None, capabilities).map_err(io::Error::from)?;
    let signal_guard = restrict_files(rules).map_err(io::Error::other)?;
    system_calls::restrict(signal_guard).map_err(io::Error::other)?;
    Err(Fault::Submission(command.exec().to_string()))
}

fn ruleset() -> Result<Ruleset, RulesetError> {
    // By default the crate would do what it can, and say nothing.
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(FILE_RIGHTS))
}

/// Also confines signals, where Landlock can.
fn restrict_files(rules: &Rules) -> Result<SignalGuard, RulesetError> {
    let (ruleset, signal_guard) = match ruleset()?.scope(Scope::Signal) {
        Ok(scoped) => (scoped, SignalGuard::Landlock),
        Err(_) => (ruleset()?, SignalGuard::Seccomp),
    };
    let readable = rules.readable.iter().map(PathBuf::as_path).chain([Path::new("/proc/self")]);
    let writable = rules.writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    ruleset
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(FILE_RIGHTS)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(FILE_RIGHTS)))?
        .restrict_self()?;
    Ok(signal_guard)
}
