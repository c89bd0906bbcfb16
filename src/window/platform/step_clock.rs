//! The one clock for whatever steps by itself: mice, the bot, and perfect play.
//!
//! `Time<Fixed>` is left alone, as a zero timestep panics and a shortened one bursts. Instead the
//! screen in front adds each fixed tick to this clock, and takes the steps that have fallen due.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wake::Wake;

pub fn plugin(app: &mut App) {
    app.init_resource::<Waited>();
}

/// The time since the last step.
#[derive(Resource, Default)]
struct Waited(Duration);

#[derive(SystemParam)]
pub struct StepClock<'w> {
    waited: ResMut<'w, Waited>,
    time: Res<'w, Time<Fixed>>,
    wake: ResMut<'w, Wake>,
}

impl StepClock<'_> {
    /// Counts one run of `FixedUpdate`.
    pub fn tick(&mut self, interval: Duration) {
        // An interval that was cut short owes one step, not all that would have fitted the wait.
        self.waited.0 = self.waited.0.min(interval) + self.time.delta();
    }

    pub fn is_step_due(&self, interval: Duration) -> bool {
        self.waited.0 >= interval
    }

    /// Whether a step is due, in which case it counts as taken.
    pub fn take_step(&mut self, interval: Duration) -> bool {
        let is_due = self.is_step_due(interval);
        if is_due {
            self.waited.0 -= interval;
        }
        is_due
    }

    pub fn restart(&mut self) {
        self.waited.0 = Duration::ZERO;
    }

    /// Fixed time does not wake a sleeping loop, so this must be called in each `Update`.
    pub fn wake_for_next_step(&mut self, interval: Duration) {
        let timestep = self.time.timestep();
        let ticks = interval.saturating_sub(self.waited.0).div_duration_f32(timestep).ceil() as u32;
        if ticks <= 1 {
            self.wake.now();
        } else {
            self.wake.after((timestep * ticks).saturating_sub(self.time.overstep()));
        }
    }
}
