//! When the mice step. `Time<Fixed>` is left alone: each tick is added to the time they have
//! waited, and they take the steps that the delay allows.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Lab, Stage, Step};
use crate::window::{
    screen::{Dialog, Screen},
    wake::Wake,
};

/// The most that running may take out of one frame, and skipping or scrubbing, which are waited for.
const RUNNING_BUDGET: Duration = Duration::from_millis(2);
const SEEKING_BUDGET: Duration = Duration::from_millis(8);
/// Steps between looks at the clock.
const BATCH: usize = 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Spent>()
        .add_systems(First, |mut spent: ResMut<Spent>| spent.0 = Duration::ZERO)
        .add_systems(FixedUpdate, advance_mice.run_if(in_state(Screen::Maze).and_then(are_running)))
        .add_systems(
            Update,
            (seek, wake_for_next_step.run_if(are_running)).chain().in_set(Step::Run),
        );
}

#[derive(Resource, Default)]
struct Spent(Duration);

impl Spent {
    /// Advances while `wanted` says so and the frame's budget lasts; false if the budget ran out.
    fn on_steps(
        &mut self,
        stage: &mut Stage,
        budget: Duration,
        mut wanted: impl FnMut(&mut Stage) -> bool,
    ) -> bool {
        let mut last_look = Instant::now();
        for step in 1.. {
            if self.0 > budget {
                return false;
            }
            if stage.race().mice_have_stopped() || !wanted(stage) {
                break;
            }
            stage.advance();
            if step % BATCH == 0 {
                self.0 += std::mem::replace(&mut last_look, Instant::now()).elapsed();
            }
        }
        true
    }
}

fn are_running(lab: Res<Lab>, stage: Option<Res<Stage>>, dialog: Res<Dialog>) -> bool {
    let is_ready = |stage: Res<Stage>| {
        stage.heading_for.is_none() && !stage.race().mice_have_stopped() && !stage.awaits_player()
    };
    !lab.is_paused && *dialog == Dialog::None && stage.is_some_and(is_ready)
}

fn advance_mice(
    mut shared: ResMut<Stage>,
    lab: Res<Lab>,
    time: Res<Time<Fixed>>,
    mut spent: ResMut<Spent>,
) {
    let delay = lab.delay.duration();
    // Waiting is not a change that anything needs to be redrawn for.
    let stage = shared.bypass_change_detection();
    // A delay that was cut short owes one step, not all that would have fitted into the wait.
    stage.waited = stage.waited.min(delay) + time.delta();
    if stage.waited >= delay {
        spent.on_steps(stage, RUNNING_BUDGET, |stage| {
            stage.waited.checked_sub(delay).map(|left| stage.waited = left).is_some()
        });
        shared.set_changed();
    }
}

fn seek(mut stage: If<ResMut<Stage>>, mut spent: ResMut<Spent>, mut wake: ResMut<Wake>) {
    let Some(target) = stage.heading_for else { return };
    if target < stage.race().tick() {
        stage.rewind();
    }
    if spent.on_steps(&mut stage, SEEKING_BUDGET, |stage| stage.race().tick() < target) {
        (stage.heading_for, stage.waited) = (None, Duration::ZERO);
    }
    wake.now();
}

fn wake_for_next_step(
    stage: Res<Stage>,
    lab: Res<Lab>,
    time: Res<Time<Fixed>>,
    mut wake: ResMut<Wake>,
) {
    let ticks =
        lab.delay.duration().saturating_sub(stage.waited).div_duration_f32(time.timestep()).ceil();
    match ticks as u32 {
        0 | 1 => wake.now(),
        ticks => wake.after((time.timestep() * ticks).saturating_sub(time.overstep())),
    }
}
