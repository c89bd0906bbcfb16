//! Runs a user's program with no window.

use std::{cell::RefCell, sync::Arc, time::Duration};

use indicatif::{HumanCount, ProgressBar};

use super::{
    console::{print_line, print_warning},
    failure::Failure,
};
use crate::rules::{
    maze::Maze,
    protocol::{Arena, Ending, Limits, LineKind, Log, SharedRecording, Task},
    wording::counted,
};
use crate::{arguments::Program, programs::Host, terminal::Signals};

const MAX_ERROR_LINES_SHOWN: u64 = 5000;
const MAX_IGNORED_LINES_SHOWN: u64 = 5;
/// A shorter run shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// Runs a mouse to the end, and prints any advice on what it did.
pub fn record(
    program: &Program,
    maze: Arc<Maze>,
    limits: Limits,
) -> Result<SharedRecording, Failure> {
    let arena = Arena::new(maze);
    let recording = run(program, &arena, limits)?;
    recording.lock().report.advice(&arena).into_iter().for_each(print_warning);
    Ok(recording)
}

/// Runs `program` to the end, and passes its log on to standard error as it goes.
pub fn run(program: &Program, task: &dyn Task, limits: Limits) -> Result<SharedRecording, Failure> {
    // Ctrl-C is caught, so that it leaves no temporary folder behind.
    let signals = Signals::catch()?;
    let (host, cursor) = (Host::default(), RefCell::new(LogCursor::default()));
    // indicatif draws only when standard error is a terminal.
    let spinner = ProgressBar::new_spinner();
    let report_progress = || {
        let recording = host.recording.lock();
        let lines = cursor.borrow_mut().new_lines(&recording.log);
        let steps = recording.report.steps + recording.search.expansions.len() as u64;
        drop(recording);
        if !lines.is_empty() {
            spinner.suspend(|| lines.iter().for_each(print_line));
        }
        if spinner.elapsed() >= QUIET_TIME {
            let (steps, seconds) = (HumanCount(steps), spinner.elapsed().as_secs());
            spinner.set_message(format!("Running the program, step {steps} ({seconds} s)"));
        }
        if signals.is_interrupted() {
            host.stop();
        }
    };
    host.run(program, task, limits, &report_progress);
    report_progress();
    spinner.finish_and_clear();

    let report = host.recording.lock().report.clone();
    if let Some(Ending::NotStarted(why)) = &report.ending {
        return Err(Failure::Other(format!("the program could not start: {why}")));
    }
    if report.ending == Some(Ending::Stopped) {
        return Err(Failure::interrupted());
    }
    if report.ignored_lines > MAX_IGNORED_LINES_SHOWN {
        print_warning(format_args!("ignored {} in all", counted(report.ignored_lines, "line")));
    }
    Ok(host.recording)
}

/// How many lines of a growing log have been seen, in all and of each kind.
#[derive(Default)]
struct LogCursor {
    seen: u64,
    error_lines: u64,
    ignored_lines: u64,
}

impl LogCursor {
    fn new_lines(&mut self, log: &Log) -> Vec<String> {
        let mut shown = Vec::new();
        for line in log.since(self.seen) {
            let text = &line.text;
            if line.kind == LineKind::StandardError {
                if self.error_lines < MAX_ERROR_LINES_SHOWN {
                    shown.push(text.clone());
                } else if self.error_lines == MAX_ERROR_LINES_SHOWN {
                    shown.push("hot-trail: the rest of its standard error is not shown".to_owned());
                }
                self.error_lines += 1;
            } else if line.kind == LineKind::Ignored && self.ignored_lines < MAX_IGNORED_LINES_SHOWN
            {
                shown.push(format!("hot-trail: ignored a line that is not a request: '{text}'"));
                self.ignored_lines += 1;
            }
        }
        self.seen = log.count();
        shown
    }
}
