//! Holds a run back to the step that the window shows, and stops it.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Throttle {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The move that takes this step is the last to be answered. `None` holds nothing back.
    last_step: Option<u64>,
    /// Whether the user has stopped the run.
    is_stopped: bool,
    /// Nothing more is to be answered, as the run was stopped or has ended.
    is_closed: bool,
    is_reset_pressed: bool,
    is_held: bool,
}

impl Throttle {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn allow_up_to(&self, step: u64) {
        if self.lock().last_step.replace(step) != Some(step) {
            self.changed.notify_all();
        }
    }

    /// Whether someone is watching, step by step.
    pub fn is_watched(&self) -> bool {
        self.lock().last_step.is_some()
    }

    pub fn stop(&self) {
        self.lock().is_stopped = true;
        self.close();
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.changed.notify_all();
    }

    pub fn is_closed(&self) -> bool {
        self.lock().is_closed
    }

    pub fn is_stopped(&self) -> bool {
        self.lock().is_stopped
    }

    pub fn press_reset(&self) {
        self.lock().is_reset_pressed = true;
    }

    pub fn take_reset(&self) -> bool {
        std::mem::take(&mut self.lock().is_reset_pressed)
    }

    /// Returns when `step` is allowed, or the run is closed.
    pub fn wait_for(&self, step: u64) {
        let must_wait =
            |state: &mut State| !state.is_closed && state.last_step.is_some_and(|last| last < step);
        let mut state = self.lock();
        state.is_held = true;
        state = self.changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        state.is_held = false;
    }

    pub fn is_held(&self) -> bool {
        self.lock().is_held
    }
}
