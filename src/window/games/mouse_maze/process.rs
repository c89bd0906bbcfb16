//! Runs a user's program on a thread of its own.

use std::{
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::{ecs::system::ScheduleSystem, prelude::*, window::ExitSystems};

use crate::arguments::Program;
use crate::programs::Host;
use crate::rules::mouse_maze::TypedProgram;
use crate::rules::protocol::{Ending, Task};
use crate::window::screen::Screen;

/// The wait before a program starts, so that a dragged slider does not start a process every frame.
const START_DELAY: Duration = Duration::from_millis(120);

/// Runs `system` when the player leaves Mouse Maze or quits, so that no program is left running.
/// A program starts afresh when they come back.
pub fn on_leaving<M>(app: &mut App, system: impl IntoScheduleConfigs<ScheduleSystem, M> + Copy) {
    app.add_systems(OnExit(Screen::Maze), system)
        .add_systems(Last, system.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// One run of a program on a task, which is a mouse's maze or a search. Dropping it stops the
/// program.
pub struct ProgramRun<T> {
    pub host: Host,
    pub task: T,
    state: State,
}

enum State {
    Waiting { typed: TypedProgram, since: Instant },
    Running(JoinHandle<()>),
    Over,
}

impl<T: Task + Clone + Send + 'static> ProgramRun<T> {
    pub fn new(typed: TypedProgram, task: T) -> Self {
        let state = State::Waiting { typed, since: Instant::now() };
        Self { host: Host::default(), task, state }
    }

    /// Whether nothing more will be recorded.
    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    /// Starts the program once its delay has passed, and notices when it has ended.
    pub fn update_state(&mut self) {
        match &self.state {
            State::Waiting { typed, since } if since.elapsed() >= START_DELAY => {
                let (host, task, typed) = (self.host.clone(), self.task.clone(), typed.clone());
                let run = move || match Program::from_typed(&typed) {
                    Ok(program) => host.run(&program, &task, typed.limits, &|| {}),
                    Err(expected) => host.end(Ending::NotStarted(format!("it is not {expected}"))),
                };
                self.state = State::Running(thread::spawn(run));
            }
            State::Running(thread) if thread.is_finished() => self.state = State::Over,
            _ => {}
        }
    }

    /// Stops the program and waits for its thread, which deletes its temporary folder.
    pub fn finish(mut self) {
        self.host.stop();
        if let State::Running(thread) = std::mem::replace(&mut self.state, State::Over) {
            _ = thread.join();
        }
    }
}

impl<T> Drop for ProgramRun<T> {
    fn drop(&mut self) {
        self.host.stop();
    }
}
