//! One run of one program: its start, its time limit and its end.

use std::{
    io,
    path::Path,
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use super::{
    Program,
    command::CommandLine,
    conversation::Conversation,
    error_reader::ErrorReader,
    pace::Pace,
    process::{Process, describe_exit},
    replies::Replies,
    stopwatch::{Helpers, Stopwatch},
    submission::{Setup, Submission},
    workspace::Workspace,
};
use crate::rules::program::{Ending, Limits, Listener, SharedRecording, Task};

const CHECK_INTERVAL: Duration = Duration::from_millis(10);
/// Nothing can run out while the program is held back.
const HELD_CHECK_INTERVAL: Duration = Duration::from_secs(1);
/// After its run's end, a program has this long to say its last words.
const LAST_WORDS: Duration = Duration::from_millis(250);
/// The wait for a program's exit once its output has closed, or for its output once it has exited.
const CLOSING_TIME: Duration = Duration::from_secs(2);

/// A clone is the same run, so one thread can run it while another paces or stops it.
#[derive(Clone, Default)]
pub struct Host {
    pub recording: SharedRecording,
    pace: Arc<Pace>,
}

impl Host {
    /// Holds back the reply to any move that goes further than `step`.
    pub fn allow_up_to(&self, step: u64) {
        self.pace.allow_up_to(step);
    }

    pub fn press_reset(&self) {
        self.pace.press_reset();
    }

    /// Whether it waits to be allowed further.
    pub fn is_held(&self) -> bool {
        self.pace.is_held()
    }

    pub fn stop(&self) {
        self.pace.stop();
    }

    /// Returns when the run has ended and its processes have gone. Until then, `on_check` is
    /// called many times a second.
    pub fn run(&self, program: &Program, task: &dyn Task, limits: Limits, on_check: &dyn Fn()) {
        match program {
            Program::Command { line, dir } => {
                let dir = dir.as_deref().unwrap_or(Path::new("."));
                self.run_command(line, dir, task, limits, &|_| {}, on_check);
            }
            Program::Folder(folder) => {
                let goes_on = || {
                    on_check();
                    !self.pace.is_stopped()
                };
                let workspace =
                    Workspace::new(&Submission::Folder(folder.clone()), &Setup::default());
                match workspace.and_then(|workspace| workspace.build(&self.recording, &goes_on)) {
                    Ok(workspace) => self.run_built(&workspace, task, limits, on_check),
                    Err(_) if self.pace.is_stopped() => self.end(Ending::Stopped),
                    Err(why) => self.end(Ending::NotStarted(why.to_string())),
                }
            }
        }
    }

    pub(super) fn run_built(
        &self,
        built: &Workspace,
        task: &dyn Task,
        limits: Limits,
        on_check: &dyn Fn(),
    ) {
        if let Ok(folder) = built.path().canonicalize() {
            self.recording.lock().log.hide_folder(&folder);
        }
        self.run_command(&built.run, built.path(), task, limits, &Process::limit_memory, on_check);
    }

    pub fn end(&self, ending: Ending) {
        self.recording.lock().report.end(ending);
    }

    fn run_command(
        &self,
        line: &CommandLine,
        dir: &Path,
        task: &dyn Task,
        limits: Limits,
        on_start: &dyn Fn(&Process),
        on_check: &dyn Fn(),
    ) {
        let helpers = Helpers::default();
        let (process, errors, talking) =
            match self.start(line, dir, task.listener(limits), helpers.clone()) {
                Ok(started) => started,
                Err(error) => return self.end(Ending::NotStarted(error.to_string())),
            };
        on_start(&process);
        let stopwatch = Stopwatch::start(process.id(), helpers);
        let ending = self.supervise(process, stopwatch, &talking, limits.time.0, on_check);
        self.pace.stop();
        drop(talking);
        // The ending is told last, so that whoever sees it also sees the words that explain it.
        errors.finish();
        self.end(ending);
    }

    /// The receiver gets the conversation back when it is over.
    fn start(
        &self,
        line: &CommandLine,
        dir: &Path,
        listener: Box<dyn Listener>,
        helpers: Helpers,
    ) -> io::Result<(Process, ErrorReader, Receiver<Conversation>)> {
        let (errors, marker) = ErrorReader::start(self.recording.clone(), helpers.clone())?;
        let (output, output_end) = io::pipe()?;
        let mut process =
            Process::start(line, dir, output_end, marker.pipe()?).map_err(io::Error::other)?;
        let mut conversation = Conversation {
            output,
            replies: process.take_input().map_or(Replies::Closed, Replies::new),
            marker,
            listener,
            recording: self.recording.clone(),
            pace: self.pace.clone(),
        };
        let (finish, talking) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            helpers.add_this_thread();
            conversation.run();
            _ = finish.send(conversation);
        })?;
        Ok((process, errors, talking))
    }

    /// Waits for the run's end, and says what it was, unless the referee has said so first.
    fn supervise(
        &self,
        mut process: Process,
        mut stopwatch: Stopwatch,
        talking: &Receiver<Conversation>,
        time_limit: Duration,
        on_check: &dyn Fn(),
    ) -> Ending {
        // Its pipes stay open until the program is killed, which would else complain of them.
        let mut finished = None;
        let (mut exit, mut ended_at, mut closing_at) = (None, None, None);
        let ending = loop {
            if finished.is_none() {
                let wait = if self.pace.is_held() { HELD_CHECK_INTERVAL } else { CHECK_INTERVAL };
                finished = talking.recv_timeout(wait).ok();
            } else {
                thread::sleep(Duration::from_millis(1));
            }
            on_check();
            let is_talking = finished.is_none();
            let now = stopwatch.read(self.pace.time_held());
            self.recording.lock().activity.note_time(now);
            exit = exit.or_else(|| process.exit_status());
            if exit.is_some() {
                // Its children may be keeping the pipes open.
                process.kill();
            }
            let has_waited =
                |since: &mut Option<Duration>, wait| now >= *since.get_or_insert(now) + wait;
            let is_closed = match exit {
                Some(_) if !is_talking => true,
                None if is_talking => false,
                _ => has_waited(&mut closing_at, CLOSING_TIME),
            };
            if let Some(ending) = self.recording.lock().report.ending.clone() {
                if !is_talking || has_waited(&mut ended_at, LAST_WORDS) {
                    break ending;
                }
            } else if self.pace.is_stopped() {
                break Ending::Stopped;
            } else if is_closed {
                break match exit {
                    Some(status) if status.success() => Ending::Exited,
                    Some(status) => Ending::Died(describe_exit(status)),
                    None => Ending::Died("closed its output".to_owned()),
                };
            } else if now >= time_limit {
                break Ending::TimeLimit(time_limit);
            }
        };
        drop(process);
        ending
    }
}
