//! Runs the program on a thread of its own, and keeps it just ahead of the mouse on the board.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    programs::{Host, Limits, Program},
    rules::{maze::Maze, program::Arena},
    window::{
        games::maze::{
            MazeSet,
            simulation::{SeekTarget, Simulation, SimulationBuilder},
            state::MazeConfig,
        },
        platform::wake::Wake,
        screen::Screen,
    },
};

/// A dragged slider makes a new maze every frame, which must not start a process every frame.
const SETTLING_TIME: Duration = Duration::from_millis(120);
/// The program may run this far ahead, so that a short delay never waits for it.
const LEAD_TIME: Duration = Duration::from_millis(60);
const MAX_STEPS_AHEAD: u64 = 100_000;
const POLL_INTERVAL: Duration = Duration::from_millis(12);

pub fn plugin(app: &mut App) {
    app.add_message::<ProgramCommand>()
        .add_systems(
            Update,
            (apply_program_commands, pace_program).chain().in_set(MazeSet::Program),
        )
        .add_systems(OnExit(Screen::Maze), stop_on_leaving)
        .add_systems(
            Last,
            end_program.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
        );
}

#[derive(Message, Debug, Clone, Copy)]
pub enum ProgramCommand {
    PressReset,
    Stop,
}

/// Dropping it stops the program.
pub struct ProgramRun {
    pub host: Host,
    pub arena: Arena,
    state: State,
}

enum State {
    Settling { program: Program, limits: Limits, since: Instant },
    Running(JoinHandle<()>),
    Over,
}

impl ProgramRun {
    pub fn new(program: Program, limits: Limits, maze: Arc<Maze>) -> Self {
        let state = State::Settling { program, limits, since: Instant::now() };
        Self { host: Host::default(), arena: Arena::new(maze), state }
    }

    /// Whether nothing more will be recorded.
    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    fn update_state(&mut self) {
        match &self.state {
            State::Settling { program, limits, since } if since.elapsed() >= SETTLING_TIME => {
                let (host, arena) = (self.host.clone(), self.arena.clone());
                let (program, limits) = (program.clone(), *limits);
                let run = move || host.run(&program, &arena, limits, &|| {});
                self.state = State::Running(thread::spawn(run));
            }
            State::Running(thread) if thread.is_finished() => self.state = State::Over,
            _ => {}
        }
    }
}

impl Drop for ProgramRun {
    fn drop(&mut self) {
        self.host.stop();
    }
}

fn apply_program_commands(
    mut commands: MessageReader<ProgramCommand>,
    simulation: If<Res<Simulation>>,
    mut wake: ResMut<Wake>,
) {
    for command in commands.read() {
        let Some(run) = &simulation.program else { continue };
        match command {
            ProgramCommand::PressReset => run.host.press_reset(),
            ProgramCommand::Stop => run.host.stop(),
        }
        wake.now();
    }
}

fn pace_program(
    mut simulation: If<ResMut<Simulation>>,
    config: Res<MazeConfig>,
    mut wake: ResMut<Wake>,
) {
    let unmarked = simulation.bypass_change_detection();
    let last_step = last_step_wanted(unmarked, &config);
    let Some(run) = unmarked.program.as_mut().filter(|_| !unmarked.is_outdated) else { return };
    run.host.allow_up_to(last_step);
    run.update_state();
    let has_caught_up = unmarked.timeline.catch_up_with_program();
    if !run.is_over() && (unmarked.timeline.race().awaits_program() || !run.host.is_held()) {
        wake.after(POLL_INTERVAL);
    }
    if has_caught_up {
        simulation.set_changed();
        wake.now();
    }
}

/// At a delay that the eye can follow, a move is answered as it is shown. So Reset is prompt.
fn last_step_wanted(simulation: &Simulation, config: &MazeConfig) -> u64 {
    let tick = simulation.race().tick();
    match simulation.seek_target {
        Some(SeekTarget::Tick(target)) => target,
        Some(SeekTarget::End) => tick + MAX_STEPS_AHEAD,
        None if config.is_paused => tick,
        None => {
            tick + (LEAD_TIME.div_duration_f32(config.delay.duration()) as u64).min(MAX_STEPS_AHEAD)
        }
    }
}

/// It starts afresh when the player comes back.
fn stop_on_leaving(mut simulation: If<ResMut<Simulation>>, mut builder: ResMut<SimulationBuilder>) {
    if simulation.program.take().is_some() {
        builder.run_again();
    }
}

/// Waits for the program's thread, which deletes its temporary folder.
fn end_program(mut simulation: If<ResMut<Simulation>>) {
    let Some(run) = &mut simulation.program else { return };
    run.host.stop();
    if let State::Running(thread) = std::mem::replace(&mut run.state, State::Over) {
        _ = thread.join();
    }
}
