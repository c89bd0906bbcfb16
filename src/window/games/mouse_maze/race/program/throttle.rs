//! Keeps a user's program just ahead of its mouse on the board, and ends it when the player leaves.

use std::time::Duration;

use crate::window::games::mouse_maze::{prelude::*, process, race::run::RaceRun};

/// The program may run this far ahead, so that a short delay never waits for it.
const LEAD_TIME: Duration = Duration::from_millis(60);
const MAX_STEPS_AHEAD: u64 = 100_000;
const POLL_INTERVAL: Duration = Duration::from_millis(12);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, throttle_program.in_set(MazeSet::Program));
    process::on_leaving(app, end_program);
}

pub fn throttle_program(
    mut commands: MessageReader<MazeCommand>,
    mut run: If<ResMut<RaceRun>>,
    session: Res<MazeSession>,
    playback: Res<Playback>,
    mut wake: ResMut<Wake>,
) {
    let is_current = run.is_current(&session);
    let RaceRun { program: Some(program), timeline, .. } = run.bypass_change_detection() else {
        return;
    };
    if commands.read().any(|command| matches!(command, MazeCommand::ResetProgram)) {
        program.host.press_reset();
    }
    if !is_current {
        return program.host.stop();
    }
    if session.is_program_stopped() {
        program.host.stop();
    }
    // At a delay that the eye can follow the lead is under a step, so Reset takes effect at once.
    let lead_steps = LEAD_TIME.div_duration_f32(session.delay.duration());
    let tick = timeline.race().tick();
    program.host.allow_up_to(match playback.target {
        Some(SeekTarget::Tick(target)) => target,
        Some(SeekTarget::End) => tick + MAX_STEPS_AHEAD,
        None if playback.is_paused => tick,
        None => tick + (lead_steps as u64).min(MAX_STEPS_AHEAD),
    });
    program.update_state();
    let has_caught_up = timeline.catch_up_with_program();
    let is_busy = timeline.race().awaits_program() || !program.host.is_held();
    if !program.is_over() && (is_busy || session.is_program_stopped()) {
        wake.after(POLL_INTERVAL);
    }
    if has_caught_up {
        run.set_changed();
        wake.now();
    }
}

fn end_program(mut run: If<ResMut<RaceRun>>) {
    if let Some(program) = run.program.take() {
        program.finish();
    }
}
