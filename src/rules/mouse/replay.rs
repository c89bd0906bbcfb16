//! A mouse that takes the steps of a recording, which is how a user's program joins a race.

use std::sync::Arc;

use super::{Outcome, Walker};
use crate::rules::{grid::Heading, maze::Maze};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    To(Heading),
    /// The mouse was carried back to the start, as the program had agreed to a reset.
    Reset,
}

/// A recording that may still be growing.
pub trait RecordedRun: Send + Sync {
    fn progress_after(&self, steps: u64) -> Progress;
}

/// What a recording says about one point in its run.
#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub next_step: Option<Step>,
    /// The number of the step that first reached the cheese. The run may go on after it.
    pub arrived_at: Option<u64>,
    /// `None` until the run has ended and there is no next step.
    pub outcome: Option<Outcome>,
}

/// A position in a recording. A rewind starts from a copy of this, and never reruns the program.
#[derive(Clone)]
pub struct Replay {
    recording: Arc<dyn RecordedRun>,
    walker: Walker,
    /// What the recording said when it was last read.
    progress: Progress,
}

impl Replay {
    pub fn new(maze: &Maze, recording: impl RecordedRun + 'static) -> Self {
        let progress = recording.progress_after(0);
        Self { recording: Arc::new(recording), walker: Walker::at_start_of(maze), progress }
    }

    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    pub fn arrived_at(&self) -> Option<u64> {
        self.progress.arrived_at
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.progress.outcome
    }

    /// Whether the program has yet to choose its next step.
    pub fn is_waiting(&self) -> bool {
        self.progress.outcome.is_none() && self.progress.next_step.is_none()
    }

    /// Reads the recording again. Returns whether anything has changed.
    pub fn catch_up(&mut self) -> bool {
        let before = self.progress;
        self.progress = self.recording.progress_after(self.walker.steps());
        self.progress != before
    }

    /// Takes the next recorded step. Returns false if there is none yet.
    pub fn step(&mut self, maze: &Maze) -> bool {
        if self.progress.next_step.is_none() {
            self.catch_up();
        }
        match self.progress.next_step {
            Some(Step::To(heading)) => self.walker.move_towards(heading),
            Some(Step::Reset) => self.walker.carry_to(maze.start()),
            None => return false,
        }
        self.catch_up();
        true
    }
}
