//! Runs one command of a build, within its limits.

use std::{thread, time::Duration};

use crate::arguments::CommandLine;
use crate::programs::{
    Fault,
    run::{ErrorReader, Process, RunContext, describe_exit},
};
use crate::rules::protocol::{ONLY_ITS_OWN_FOLDER, SharedRecording};

const LONGEST_BUILD: Duration = Duration::from_secs(120);
const CHECK_INTERVAL: Duration = Duration::from_millis(5);

pub enum Outcome {
    Succeeded,
    /// How it failed, as in "exited with status 1".
    Failed(String),
}

pub fn run_build_command(
    command: &CommandLine,
    context: RunContext,
    recording: &SharedRecording,
    should_continue: &dyn Fn() -> bool,
) -> Result<Outcome, Fault> {
    recording.lock().log.hide_folder(context.dir);
    // Both of the command's outputs go to the log. Our ends of its pipes are closed at once, so
    // that neither side waits for the other.
    let (errors, pipe) = ErrorReader::start(recording.clone())?;
    let mut process = Process::start(command, context, pipe.writer()?, pipe.writer()?)?;
    drop((pipe, process.take_input()));
    while process.exit_status().is_none()
        && process.limit_passed().is_none()
        && !process.clock.is_past(LONGEST_BUILD)
        && should_continue()
    {
        thread::sleep(CHECK_INTERVAL);
        process.sample();
    }
    let status = process.exit_status();
    process.kill();
    errors.finish();
    if let Some(limit) = process.limit_passed() {
        return Ok(Outcome::Failed(format!("passed the limit of {limit}")));
    }
    if status.is_some_and(|status| status.success()) {
        return Ok(Outcome::Succeeded);
    }
    process.check_for_fault()?;
    let log = &recording.lock().log;
    let why = match (status, log.first_build_error()) {
        (None, _) if !should_continue() => "was stopped".to_owned(),
        (None, _) => format!("took over {} s", LONGEST_BUILD.as_secs()),
        (Some(status), None) => describe_exit(status),
        (Some(_), Some(line)) => format!("failed: {line}"),
    };
    let is_confined = context.sandboxed.is_some_and(|(_, sandbox)| sandbox.is_confined());
    let was_denied = is_confined && log.tells_of_a_denial();
    Ok(Outcome::Failed(if was_denied { format!("{why}. {ONLY_ITS_OWN_FOLDER}") } else { why }))
}
