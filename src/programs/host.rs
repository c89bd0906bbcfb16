//! Runs one program once: starts it, holds it to its limits, and records how it ended. A program is
//! *held* while the window keeps a reply back, so that it goes no faster than it is shown.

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
    Fault,
    build::{Setup, Submission, Workspace},
    run::{
        Conversation, ErrorReader, Process, Replies, RunContext, Sandbox, Throttle, describe_exit,
    },
};
use crate::arguments::{CommandLine, Program};
use crate::rules::protocol::{Ending, Limits, Listener, SharedRecording, Task};

const CHECK_INTERVAL: Duration = Duration::from_millis(10);
/// Checks can be rare while the program is held, as its clock stands still.
const HELD_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// After its run has ended, a program has this long to write its last output.
const LAST_OUTPUT_TIME: Duration = Duration::from_millis(250);
/// A wrong search has this long to finish, as all that it does helps to name its bug.
const FINISHING_TIME: Duration = Duration::from_secs(3);
/// The wait for a program's exit once its output has closed, or for its output once it has exited.
const CLOSING_TIME: Duration = Duration::from_secs(2);
const FIRST_EXIT_WAIT: Duration = Duration::from_micros(100);

/// A clone is the same run, so one thread can run it while another holds it back or stops it.
#[derive(Clone, Default)]
pub struct Host {
    pub recording: SharedRecording,
    throttle: Arc<Throttle>,
}

impl Host {
    /// Holds back the reply to any move that goes further than `step`.
    pub fn allow_up_to(&self, step: u64) {
        self.throttle.allow_up_to(step);
    }

    pub fn press_reset(&self) {
        self.throttle.press_reset();
    }

    /// Whether the program is waiting to be allowed further.
    pub fn is_held(&self) -> bool {
        self.throttle.is_held()
    }

    pub fn stop(&self) {
        self.throttle.stop();
    }

    /// Returns when the run has ended and its processes have gone. Until then, `on_check` is
    /// called many times a second.
    pub fn run(&self, program: &Program, task: &dyn Task, limits: Limits, on_check: &dyn Fn()) {
        let outcome = match program {
            Program::Command { line, dir } => {
                let dir = dir.as_deref().unwrap_or(Path::new("."));
                self.run_command(line, RunContext { dir, sandboxed: None }, task, limits, on_check)
            }
            Program::Folder(path) => self.run_folder(path, task, limits, on_check),
        };
        match outcome {
            Ok(()) => {}
            Err(_) if self.throttle.is_stopped() => self.end(Ending::Stopped),
            Err(fault) => self.end(Ending::NotStarted(fault.to_string())),
        }
    }

    fn run_folder(
        &self,
        path: &Path,
        task: &dyn Task,
        limits: Limits,
        on_check: &dyn Fn(),
    ) -> Result<(), Fault> {
        let should_continue = || {
            on_check();
            !self.throttle.is_stopped()
        };
        let sandbox = Sandbox::for_one(path)?;
        let workspace = Workspace::new(&Submission::at(path)?, &Setup::default(), task.method())?;
        let built = workspace.build(&sandbox, &self.recording, &should_continue)?;
        self.run_built(&built, &sandbox, task, limits, on_check)
    }

    /// Runs a program that has been built. After a fault, the recording is left without an ending.
    pub fn run_built(
        &self,
        built: &Workspace,
        sandbox: &Sandbox,
        task: &dyn Task,
        limits: Limits,
        on_check: &dyn Fn(),
    ) -> Result<(), Fault> {
        let context = built.context(sandbox);
        self.recording.lock().log.hide_folder(context.dir);
        self.recording.lock().is_confined = sandbox.is_confined();
        self.run_command(&built.instructions.run, context, task, limits, on_check)
    }

    pub fn end(&self, ending: Ending) {
        self.recording.lock().report.end(ending);
    }

    fn run_command(
        &self,
        line: &CommandLine,
        context: RunContext,
        task: &dyn Task,
        limits: Limits,
        on_check: &dyn Fn(),
    ) -> Result<(), Fault> {
        let (mut process, errors, conversation_end) =
            self.start(line, context, task.listener(limits))?;
        let ending = self.supervise(&mut process, &conversation_end, limits.time.0, on_check);
        self.throttle.close();
        drop(conversation_end);
        // The ending is recorded last, so that whoever sees it also sees the log that explains it.
        errors.finish();
        let report = &mut self.recording.lock().report;
        if let Some(limit) = process.limit_passed() {
            report.forfeit(Ending::OverLimit(limit.to_owned()));
        } else if report.ending.is_none() && report.first_arrival.is_none() {
            // A program that got nowhere may have been stopped by the machine, and not by a bug.
            process.check_for_fault()?;
        }
        report.end(ending);
        Ok(())
    }

    /// Starts the process, and a thread that talks to it. The receiver gets the conversation back
    /// when it is over.
    fn start(
        &self,
        line: &CommandLine,
        context: RunContext,
        listener: Box<dyn Listener>,
    ) -> Result<(Process, ErrorReader, Receiver<Conversation>), Fault> {
        let (errors, error_pipe) = ErrorReader::start(self.recording.clone())?;
        let (output, output_end) = io::pipe()?;
        let mut process = Process::start(line, context, output_end, error_pipe.writer()?)?;
        let mut conversation = Conversation {
            output,
            replies: process.take_input().map_or(Replies::Closed, Replies::new),
            error_pipe,
            listener,
            recording: self.recording.clone(),
            throttle: self.throttle.clone(),
        };
        let (finish, conversation_end) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            conversation.run();
            _ = finish.send(conversation);
        })?;
        Ok((process, errors, conversation_end))
    }

    /// Waits for the run's end, kills the program, and says what the end was.
    fn supervise(
        &self,
        process: &mut Process,
        conversation_end: &Receiver<Conversation>,
        time_limit: Duration,
        on_check: &dyn Fn(),
    ) -> Ending {
        // The finished conversation is kept until the kill, so that the program's pipes stay open.
        let (mut finished, mut exit_wait) = (None, FIRST_EXIT_WAIT);
        let (mut exit, mut ended_since, mut half_gone_since) = (None, None, None);
        let ending = loop {
            if finished.is_none() {
                let wait = if self.is_held() { HELD_CHECK_INTERVAL } else { CHECK_INTERVAL };
                finished = conversation_end.recv_timeout(wait).ok();
            } else {
                // The exit nearly always follows the end of the output at once.
                thread::sleep(exit_wait);
                exit_wait = (exit_wait * 2).min(CHECK_INTERVAL);
            }
            on_check();
            if self.is_held() {
                process.sample_while_held();
            } else {
                process.sample();
            }
            let now = process.clock.used();
            if self.recording.lock().activity.note_time(now) {
                process.clock.note_activity();
            }
            exit = exit.or_else(|| process.exit_status());
            if exit.is_some() {
                // Its children may be keeping the pipes open.
                process.kill();
            }
            // `since` is set by the first call, which starts the wait.
            let has_waited =
                |since: &mut Option<Duration>, wait| now >= *since.get_or_insert(now) + wait;
            // If only one of the exit and the end of the output has come, the other gets some time.
            let is_half_gone = exit.is_some() != finished.is_some();
            let is_gone = (exit.is_some() && finished.is_some())
                || (is_half_gone && has_waited(&mut half_gone_since, CLOSING_TIME));
            if let Some(limit) = process.limit_passed() {
                break Ending::OverLimit(limit.to_owned());
            } else if let Some(ending) = self.recording.lock().report.ending.clone() {
                let wait =
                    if ending == Ending::Mistake { FINISHING_TIME } else { LAST_OUTPUT_TIME };
                if finished.is_some() || has_waited(&mut ended_since, wait) {
                    break ending;
                }
            } else if self.throttle.is_stopped() {
                break Ending::Stopped;
            } else if is_gone {
                break match exit {
                    Some(status) if status.success() => Ending::Exited,
                    Some(status) => Ending::Died(describe_exit(status)),
                    None => Ending::Died("closed its output".to_owned()),
                };
            } else if process.clock.is_silent() {
                break Ending::Silent;
            } else if process.clock.is_past(time_limit) {
                break Ending::TimeLimit(time_limit);
            }
        };
        process.kill();
        ending
    }
}
