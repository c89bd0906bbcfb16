//! What a program was doing, so that a run which meets a limit can be told why.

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
    /// What it sent after that request, if that was not a line to be ignored.
    last_line: Option<LastLine>,
    step: u64,
    requests_since_step: u64,
    has_just_asked: bool,
    asked_at: Duration,
    now: Duration,
    new_blocks: u64,
    last_new_step: u64,
}

impl Activity {
    /// Notes a request that was answered, after which the program had taken `step` steps.
    pub fn note_request(&mut self, text: &str, step: u64) {
        text.clone_into(&mut self.last_request);
        self.requests_since_step = if step == self.step { self.requests_since_step + 1 } else { 0 };
        self.step = step;
        self.has_just_asked = true;
        self.last_line = None;
    }

    pub fn note_drawing(&mut self, text: &str) {
        self.last_line = Some(LastLine::Drawing(shortened(text, MAX_QUOTED)));
        self.has_just_asked = true;
    }

    /// For what the program had written after its last newline.
    pub fn note_unfinished_line(&mut self, text: &str) {
        if !text.is_empty() {
            self.last_line = Some(LastLine::Unfinished(shortened(text, MAX_QUOTED)));
        }
    }

    /// Notes the time that the program has used. Returns whether it has sent a request since the
    /// last call.
    pub fn note_time(&mut self, now: Duration) -> bool {
        self.now = now;
        if self.has_just_asked {
            self.asked_at = now;
        }
        std::mem::take(&mut self.has_just_asked)
    }

    /// A sentence that quotes the last line of a program that fell silent. `ignored` is such a
    /// sentence if that line was no request, or there was none.
    pub(super) fn last_words(&self, ignored: Option<String>) -> String {
        match (&self.last_line, ignored) {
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
        self.last_new_step = step;
    }

    /// A sentence, if a mouse that has taken `steps` was busy and getting nowhere.
    pub(super) fn going_nowhere(&self, steps: u64) -> Option<String> {
        // Backtracking may cross every known block twice, so only a longer walk counts as circling.
        if steps - self.last_new_step > FEWEST_STEPS_IN_CIRCLES.max(2 * self.new_blocks) {
            let step = self.last_new_step;
            Some(format!("It went round in circles, and reached no new block after step {step}."))
        } else if self.requests_since_step > MANY_REQUESTS && !self.is_silent() {
            Some(format!("It kept sending requests, but got no further than step {}.", self.step))
        } else {
            None
        }
    }

    fn is_silent(&self) -> bool {
        self.now.saturating_sub(self.asked_at) > self.now / 4
    }

    /// A sentence on a program that ran out of time after sending requests.
    pub(super) fn last_doings(&self) -> String {
        if self.is_silent() {
            self.last_words(None)
        } else {
            "It was still sending requests, so it may only be slow.".to_owned()
        }
    }
}
