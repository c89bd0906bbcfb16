//! Measures a process tree on Linux, by reading `/proc`.

use std::{
    fs,
    os::unix::fs::MetadataExt,
    path::{Path, PathBuf},
    time::Duration,
};

use procfs_core::{FromRead, process::Stat};
use rustix::param::{clock_ticks_per_second, page_size};

use super::{ProcessTree, Usage, members_of};

pub fn measure(tree: &ProcessTree) -> Usage {
    // Ids rise, so this skips the processes that were there before, which are most of them.
    let could_be_a_member = |path: &PathBuf| {
        let id = path.file_name().and_then(|name| name.to_str()?.parse().ok());
        id.is_some_and(|id| id > tree.id() || tree.contains(id))
    };
    let candidates = entries("/proc").filter(could_be_a_member).filter_map(|path| stat_of(&path));
    let ids = |stat: &Stat| (stat.pid.cast_unsigned(), stat.ppid.cast_unsigned());
    let mut usage = Usage::default();
    for stat in members_of(tree, candidates.collect(), ids) {
        // A process's time includes that of the children that it has waited for.
        let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).cast_unsigned();
        usage.processor_time += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        usage.memory_bytes += stat.rss * page_size() as u64;
        usage.threads += stat.num_threads.cast_unsigned();
        usage.is_ready_to_run = usage.is_ready_to_run
            || entries(format!("/proc/{}/task", stat.pid))
                .filter_map(|thread| stat_of(&thread))
                .any(|thread| matches!(thread.state, 'R' | 'D'));
        let open_files = entries(format!("/proc/{}/fd", stat.pid)).flat_map(fs::metadata);
        let deleted = open_files.filter(|file| file.nlink() == 0);
        usage.deleted_bytes += deleted.map(|file| file.len()).sum::<u64>();
    }
    usage
}

/// The paths in a folder of `/proc`. There are none if its process has gone.
fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn stat_of(process: &Path) -> Option<Stat> {
    Stat::from_file(process.join("stat")).ok()
}
