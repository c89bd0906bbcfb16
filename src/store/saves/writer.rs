//! Saves on a thread of its own, so that a slow disk never holds up a frame.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{SaveFolder, Stored};

/// Changes are gathered for this long, so that a dragged slider is one write and not hundreds.
const GATHER: Duration = Duration::from_millis(150);

type Save = Box<dyn FnOnce(&SaveFolder, &mut Vec<String>) -> Result<(), String> + Send>;

/// Dropping it finishes every save it has been given.
pub struct Writer {
    saves: Option<Sender<(&'static str, Save)>>,
    remarks: Arc<Mutex<Vec<String>>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(home: SaveFolder) -> Self {
        let (saves, queue) = mpsc::channel::<(&'static str, Save)>();
        let remarks = Arc::<Mutex<Vec<String>>>::default();
        let outbox = Arc::clone(&remarks);
        let thread = thread::spawn(move || {
            let mut has_warned = false;
            while let Ok(first) = queue.recv() {
                let deadline = Instant::now() + GATHER;
                let more = std::iter::from_fn(|| {
                    queue.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
                });
                let latest: HashMap<_, _> = std::iter::once(first).chain(more).collect();
                let mut said = Vec::new();
                for save in latest.into_values() {
                    let warning = save(&home, &mut said).err();
                    said.extend(warning.filter(|_| !std::mem::replace(&mut has_warned, true)));
                }
                outbox.lock().unwrap_or_else(PoisonError::into_inner).append(&mut said);
            }
        });
        Self { saves: Some(saves), remarks, thread: Some(thread) }
    }

    pub fn save<T: Stored>(&self, contents: T) {
        let save: Save = Box::new(|home, remarks| {
            let warning = |error| {
                format!(
                    "Nothing can be saved in {}: {error}. You can play on.",
                    home.folder::<T>().display()
                )
            };
            home.save(contents, remarks).map_err(warning)
        });
        self.saves.as_ref().inspect(|saves| _ = saves.send((T::NAME, save)));
    }

    /// What the player should be told since this was last asked.
    pub fn remarks(&self) -> Vec<String> {
        std::mem::take(&mut self.remarks.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn finish(&mut self) {
        self.saves = None;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.finish();
    }
}
