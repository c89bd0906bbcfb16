//! Saves on a thread of its own, so that a slow disk never holds up a frame. A save that fails is
//! kept, and tried again until it works or the writer is finished.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvError, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{SaveFolder, Stored};

/// Changes are gathered for this long, so that a dragged slider is one write and not hundreds.
const BATCH_TIME: Duration = Duration::from_millis(150);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Writes one file and adds any warnings to the list. Its error says where and why it failed.
type SaveJob = Box<dyn Fn(&SaveFolder, &mut Vec<String>) -> Result<(), String> + Send>;
/// The name of a file, and the job that writes it.
type NamedJob = (&'static str, SaveJob);
type JobsByFile = HashMap<&'static str, SaveJob>;

/// Something to tell the player.
#[derive(Debug, PartialEq, Eq)]
pub enum Report {
    Warning(String),
    WorkingAgain,
    /// The last try, as the game quits, has failed too.
    Lost(String),
}

/// What one window remembers of one file, in order to tell what the player has changed.
pub struct SaveState<T> {
    /// What was loaded, or last given to the writer.
    latest: Option<T>,
    /// What was loaded, or last written. The saving thread updates it, and merges against it.
    written: Arc<Mutex<Option<T>>>,
}

impl<T: Clone> SaveState<T> {
    /// Nothing is saved until something differs from `loaded`.
    pub fn new(loaded: Option<T>) -> Self {
        Self { written: Arc::new(Mutex::new(loaded.clone())), latest: loaded }
    }
}

/// The handle of the saving thread. Dropping it waits for every save that is queued.
pub struct Writer {
    sender: Option<Sender<NamedJob>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` is called on the writer's thread.
    pub fn start(folder: SaveFolder, report: impl Fn(Report) + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let thread = thread::spawn(move || run_jobs(&folder, &receiver, report));
        Self { sender: Some(sender), thread: Some(thread) }
    }

    pub fn save_if_changed<T: Stored>(&self, state: &mut SaveState<T>, contents: &T) {
        if state.latest.as_ref() == Some(contents) {
            return;
        }
        state.latest = Some(contents.clone());
        let (contents, written) = (contents.clone(), Arc::clone(&state.written));
        let job: SaveJob = Box::new(move |folder, warnings| {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            folder
                .save(&contents, written.as_ref(), warnings)
                .map_err(|error| format!("{}: {error}", folder.folder_of::<T>().display()))?;
            *written = Some(contents.clone());
            Ok(())
        });
        if let Some(sender) = &self.sender {
            // Sending fails only if the thread has panicked, and then nothing can be done.
            _ = sender.send((T::NAME, job));
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        // Closing the channel ends the thread's loop.
        self.sender = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// Writes batches of saves until the channel closes. A run of failures gets one warning, as a disk
/// that refuses one save usually refuses them all.
fn run_jobs(folder: &SaveFolder, receiver: &Receiver<NamedJob>, report: impl Fn(Report)) {
    let mut unsaved = HashMap::new();
    let mut was_failing = false;
    loop {
        let is_last_try = gather_jobs(receiver, &mut unsaved).is_err();
        let mut warnings = Vec::new();
        let mut failure = None;
        // Run every job, and keep only those that failed.
        unsaved.retain(|_, job| {
            let Err(why) = job(folder, &mut warnings) else { return false };
            failure = Some(why);
            true
        });
        warnings.into_iter().map(Report::Warning).for_each(&report);
        match &failure {
            Some(why) if is_last_try => {
                report(Report::Lost(format!("the latest changes could not be saved in {why}")));
            }
            Some(why) if !was_failing => report(Report::Warning(format!(
                "Nothing can be saved in {why}. Play on: it will be saved as soon as it can be."
            ))),
            None if was_failing => report(Report::WorkingAgain),
            _ => {}
        }
        was_failing = failure.is_some();
        if is_last_try {
            return;
        }
    }
}

/// Waits until it is time to write, keeping each file's latest job. Fails once the channel closes.
fn gather_jobs(receiver: &Receiver<NamedJob>, jobs: &mut JobsByFile) -> Result<(), RecvError> {
    let mut wait = RETRY_INTERVAL;
    if jobs.is_empty() {
        jobs.extend([receiver.recv()?]);
        wait = BATCH_TIME;
    }
    let deadline = Instant::now() + wait;
    loop {
        match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(job) => jobs.extend([job]),
            Err(RecvTimeoutError::Timeout) => return Ok(()),
            Err(RecvTimeoutError::Disconnected) => return Err(RecvError),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{rules::records::Records, saves::Preferences};

    fn writer_in(home: &SaveFolder) -> (Writer, mpsc::Receiver<Report>) {
        let (sender, reports) = mpsc::channel();
        (Writer::start(home.clone(), move |report| sender.send(report).unwrap()), reports)
    }

    fn one_star() -> Records {
        Records { stars: [("1".to_owned(), 1)].into(), ..Records::default() }
    }

    #[test]
    fn a_disk_that_takes_nothing_gets_one_warning() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let (writer, reports) = writer_in(&SaveFolder::at(not_a_folder.path()));
        writer.save_if_changed(&mut SaveState::new(None), &Records::default());
        writer.save_if_changed(&mut SaveState::new(None), &Preferences::default());
        assert!(matches!(reports.recv(), Ok(Report::Warning(_))));
        drop(writer);
        assert!(matches!(reports.iter().collect::<Vec<_>>()[..], [Report::Lost(_)]));
    }

    #[test]
    fn a_failed_save_is_tried_again_by_itself_and_on_quitting() {
        for quits_at_once in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let blocked = folder.path().join("saves");
            fs::write(&blocked, "").unwrap();
            let home = SaveFolder::at(&blocked);
            let (writer, reports) = writer_in(&home);
            writer.save_if_changed(&mut SaveState::new(None), &one_star());
            assert!(matches!(reports.recv(), Ok(Report::Warning(_))));
            fs::remove_file(&blocked).unwrap();
            if quits_at_once {
                drop(writer);
            }
            assert_eq!(reports.recv(), Ok(Report::WorkingAgain));
            assert_eq!(home.load(&mut Vec::new()), Some(one_star()));
        }
    }
}
