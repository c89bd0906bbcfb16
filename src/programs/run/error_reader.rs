//! Logs a program's standard error, each line under the step at which it was written.
//!
//! Standard error and the requests come through separate pipes, so their order is lost. Before a
//! move is answered, a separator is therefore written into the pipe of standard error. Whatever
//! follows the separator came after the move.

use std::{
    io::{self, BufReader, PipeReader, PipeWriter, Read, Write},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crate::rules::protocol::{LineKind, SharedRecording};

const STEP_SEPARATOR: u8 = 0;
/// Java repeats the options that the sandbox gives it, which are none of the user's business.
const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS: -XX:-UsePerfData";
/// The rest of a longer line is dropped.
const MAX_LINE_BYTES: usize = 2048;
/// Only a child that has left its process group could keep the pipe open for so long.
const LONGEST_DRAIN: Duration = Duration::from_secs(2);

pub struct ErrorReader {
    /// Disconnects when the pipe has been read to its end.
    finished: Receiver<()>,
}

pub struct ErrorPipe {
    pipe: PipeWriter,
    steps: Sender<u64>,
}

impl ErrorPipe {
    pub fn start_step(&mut self, step: u64) {
        if self.steps.send(step).is_ok() {
            _ = self.pipe.write_all(&[STEP_SEPARATOR]);
        }
    }

    /// An end of the pipe for a process to write to.
    pub fn writer(&self) -> io::Result<PipeWriter> {
        self.pipe.try_clone()
    }
}

impl ErrorReader {
    pub fn start(recording: SharedRecording) -> io::Result<(Self, ErrorPipe)> {
        let (reader, pipe) = io::pipe()?;
        let (steps, step_numbers) = mpsc::channel();
        let (finish, finished) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            log_lines(reader, &step_numbers, &recording);
            drop::<Sender<()>>(finish);
        })?;
        Ok((Self { finished }, ErrorPipe { pipe, steps }))
    }

    /// Waits for the last lines. The process and the [`ErrorPipe`] must have been dropped.
    pub fn finish(self) {
        _ = self.finished.recv_timeout(LONGEST_DRAIN);
    }
}

fn log_lines(pipe: PipeReader, step_numbers: &Receiver<u64>, recording: &SharedRecording) {
    let (mut line, mut step) = (Vec::new(), 0);
    let log = |line: &[u8], step| {
        let text = String::from_utf8_lossy(line).replace('\t', "    ");
        if !text.starts_with(JAVA_NOTICE) {
            recording.lock().log.push(step, LineKind::StandardError, &text);
        }
    };
    for byte in BufReader::new(pipe).bytes().map_while(Result::ok) {
        match byte {
            STEP_SEPARATOR => step = step_numbers.try_recv().unwrap_or(step),
            b'\n' => log(&std::mem::take(&mut line), step),
            b'\r' => {}
            _ if line.len() < MAX_LINE_BYTES => line.push(byte),
            _ => {}
        }
    }
    if !line.is_empty() {
        log(&line, step);
    }
}
