//! Times a program by the processor time that it uses, so that a busy machine changes nothing.

use std::time::Duration;

use super::usage::Usage;
use crate::rules::protocol::LONGEST_SILENCE;

/// A longer gap between two samples means that we were suspended, or kept waiting ourselves.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// Less processor time than this is only a runtime's housekeeping, and does not end a silence.
const LEAST_COMPUTING: Duration = Duration::from_millis(50);
const ASLEEP_FACTOR: u32 = 2;
const ASLEEP_EXTRA: Duration = Duration::from_secs(1);
const ELAPSED_FACTOR: u32 = 50;
const ELAPSED_EXTRA: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Clock {
    processor: Duration,
    /// The time in which the program was neither running nor ready to run.
    asleep: Duration,
    elapsed: Duration,
    /// What `processor` and `asleep` were when the program last computed or sent a request.
    processor_when_active: Duration,
    asleep_when_active: Duration,
}

impl Clock {
    /// `usage` was sampled `tick` after the sample before.
    pub fn advance(&mut self, tick: Duration, usage: &Usage) {
        let tick = tick.min(LONGEST_TICK);
        self.elapsed += tick;
        if usage.processor_time > self.processor {
            self.processor = usage.processor_time;
        } else if !usage.is_ready_to_run {
            self.asleep += tick;
        }
        if self.processor - self.processor_when_active >= LEAST_COMPUTING {
            self.note_activity();
        }
    }

    pub fn note_activity(&mut self) {
        self.processor_when_active = self.processor;
        self.asleep_when_active = self.asleep;
    }

    /// The time that the program has spent computing or asleep.
    pub fn used(&self) -> Duration {
        self.processor + self.asleep
    }

    pub fn is_silent(&self) -> bool {
        self.asleep - self.asleep_when_active >= LONGEST_SILENCE
    }

    /// The limit is on processor time. Two backstops end a program that sleeps, and one whose
    /// processes come and go too quickly to be counted.
    pub fn is_past(&self, limit: Duration) -> bool {
        self.processor >= limit
            || self.asleep >= ASLEEP_FACTOR * limit + ASLEEP_EXTRA
            || self.elapsed >= ELAPSED_FACTOR * limit + ELAPSED_EXTRA
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(4);

    /// The clock of a program that had `percent` of a processor for `seconds`.
    fn clock_after(seconds: u64, percent: f64, is_ready_to_run: bool) -> Clock {
        let mut clock = Clock::default();
        for tick in 1..=seconds * 40 {
            // The system counts in hundredths of a second.
            let hundredths = (tick as f64 / 40.0 * percent) as u64;
            let processor_time = Duration::from_millis(10 * hundredths);
            let usage = Usage { processor_time, is_ready_to_run, ..Usage::default() };
            clock.advance(Duration::from_millis(25), &usage);
        }
        clock
    }

    #[test]
    fn only_processor_time_counts_however_busy_the_machine_is() {
        assert!(clock_after(4, 100.0, true).is_past(LIMIT));
        for (seconds, percent) in [(3, 100.0), (30, 10.0), (200, 0.5)] {
            let clock = clock_after(seconds, percent, true);
            assert!(!clock.is_past(LIMIT) && !clock.is_silent(), "{percent}%");
        }
    }

    #[test]
    fn a_sleeping_program_is_silent_unless_it_sends_requests_or_computes() {
        assert!(!clock_after(4, 0.0, false).is_silent());
        assert!(!clock_after(8, 5.0, false).is_silent());
        let mut clock = clock_after(6, 0.2, false);
        assert!(clock.is_silent() && !clock.is_past(LIMIT));
        clock.note_activity();
        assert!(!clock.is_silent());
        assert!(clock_after(9, 0.0, false).is_past(LIMIT));
    }

    #[test]
    fn the_time_in_which_the_grader_is_suspended_does_not_count() {
        let mut clock = Clock::default();
        clock.advance(Duration::from_secs(3600), &Usage::default());
        assert!(!clock.is_silent() && !clock.is_past(LIMIT));
    }
}
