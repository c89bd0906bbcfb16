//! How the threads of a run are held back, stopped and timed.

use std::{
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

#[derive(Default)]
pub struct Pace {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The move that takes this step is the last to be answered. `None` holds nothing back.
    last_step: Option<u64>,
    is_stopped: bool,
    is_reset_pressed: bool,
    held_since: Option<Instant>,
    held_before: Duration,
}

impl Pace {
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
        self.changed.notify_all();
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

    /// Returns when `step` is allowed, or the run is stopped.
    pub fn wait_for(&self, step: u64) {
        let must_wait = |state: &mut State| {
            !state.is_stopped && state.last_step.is_some_and(|last| last < step)
        };
        let mut state = self.lock();
        if must_wait(&mut state) {
            let since = *state.held_since.insert(Instant::now());
            state =
                self.changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
            state.held_since = None;
            state.held_before += since.elapsed();
        }
    }

    pub fn is_held(&self) -> bool {
        self.lock().held_since.is_some()
    }

    /// All the time that has been spent in [`Self::wait_for`].
    pub fn time_held(&self) -> Duration {
        let state = self.lock();
        state.held_before + state.held_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}
