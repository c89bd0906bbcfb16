//! Work that may be too long for a frame.

use std::thread::{self, JoinHandle};

use bevy::tasks::{AsyncComputeTaskPool, Task, block_on};

use super::wake::Wake;

/// Background work whose result is collected in a later frame. Replacing a job discards its result.
#[derive(Default)]
pub enum Job<T> {
    #[default]
    Idle,
    OnPool(Task<T>),
    OnOwnThread(JoinHandle<T>),
    Done(T),
}

impl<T: Send + 'static> Job<T> {
    /// For work that waits, on a dialog or a disk, and so must not hold up the pool.
    pub fn on_own_thread(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::OnOwnThread(thread::spawn(work))
    }

    /// Work on a small board is done at once, so that its result is in this frame's picture.
    pub fn inline_if_small(cells: usize, work: impl FnOnce() -> T + Send + 'static) -> Self {
        const FEW_CELLS: usize = 40_000;
        if cells <= FEW_CELLS {
            return Self::Done(work());
        }
        Self::OnPool(AsyncComputeTaskPool::get().spawn(async move { work() }))
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    /// Takes the result if it is ready. Until then, this asks `wake` for a frame in which to retry.
    pub fn take(&mut self, wake: &mut Wake) -> Option<T> {
        match std::mem::take(self) {
            Self::Idle => None,
            Self::Done(result) => Some(result),
            Self::OnPool(task) if task.is_finished() => Some(block_on(task)),
            // A thread that panicked has printed why, and leaves no result.
            Self::OnOwnThread(thread) if thread.is_finished() => thread.join().ok(),
            unfinished => {
                *self = unfinished;
                wake.poll();
                None
            }
        }
    }
}
