//! Runs a program on a thread of its own.

use std::{
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{
    arguments::Program,
    programs::Host,
    rules::{
        mouse_maze::TypedProgram,
        protocol::{Ending, Task},
    },
};

/// A dragged slider makes a new maze every frame, which must not start a process every frame.
const SETTLING_TIME: Duration = Duration::from_millis(120);

/// Dropping it stops the program.
pub struct ProgramRun<T> {
    pub host: Host,
    pub task: T,
    state: State,
}

enum State {
    Settling { typed: TypedProgram, since: Instant },
    Running(JoinHandle<()>),
    Over,
}

impl<T: Task + Clone + Send + 'static> ProgramRun<T> {
    pub fn new(typed: TypedProgram, task: T) -> Self {
        let state = State::Settling { typed, since: Instant::now() };
        Self { host: Host::default(), task, state }
    }

    /// Whether nothing more will be recorded.
    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    pub fn update_state(&mut self) {
        match &self.state {
            State::Settling { typed, since } if since.elapsed() >= SETTLING_TIME => {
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

    /// Waits for the program's thread, which deletes its temporary folder.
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
