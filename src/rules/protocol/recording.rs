//! A program's run as it was recorded, and a mouse that plays it back.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Annotations, Ending, LineKind, Log, Report, SearchReport, activity::Activity};
use crate::rules::{
    grid::Heading,
    maze::Maze,
    mouse::{Outcome, Walker},
    wording::{counted, shortened},
};

/// For a confined program that has failed on something that it was denied.
pub const ONLY_ITS_OWN_FOLDER: &str =
    "A program may use only its own folder and its temporary folder, and has no network";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    To(Heading),
    /// Carried back to the start by `ackReset`.
    Reset,
}

impl Step {
    pub(super) fn take(self, walker: &mut Walker, maze: &Maze) {
        match self {
            Self::To(heading) => walker.move_towards(heading),
            Self::Reset => walker.carry_to(maze.start()),
        }
    }
}

/// It grows while the program runs.
#[derive(Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub annotations: Annotations,
    pub log: Log,
    pub report: Report,
    /// Empty for a mouse.
    pub search: SearchReport,
    pub activity: Activity,
    pub is_confined: bool,
}

impl Recording {
    /// A mouse's steps, or a search's expansions.
    pub fn step_count(&self) -> u64 {
        (self.steps.len() + self.search.expansions.len()) as u64
    }

    /// A letter a step, as for any mouse, with a diagonal or a reset in brackets.
    pub fn path(&self) -> String {
        let pieces = self.steps.iter().map(|step| match step {
            Step::To(heading) => heading.letters(),
            Step::Reset => "(reset)",
        });
        pieces.collect()
    }

    pub fn log_now(&mut self, kind: LineKind, text: &str) {
        self.log.push(self.step_count(), kind, text);
    }

    /// For a line that is no request.
    pub(super) fn ignore(&mut self, text: &str) {
        self.report.ignored_lines += 1;
        self.activity.note_ignored_line();
        self.report.unanswered = Some(shortened(text, 100));
        self.log_now(LineKind::Ignored, text);
    }

    /// One plain line on how the run ended; `None` until it has.
    pub fn summary(&self) -> Option<String> {
        let ending = self.report.ending.as_ref()?;
        if let Some(mistake) = &self.search.mistake {
            return Some(mistake.text.clone());
        }
        let mut summary = self.clue().map_or(ending.to_string(), |clue| format!("{ending} {clue}"));
        if self.is_confined && !self.report.is_right() && self.log.tells_of_a_denial() {
            summary += &format!(" {ONLY_ITS_OWN_FOLDER}.");
        }
        Some(summary)
    }

    /// A sentence on what may have led to the ending.
    pub fn clue(&self) -> Option<String> {
        let report = &self.report;
        match report.ending.as_ref()? {
            Ending::Died(_) => {
                self.log.last_error().map(|line| format!("It said: {}", shortened(line, 200)))
            }
            Ending::TimeLimit(_) | Ending::MoveLimit(_)
                if report.crashes > report.steps.max(100) =>
            {
                Some(format!("It ran into a wall {} times.", report.crashes))
            }
            Ending::TimeLimit(_) | Ending::MoveLimit(_) if report.first_arrival.is_some() => {
                Some("It had reached the cheese, and did not stop.".to_owned())
            }
            Ending::TimeLimit(_) => (self.activity.going_nowhere(report.steps))
                .or_else(|| report.why_it_may_be_stuck())
                .or_else(|| Some(self.activity.last_doings())),
            Ending::Silent => Some(self.activity.last_words(report.why_it_may_be_stuck())),
            Ending::MoveLimit(_) => self.activity.going_nowhere(report.steps),
            Ending::Path if self.search.repeats > 0 => Some(format!(
                "It expanded cells again {}, which is allowed.",
                counted(self.search.repeats, "time")
            )),
            Ending::NoWay { is_true: false } => Some("There is one.".to_owned()),
            _ => None,
        }
    }
}

/// Written by the threads that listen to the program, and read by whatever shows it.
#[derive(Clone, Default)]
pub struct SharedRecording(Arc<Mutex<Recording>>);

impl SharedRecording {
    pub fn lock(&self) -> MutexGuard<'_, Recording> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A mouse that takes the recorded steps. Rewinding never runs the program again.
#[derive(Clone)]
pub struct Replay {
    recording: SharedRecording,
    walker: Walker,
    arrived_at: Option<u64>,
    outcome: Option<Outcome>,
    has_next_step: bool,
}

impl Replay {
    pub fn new(maze: &Maze, recording: SharedRecording) -> Self {
        let walker = Walker::at_start_of(maze);
        let mut replay =
            Self { recording, walker, arrived_at: None, outcome: None, has_next_step: false };
        replay.catch_up();
        replay
    }

    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// The step that first reached the cheese. The run may go on after it.
    pub fn arrived_at(&self) -> Option<u64> {
        self.arrived_at
    }

    /// `None` until the program has ended and its last step has been played.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the program had yet to choose its next step, when the recording was last looked at.
    pub fn is_waiting(&self) -> bool {
        self.outcome.is_none() && !self.has_next_step
    }

    /// Looks for what has been recorded since. Returns whether that changed anything.
    pub fn catch_up(&mut self) -> bool {
        let before = (self.arrived_at, self.outcome, self.has_next_step);
        let (recording, steps) = (self.recording.lock(), self.walker.steps());
        let arrival = recording.report.first_arrival;
        self.arrived_at = arrival.map(|arrival| arrival.tick).filter(|&tick| tick <= steps);
        self.has_next_step = steps < recording.step_count();
        self.outcome = if self.has_next_step { None } else { recording.report.outcome() };
        before != (self.arrived_at, self.outcome, self.has_next_step)
    }

    /// Returns false if there is no step to take.
    pub fn step(&mut self, maze: &Maze) -> bool {
        let next = self.recording.lock().steps.get(self.walker.steps() as usize).copied();
        if let Some(step) = next {
            step.take(&mut self.walker, maze);
        }
        self.catch_up();
        next.is_some()
    }
}
