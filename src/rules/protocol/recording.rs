//! The record of a run of a user's program, and the sentences that explain how the run ended.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Annotations, Ending, LineKind, Log, Report, SearchReport, activity::Activity};
use crate::rules::{
    mouse::{Progress, RecordedRun, Step},
    wording::{counted, shortened},
};

/// The explanation given when a confined program fails on a file or a network that it was denied.
pub const ONLY_ITS_OWN_FOLDER: &str =
    "A program may use only its own folder and its temporary folder, and has no network";

const MAX_IGNORED_CHARACTERS: usize = 100;
const MAX_ERROR_CHARACTERS: usize = 200;
/// Crashes are blamed for a run that met a limit only if they outnumber both this and its steps.
const FEW_CRASHES: u64 = 100;

/// All that is known of a run. It grows while the program runs.
#[derive(Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    pub annotations: Annotations,
    pub log: Log,
    pub report: Report,
    /// What a search did. This stays empty for a mouse.
    pub search: SearchReport,
    pub activity: Activity,
    pub is_confined: bool,
}

impl Recording {
    /// A mouse's steps, or a search's expansions.
    pub fn step_count(&self) -> u64 {
        (self.steps.len() + self.search.expansions.len()) as u64
    }

    /// The mouse's path as a letter for each step, with a diagonal or a reset in brackets.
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

    /// Notes a line that is not a request, unless the run has ended.
    pub(super) fn ignore(&mut self, text: &str) {
        if self.report.ending.is_some() {
            return;
        }
        self.report.ignored_lines += 1;
        self.activity.note_ignored_line();
        self.report.last_ignored_line = Some(shortened(text, MAX_IGNORED_CHARACTERS));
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
        let Self { report, activity, .. } = self;
        let hit_many_walls = report.crashes > report.steps.max(FEW_CRASHES);
        match report.ending.as_ref()? {
            Ending::Died(_) => {
                let line = self.log.last_error()?;
                Some(format!("It said: {}", shortened(line, MAX_ERROR_CHARACTERS)))
            }
            Ending::TimeLimit(_) | Ending::MoveLimit(_) if hit_many_walls => {
                Some(format!("It ran into a wall {} times.", report.crashes))
            }
            Ending::TimeLimit(_) | Ending::MoveLimit(_) if report.first_arrival.is_some() => {
                Some("It had reached the cheese, and did not stop.".to_owned())
            }
            Ending::TimeLimit(_) => (activity.describe_no_progress(report.steps))
                .or_else(|| report.why_it_may_be_stuck())
                .or_else(|| Some(activity.describe_timeout())),
            Ending::Silent => Some(activity.describe_last_line(report.why_it_may_be_stuck())),
            Ending::MoveLimit(_) => activity.describe_no_progress(report.steps),
            Ending::Path if self.search.repeats > 0 => Some(format!(
                "It expanded cells again {}, which is allowed.",
                counted(self.search.repeats, "time")
            )),
            Ending::NoWay { is_true: false } => Some("There is one.".to_owned()),
            _ => None,
        }
    }
}

/// A recording that the threads listening to the program write, while others read it for display.
#[derive(Clone, Default)]
pub struct SharedRecording(Arc<Mutex<Recording>>);

impl SharedRecording {
    pub fn lock(&self) -> MutexGuard<'_, Recording> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl RecordedRun for SharedRecording {
    fn progress_after(&self, steps: u64) -> Progress {
        let recording = self.lock();
        let next_step = recording.steps.get(steps as usize).copied();
        let arrival = recording.report.first_arrival;
        Progress {
            next_step,
            arrived_at: arrival.map(|arrival| arrival.tick).filter(|&tick| tick <= steps),
            outcome: if next_step.is_some() { None } else { recording.report.outcome() },
        }
    }
}
