//! The system calls by which a program could reach past Landlock.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

/// Calls from this number on, which is `fchmodat2`'s, seem not to exist. That takes in the x32
/// numbers of all calls, and whatever later kernels add.
const FIRST_UNKNOWN_CALL: u32 = 452;
/// The "error" with which a filtered call seems to succeed.
const SUCCESS: c_int = 0;
/// A linker makes its output executable by giving it this mode, under the launcher's umask.
const OWNER_ONLY: u64 = 0o700;
/// The commands of `fcntl` and `ioctl` by which a file sends signals to a chosen process.
const SET_OWNER: [(c_long, u64); 4] = [
    (SYS_fcntl, 8),      // F_SETOWN
    (SYS_fcntl, 15),     // F_SETOWN_EX
    (SYS_ioctl, 0x8901), // FIOSETOWN
    (SYS_ioctl, 0x8902), // SIOCSPGRP
];

/// These calls fail. They reach the network, make what outlives a run or is shared between runs,
/// take memory that is not counted, or watch other processes.
const DENIED: &[c_long] = &[
    SYS_socket,
    SYS_io_uring_setup,
    SYS_add_key,
    SYS_keyctl,
    SYS_request_key,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_msgctl,
    SYS_msgget,
    SYS_msgrcv,
    SYS_msgsnd,
    SYS_semctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_shmat,
    SYS_shmctl,
    SYS_shmget,
    SYS_memfd_create,
    SYS_bpf,
    SYS_fanotify_init,
    SYS_inotify_add_watch,
    SYS_perf_event_open,
    SYS_syslog,
    SYS_unshare,
];

/// Honest tools make these calls and do well without them, so they succeed and do nothing. They
/// would leave the run's process group, or change another process or any file's owner or times.
const IGNORED: &[c_long] = &[
    SYS_setpgid,
    SYS_setsid,
    SYS_ioprio_set,
    SYS_sched_setaffinity,
    SYS_sched_setattr,
    SYS_sched_setparam,
    SYS_sched_setscheduler,
    SYS_setpriority,
    SYS_fchown,
    SYS_fchownat,
    SYS_fremovexattr,
    SYS_fsetxattr,
    SYS_lremovexattr,
    SYS_lsetxattr,
    SYS_removexattr,
    SYS_setxattr,
];
#[cfg(target_arch = "x86_64")]
const IGNORED_ON_X86: &[c_long] = &[SYS_chown, SYS_lchown, SYS_futimesat, SYS_utime, SYS_utimes];

/// For each call, the cases in which a filter acts. A call with no cases is always acted on.
#[derive(Default)]
struct Filter(BTreeMap<c_long, Vec<SeccompRule>>);

/// What keeps a program from signalling other processes. Landlock can from Linux 6.12.
pub enum SignalGuard {
    Landlock,
    Seccomp,
}

type Outcome = Result<(), seccompiler::Error>;

/// Installs the filters, which last for this process and all that it starts.
pub fn restrict(signal_guard: SignalGuard) -> Outcome {
    denied_calls(signal_guard)?.apply(EACCES)?;
    ignored_calls()?.apply(SUCCESS)?;
    // `fallocate` takes space faster than it can be measured. The C library falls back on writing.
    Filter::of(&[SYS_fallocate]).apply(EOPNOTSUPP)?;
    seccompiler::apply_filter(&unknown_calls())
}

fn denied_calls(signal_guard: SignalGuard) -> Result<Filter, seccompiler::Error> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let mut filter = Filter::of(DENIED);
    // A pair of datagram sockets can also send to any other.
    filter.add_case(SYS_socketpair, &[(1, MaskedEq(SOCK_DGRAM as u64), SOCK_DGRAM as u64)])?;
    // Only the caller's own limits, which are those of process 0, may be reached.
    filter.add_case(SYS_prlimit64, &[(0, Ne, 0)])?;
    if matches!(signal_guard, SignalGuard::Seccomp) {
        // A filter cannot tell a child from a stranger, so only the first process can be signalled.
        let first = std::process::id().into();
        for call in [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
            filter.add_case(call, &[(0, Ne, first), (0, Ne, 0)])?;
        }
        for (call, command) in SET_OWNER {
            filter.add_case(call, &[(1, Eq, command)])?;
        }
        filter.0.insert(SYS_pidfd_send_signal, Vec::new());
    }
    Ok(filter)
}

fn ignored_calls() -> Result<Filter, seccompiler::Error> {
    use SeccompCmpOp::{Eq, Ne};
    let mut filter = Filter::of(IGNORED);
    let mut modes = vec![(SYS_fchmod, 1), (SYS_fchmodat, 2)];
    #[cfg(target_arch = "x86_64")]
    {
        filter.0.extend(Filter::of(IGNORED_ON_X86).0);
        modes.push((SYS_chmod, 1));
    }
    // Landlock does not govern modes, and a filter cannot see whose file is meant. So a change is
    // ignored unless the new mode is `OWNER_ONLY`. Some tools leave the file's type in the mode.
    let allowed = [0, S_IFREG, S_IFDIR].map(|file_type| u64::from(file_type) | OWNER_ONLY);
    for (call, argument) in modes {
        filter.add_case(call, &allowed.map(|mode| (argument, Ne, mode)))?;
    }
    // With no path, the call is on a file that the program could open, as in `touch`, and is safe.
    let has_path = SeccompCondition::new(1, SeccompCmpArgLen::Qword, Ne, 0)?;
    filter.0.insert(SYS_utimensat, vec![SeccompRule::new(vec![has_path])?]);
    // `timeout` signals its process group. It thinks that it made one, but has the whole run's.
    filter.add_case(SYS_kill, &[(0, Eq, 0)])?;
    Ok(filter)
}

/// The filter for calls from [`FIRST_UNKNOWN_CALL`] on. It is written as BPF, as `seccompiler`
/// cannot compare a call's number: load the number, skip one instruction if it is high, allow,
/// fail.
fn unknown_calls() -> BpfProgram {
    let instruction = |code: u32, jt, k| sock_filter { code: code as u16, jt, jf: 0, k };
    vec![
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, 1, FIRST_UNKNOWN_CALL),
        instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ALLOW),
        instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOSYS as u32),
    ]
}

impl Filter {
    fn of(calls: &[c_long]) -> Self {
        Self(calls.iter().map(|&call| (call, Vec::new())).collect())
    }

    /// Acts on `call` when all the `conditions` hold. Each is an argument's index, a comparison and
    /// a value.
    fn add_case(&mut self, call: c_long, conditions: &[(u8, SeccompCmpOp, u64)]) -> Outcome {
        let conditions = conditions.iter().cloned().map(|(argument, comparison, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)
        });
        let case = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
        self.0.entry(call).or_default().push(case);
        Ok(())
    }

    /// Makes the calls return `error` without being carried out.
    fn apply(self, error: c_int) -> Outcome {
        let (action, machine) = (SeccompAction::Errno(error as u32), std::env::consts::ARCH);
        let filter = SeccompFilter::new(self.0, SeccompAction::Allow, action, machine.try_into()?)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
    }
}
