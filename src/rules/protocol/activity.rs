//! Tracks what a user's program was last doing, to explain why its run met a limit. A block is one
//! square of the maze's grid.

use std::time::Duration;

use crate::rules::wording::shortened;

/// A mouse that is only looking round sends far fewer requests than this between two steps.
const MANY_REQUESTS: u64 = 500;
pub(super) const MAX_QUOTED: usize = 60;
const FEWEST_STEPS_IN_CIRCLES: u64 = 20;

enum LastLine {
    Drawing(String),
    Unfinished(String),
}

#[derive(Default)]
pub struct Activity {
    last_request: String,
    /// What the program sent after that request, unless that line was ignored.
    last_line: Option<LastLine>,
    step_at_last_request: u64,
    requests_since_step: u64,
    /// Whether a request or a drawing has come since the last call of `note_time`.
    has_just_sent: bool,
    last_sent_at: Duration,
    now: Duration,
    new_blocks: u64,
    step_at_last_new_block: u64,
}

impl Activity {
    /// Notes a request that was answered, after which the program had taken `step` steps.
    pub fn note_request(&mut self, text: &str, step: u64) {
        text.clone_into(&mut self.last_request);
        let has_moved = step != std::mem::replace(&mut self.step_at_last_request, step);
        self.requests_since_step = if has_moved { 0 } else { self.requests_since_step + 1 };
        self.has_just_sent = true;
        self.last_line = None;
    }

    pub fn note_drawing(&mut self, text: &str) {
        self.last_line = Some(LastLine::Drawing(shortened(text, MAX_QUOTED)));
        self.has_just_sent = true;
    }

    /// Notes the text that the program wrote after its last newline.
    pub fn note_unfinished_line(&mut self, text: &str) {
        if !text.is_empty() {
            self.last_line = Some(LastLine::Unfinished(shortened(text, MAX_QUOTED)));
        }
    }

    /// Notes the time that the program has used. Returns whether it has sent a request or a drawing
    /// since the last call.
    pub fn note_time(&mut self, now: Duration) -> bool {
        self.now = now;
        if self.has_just_sent {
            self.last_sent_at = now;
        }
        std::mem::take(&mut self.has_just_sent)
    }

    /// A sentence that quotes the last line of a program that fell silent. `why_stuck` is the
    /// sentence to use if that line was not a request, or if the program sent nothing.
    pub(super) fn describe_last_line(&self, why_stuck: Option<String>) -> String {
        match (&self.last_line, why_stuck) {
            (Some(LastLine::Unfinished(line)), _) => {
                format!("Its last line, '{line}', has no newline at its end, so it gets no reply.")
            }
            (Some(LastLine::Drawing(line)), _) => {
                format!("Its last line, '{line}', only draws, so it gets no reply.")
            }
            (None, Some(sentence)) => sentence,
            (None, None) => {
                let request = shortened(self.last_request.trim(), MAX_QUOTED);
                format!("Its last request, '{request}', was answered, and then it sent no more.")
            }
        }
    }

    pub(super) fn note_ignored_line(&mut self) {
        self.last_line = None;
    }

    pub(super) fn note_new_block(&mut self, step: u64) {
        self.new_blocks += 1;
        self.step_at_last_new_block = step;
    }

    /// Returns `None` unless the mouse, which has taken `steps`, was circling or standing still.
    pub(super) fn describe_no_progress(&self, steps: u64) -> Option<String> {
        // Backtracking may cross every known block twice, so only a longer walk counts as circling.
        if steps - self.step_at_last_new_block > FEWEST_STEPS_IN_CIRCLES.max(2 * self.new_blocks) {
            let step = self.step_at_last_new_block;
            Some(format!("It went round in circles, and reached no new block after step {step}."))
        } else if self.requests_since_step > MANY_REQUESTS && !self.is_silent() {
            let step = self.step_at_last_request;
            Some(format!("It kept sending requests, but got no further than step {step}."))
        } else {
            None
        }
    }

    /// Whether the program has sent nothing for over a quarter of its time.
    fn is_silent(&self) -> bool {
        self.now.saturating_sub(self.last_sent_at) > self.now / 4
    }

    /// A sentence on a program that ran out of time after sending requests.
    pub(super) fn describe_timeout(&self) -> String {
        if self.is_silent() {
            self.describe_last_line(None)
        } else {
            "It was still sending requests, so it may only be slow.".to_owned()
        }
    }
}
