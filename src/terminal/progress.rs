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

use crate::rules::{
    grid::Direction,
    maze::Maze,
    mouse::{Outcome, Run},
};

/// Work shorter than this shows nothing. A command has at most three such waits.
const QUIET_TIME: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// Shown only on a terminal, and erased on drop. Drop it before printing anything else.
pub struct Progress {
    steps: Arc<AtomicU64>,
    /// Takes the name of each stage to the thread that draws.
    drawer: Option<(Sender<&'static str>, JoinHandle<()>)>,
}

impl Progress {
    pub fn start(stage: &'static str) -> Self {
        let steps = Arc::new(AtomicU64::new(0));
        let mut drawer = None;
        if io::stderr().is_terminal() {
            let (sender, stages) = mpsc::channel();
            let steps = Arc::clone(&steps);
            let spawned = thread::Builder::new().spawn(move || draw(stage, &stages, &steps));
            drawer = spawned.ok().map(|thread| (sender, thread));
        }
        Self { steps, drawer }
    }

    /// Shows `stage` while `work` runs.
    pub fn during<T>(stage: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::start(stage);
        work()
    }

    pub fn set_stage(&self, stage: &'static str) {
        self.steps.store(0, Ordering::Relaxed);
        if let Some((sender, _)) = &self.drawer {
            let _ = sender.send(stage);
        }
    }

    /// Takes `run` to its end, showing the count of its steps.
    pub fn finish_run(
        &self,
        run: &mut Run,
        maze: &Maze,
        mut on_step: impl FnMut(Direction),
    ) -> Outcome {
        self.set_stage("Running the mouse");
        while let Some(step) = run.step(maze) {
            on_step(step);
            self.steps.store(run.steps(), Ordering::Relaxed);
        }
        run.finish(maze)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.drawer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// Runs until `stages` is closed.
fn draw(mut stage: &'static str, stages: &Receiver<&'static str>, steps: &AtomicU64) {
    let started = Instant::now();
    let mut spinner = None;
    loop {
        match stages.recv_timeout(REDRAW_INTERVAL) {
            Ok(next) => stage = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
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
