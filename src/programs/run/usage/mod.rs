//! Measures what a process, and all that it has started, is using.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other.rs")]
mod platform;

use std::time::Duration;

pub use platform::measure;

use super::process_tree::ProcessTree;

#[derive(Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub memory_bytes: u64,
    /// Only Linux counts threads. Elsewhere each process counts as one.
    pub threads: u64,
    /// Whether a thread is running, or waiting for a processor or the disk. Linux only.
    pub is_ready_to_run: bool,
    /// The size of the files that it has deleted and still holds open. Linux only.
    pub deleted_bytes: u64,
}

/// Those of `processes` that are in `tree`, or descend from one that is. `ids` gives a process's id
/// and its parent's.
fn members_of<P>(
    tree: &ProcessTree,
    mut processes: Vec<P>,
    ids: impl Fn(&P) -> (u32, u32),
) -> Vec<P> {
    let mut members: Vec<_> =
        processes.extract_if(.., |process| tree.contains(ids(process).0)).collect();
    let mut next = 0;
    while let Some((parent, _)) = members.get(next).map(&ids) {
        members.extend(processes.extract_if(.., |process| ids(process).1 == parent));
        next += 1;
    }
    members
}
