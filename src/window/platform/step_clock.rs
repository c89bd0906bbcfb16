//! The one clock for whatever steps by itself: mice, the bot, and perfect play.
//!
//! `Time<Fixed>` is left alone, as a zero timestep panics and a shortened one bursts. Instead the
//! screen in front adds each fixed tick to this clock, and takes the steps that have fallen due.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wake::Wake;
use crate::window::screen::{Dialog, Phase, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Waited>();
}

/// While `screen` is in front and its session gives an interval, sends `tick` after each interval.
pub fn add_ticker<Session: Resource, Tick: Message>(
    app: &mut App,
    screen: Screen,
    interval: fn(&Session) -> Option<Duration>,
    tick: fn() -> Tick,
) {
    let advance =
        move |mut clock: StepClock, session: Res<Session>, mut ticks: MessageWriter<Tick>| {
            let Some(interval) = interval(&session) else { return };
            clock.tick(interval);
            ticks.write_batch(clock.take_step(interval).then(tick));
        };
    let wake = move |mut clock: StepClock, session: Res<Session>| {
        if let Some(interval) = interval(&session) {
            clock.wake_for_next_step(interval);
        }
    };
    let is_in_front = || in_state(screen).and_then(in_state(Dialog::None));
    app.add_systems(FixedUpdate, advance.run_if(is_in_front()))
        .add_systems(Update, wake.in_set(Phase::View).run_if(is_in_front()));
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
