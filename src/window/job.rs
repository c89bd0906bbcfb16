//! Work that may be too long for a frame.

use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};

/// Starting another piece of work drops the one before.
#[derive(Default)]
pub enum Job<T> {
    #[default]
    Idle,
    Running(Task<T>),
    Done(T),
}

impl<T: Send + 'static> Job<T> {
    pub fn in_background(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::Running(AsyncComputeTaskPool::get().spawn(async move { work() }))
    }

    /// Work on a small board is done at once, so that its result is in this frame's picture.
    pub fn over(cells: usize, work: impl FnOnce() -> T + Send + 'static) -> Self {
        const FEW_CELLS: usize = 40_000;
        if cells <= FEW_CELLS { Self::Done(work()) } else { Self::in_background(work) }
    }

    pub fn is_idle(&self) -> bool {
        matches!(self, Self::Idle)
    }

    /// The result, once.
    pub fn take(&mut self) -> Option<T> {
        match std::mem::take(self) {
            Self::Idle => None,
            Self::Done(result) => Some(result),
            Self::Running(mut task) => check_ready(&mut task).or_else(|| {
                *self = Self::Running(task);
                None
            }),
        }
    }
}
