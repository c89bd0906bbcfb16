//! Reads a program's lines, and writes the referee's replies.

use std::{
    io::{BufRead, BufReader, PipeReader, Read},
    sync::Arc,
};

use super::{error_reader::StepMarker, pace::Pace, replies::Replies};
use crate::rules::program::{Line, Referee, Request, SharedRecording};

/// The rest of a longer line is dropped, so that an endless one takes no memory.
const MAX_LINE_BYTES: u64 = 4096;

pub struct Conversation {
    pub output: PipeReader,
    pub replies: Replies,
    pub marker: StepMarker,
    pub referee: Referee,
    pub recording: SharedRecording,
    pub pace: Arc<Pace>,
}

impl Conversation {
    /// Returns when the program's output closes, or it asks for something after the run's end.
    pub fn run(&mut self) {
        let is_watched = self.pace.is_watched();
        let (mut output, mut bytes) = (BufReader::new(&self.output), Vec::new());
        while !self.pace.is_stopped() && read_line(&mut output, &mut bytes) {
            let text = String::from_utf8_lossy(&bytes);
            let line = Line::parse(&text);
            let is_request = matches!(line, Line::Request(_));
            if line == Line::Request(Request::WasReset) && self.pace.take_reset() {
                self.referee.press_reset();
            }
            let mut recording = self.recording.lock();
            let steps_before = recording.step_count();
            let reply = self.referee.hear(line, &text, &mut recording);
            let (steps, has_ended) = (recording.step_count(), recording.report.ending.is_some());
            drop(recording);

            if is_watched && steps > steps_before {
                self.marker.mark(steps);
                if !has_ended {
                    self.pace.wait_for(steps);
                }
            }
            match reply {
                Some(reply) => self.replies.send(&reply),
                None if is_request => break,
                None => {}
            }
        }
    }
}

/// Reads a line without its end or any CR. Returns false if there is no whole line left.
fn read_line(output: &mut impl BufRead, line: &mut Vec<u8>) -> bool {
    line.clear();
    let Ok(length) = output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', line) else {
        return false;
    };
    let is_whole = line.pop_if(|last| *last == b'\n').is_some();
    line.retain(|&byte| byte != b'\r');
    let is_cut = !is_whole && length as u64 == MAX_LINE_BYTES;
    if is_cut {
        // So that its start cannot pass for a request.
        line.extend(b" ... ...");
    }
    is_whole || (is_cut && output.skip_until(b'\n').is_ok())
}
