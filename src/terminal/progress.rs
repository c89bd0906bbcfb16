//! A line on standard error that shows that slow work is going on.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar};

/// Work shorter than this shows nothing.
const QUIET_TIME: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// A spinner that shows only on a terminal, and is erased on drop. Drop it before printing.
pub struct Progress {
    steps: Arc<AtomicU64>,
    /// The thread draws the spinner until the sender is dropped.
    spinner_thread: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(stage: &'static str) -> Self {
        let steps = Arc::new(AtomicU64::new(0));
        let mut spinner_thread = None;
        if io::stderr().is_terminal() {
            let (sender, end) = mpsc::channel();
            let steps = Arc::clone(&steps);
            let spawned = thread::Builder::new().spawn(move || draw_spinner(stage, &end, &steps));
            // If no thread can be had, the work goes on without a spinner.
            spinner_thread = spawned.ok().map(|thread| (sender, thread));
        }
        Self { steps, spinner_thread }
    }

    /// Shows `stage` while `work` runs.
    pub fn during<T>(stage: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::start(stage);
        work()
    }

    pub fn set_steps(&self, steps: u64) {
        self.steps.store(steps, Ordering::Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.spinner_thread.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Redraws the spinner until the sender of `end` is dropped.
fn draw_spinner(stage: &str, end: &Receiver<()>, steps: &AtomicU64) {
    let started = Instant::now();
    let mut spinner = None;
    while end.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if started.elapsed() >= QUIET_TIME {
            let count = match steps.load(Ordering::Relaxed) {
                0 => String::new(),
                steps => format!(", step {}", HumanCount(steps)),
            };
            let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!("{stage}{count} ({} s)", started.elapsed().as_secs()));
            spinner.tick();
        }
    }
    if let Some(spinner) = spinner {
        spinner.finish_and_clear();
    }
}
