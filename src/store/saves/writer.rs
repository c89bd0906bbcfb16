//! Saves on a thread of its own, so that a slow disk never holds up a frame.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{SaveFolder, Stored};

/// Changes are gathered for this long, so that a dragged slider is one write and not hundreds.
const BATCH_TIME: Duration = Duration::from_millis(150);

/// Writes one file and adds any warnings to the list. Its error is a message for the player.
type SaveJob = Box<dyn FnOnce(&SaveFolder, &mut Vec<String>) -> Result<(), String> + Send>;
/// A job, and the name of the file that it writes.
type NamedJob = (&'static str, SaveJob);

/// Dropping it finishes every save it has been given.
pub struct Writer {
    sender: Option<Sender<NamedJob>>,
    warnings: Arc<Mutex<Vec<String>>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(folder: SaveFolder) -> Self {
        let (sender, receiver) = mpsc::channel();
        let warnings = Arc::<Mutex<Vec<String>>>::default();
        let shared_warnings = Arc::clone(&warnings);
        let thread = thread::spawn(move || run_jobs(&folder, &receiver, &shared_warnings));
        Self { sender: Some(sender), warnings, thread: Some(thread) }
    }

    pub fn save<T: Stored>(&self, contents: T) {
        let job: SaveJob = Box::new(|folder, warnings| {
            folder.save(contents, warnings).map_err(|error| {
                let path = folder.folder::<T>().display();
                format!("Nothing can be saved in {path}: {error}. You can play on.")
            })
        });
        if let Some(sender) = &self.sender {
            // Sending fails only if the thread has panicked, and then nothing can be done.
            let _ = sender.send((T::NAME, job));
        }
    }

    /// What the player should be told since this was last asked.
    pub fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut self.warnings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Waits for the saves already given. Any given later are ignored.
    pub fn finish(&mut self) {
        // Closing the channel ends the thread's loop.
        self.sender = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Runs jobs in batches until the channel closes. Only the first failure is reported, as a disk
/// that refuses one save will usually refuse them all.
fn run_jobs(folder: &SaveFolder, receiver: &Receiver<NamedJob>, warnings: &Mutex<Vec<String>>) {
    let mut has_reported_failure = false;
    while let Ok(first) = receiver.recv() {
        let deadline = Instant::now() + BATCH_TIME;
        let mut latest_by_file = HashMap::from([first]);
        while let Some(time_left) = deadline.checked_duration_since(Instant::now())
            && let Ok((name, job)) = receiver.recv_timeout(time_left)
        {
            latest_by_file.insert(name, job);
        }

        let mut new_warnings = Vec::new();
        for job in latest_by_file.into_values() {
            if let Err(failure) = job(folder, &mut new_warnings)
                && !has_reported_failure
            {
                has_reported_failure = true;
                new_warnings.push(failure);
            }
        }
        warnings.lock().unwrap_or_else(PoisonError::into_inner).append(&mut new_warnings);
    }
}
