//! Reads a program's lines, and writes the referee's replies.

use std::{
    io::{BufRead, BufReader, PipeReader, Read},
    sync::Arc,
};

use super::{Replies, Throttle, error_reader::ErrorPipe};
use crate::rules::protocol::{Heard, Listener, SharedRecording};

pub struct Conversation {
    pub output: PipeReader,
    pub replies: Replies,
    pub error_pipe: ErrorPipe,
    pub listener: Box<dyn Listener>,
    pub recording: SharedRecording,
    pub throttle: Arc<Throttle>,
}

impl Conversation {
    /// Returns when the program's output closes, or it asks for something after the run's end.
    pub fn run(&mut self) {
        let is_watched = self.throttle.is_watched();
        let (mut output, mut bytes) = (BufReader::new(&self.output), Vec::new());
        let longest = self.listener.longest_line();
        while !self.throttle.is_closed() {
            let is_whole = read_line(&mut output, &mut bytes, longest);
            let text = String::from_utf8_lossy(&bytes);
            let mut recording = self.recording.lock();
            if !is_whole {
                recording.activity.note_unfinished_line(&text);
                break;
            }
            let steps_before = recording.step_count();
            let ignored_before = recording.report.ignored_lines;
            let heard = self.listener.listen(&text, &mut recording, &|| self.throttle.take_reset());
            let steps = recording.step_count();
            let has_ended = recording.report.ending.is_some();
            if matches!(heard, Heard::Reply(_)) {
                recording.activity.note_request(&text, steps);
            } else if recording.report.ignored_lines == ignored_before {
                recording.activity.note_drawing(&text);
            }
            drop(recording);

            // The reply to a move waits until the window is ready to show that move.
            if is_watched && steps > steps_before {
                self.error_pipe.start_step(steps);
                if !has_ended {
                    self.throttle.wait_for(steps);
                }
            }
            match heard {
                Heard::Reply(reply) => self.replies.send(&reply),
                Heard::TooLate => break,
                Heard::Nothing => {}
            }
        }
    }
}

/// Reads a line without its end or any CR. Returns false if there is no whole line left.
/// What is past `longest` bytes is dropped, so that an endless line takes no memory.
fn read_line(output: &mut impl BufRead, line: &mut Vec<u8>, longest: u64) -> bool {
    line.clear();
    let Ok(length) = output.by_ref().take(longest).read_until(b'\n', line) else {
        return false;
    };
    let is_whole = line.pop_if(|last| *last == b'\n').is_some();
    line.retain(|&byte| byte != b'\r');
    let is_cut = !is_whole && length as u64 == longest;
    if is_cut {
        // These extra words keep the line's start from passing for a request.
        line.extend(b" ... ...");
    }
    is_whole || (is_cut && output.skip_until(b'\n').is_ok())
}
