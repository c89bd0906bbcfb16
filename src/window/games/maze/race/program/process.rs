//! Runs a program on a thread of its own.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{
    programs::{Host, Program},
    rules::{
        maze::Maze,
        mouse_maze::TypedProgram,
        program::{Arena, Ending},
    },
};

/// A dragged slider makes a new maze every frame, which must not start a process every frame.
const SETTLING_TIME: Duration = Duration::from_millis(120);

/// Dropping it stops the program.
pub struct ProgramRun {
    pub host: Host,
    pub arena: Arena,
    state: State,
}

enum State {
    Settling { typed: TypedProgram, since: Instant },
    Running(JoinHandle<()>),
    Over,
}

impl ProgramRun {
    pub fn new(typed: TypedProgram, maze: Arc<Maze>) -> Self {
        let state = State::Settling { typed, since: Instant::now() };
        Self { host: Host::default(), arena: Arena::new(maze), state }
    }

    /// Whether nothing more will be recorded.
    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Over)
    }

    pub fn update_state(&mut self) {
        match &self.state {
            State::Settling { typed, since } if since.elapsed() >= SETTLING_TIME => {
                let (host, arena, typed) = (self.host.clone(), self.arena.clone(), typed.clone());
                let run = move || match Program::from_typed(&typed) {
                    Ok(program) => host.run(&program, &arena, typed.limits, &|| {}),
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

impl Drop for ProgramRun {
    fn drop(&mut self) {
        self.host.stop();
    }
}
