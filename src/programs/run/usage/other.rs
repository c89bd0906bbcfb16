//! Measures a process tree on macOS or Windows, through `sysinfo`.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{ProcessTree, Usage, members_of};

pub fn measure(tree: &ProcessTree) -> Usage {
    let Ok(mut system) = System::new() else { return Usage::default() };
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
    // On Windows an older process may name a parent whose id has since become ours.
    let started = system.process(Pid::from_u32(tree.id())).map_or(0, Process::start_time);
    let newer = system.processes().values().filter(|process| process.start_time() >= started);
    let ids =
        |process: &&Process| (process.pid().as_u32(), process.parent().map_or(0, Pid::as_u32));
    let members: Vec<_> =
        members_of(tree, newer.collect(), ids).into_iter().map(Process::pid).collect();

    let figures = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, figures);
    let mut usage = Usage::default();
    for process in members.iter().filter_map(|&id| system.process(id)) {
        usage.processor_time += Duration::from_millis(process.accumulated_cpu_time());
        usage.memory_bytes += process.memory();
        usage.threads += 1;
    }
    usage
}
