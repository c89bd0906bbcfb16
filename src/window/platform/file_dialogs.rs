//! The system's Open and Save dialogs, run off the frame and one at a time.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
    winit::WINIT_WINDOWS,
};

use super::{job::Job, wake::Wake};
use crate::{
    files,
    window::{notice::Notice, screen::Phase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Exports>().add_systems(Update, report_exports.in_set(Phase::Detail));
}

/// Files on their way to the disk. Each ends with a notice, unless it was cancelled.
#[derive(Resource, Default)]
pub struct Exports {
    jobs: Vec<Job<Option<Notice>>>,
    lock: DialogLock,
    /// Whether saving a file failed in this frame.
    pub has_failed: bool,
}

impl Exports {
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Whether a file is being written, and not just waiting for its dialog to close.
    pub fn is_writing(&self) -> bool {
        let open_dialogs = usize::from(self.lock.is_held());
        self.jobs.len() > open_dialogs
    }
}

/// Lets only one dialog be open at a time. The open dialog holds a clone of the `Arc`.
#[derive(Default)]
struct DialogLock(Arc<()>);

impl DialogLock {
    fn is_held(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    fn try_lock(&mut self) -> Option<Arc<()>> {
        (!self.is_held()).then(|| self.0.clone())
    }
}

#[derive(SystemParam)]
pub struct FileDialogs<'w> {
    exports: ResMut<'w, Exports>,
    _on_main_thread: NonSendMarker,
}

impl FileDialogs<'_> {
    /// A dialog to show on another thread, unless one is open already.
    pub fn prepare(&mut self) -> Option<FileDialog> {
        let _lock = self.exports.lock.try_lock()?;
        // Only Windows lets a dialog that has no parent fall behind the game.
        let dialog = WINIT_WINDOWS.with_borrow(|winit| match winit.windows.values().next() {
            Some(window) if cfg!(windows) => rfd::FileDialog::new().set_parent(&**window),
            _ => rfd::FileDialog::new(),
        });
        Some(FileDialog { dialog, _lock })
    }

    /// Asks where to save, suggesting `name`. Then writes what `contents` makes for that path.
    pub fn save(
        &mut self,
        name: &str,
        contents: impl FnOnce(&Path) -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.save_then(name, contents, |_| {});
    }

    /// Like [`Self::save`], but then calls `on_saved` with the path that was written.
    pub fn save_then(
        &mut self,
        name: &str,
        contents: impl FnOnce(&Path) -> io::Result<Vec<u8>> + Send + 'static,
        on_saved: impl FnOnce(&Path) + Send + 'static,
    ) {
        let Some(dialog) = self.prepare() else { return };
        let name = name.to_owned();
        self.exports.jobs.push(Job::on_own_thread(move || {
            let path = choose_destination(dialog, &name)?;
            let written = files::check_writable(&path)
                .and_then(|()| contents(&path))
                .and_then(|bytes| files::write_atomically(&path, &bytes));
            let shown = path.display();
            if let Err(error) = written {
                return Some(Notice::Warning(format!("Could not save {shown}: {error}")));
            }
            on_saved(&path);
            Some(Notice::Info(format!("Saved as {shown}")))
        }));
    }
}

pub struct FileDialog {
    dialog: rfd::FileDialog,
    _lock: Arc<()>,
}

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// The desktop has no file dialog to show.
    NoDialog,
}

impl FileDialog {
    /// Shows the dialog with `show`, and blocks until it closes.
    pub fn ask(self, show: impl FnOnce(rfd::FileDialog) -> Option<PathBuf>) -> Reply {
        // rfd answers alike for a cancelled dialog and for a desktop that has none, but no person
        // cancels this quickly.
        const TOO_QUICK: Duration = Duration::from_millis(400);
        let asked = Instant::now();
        match show(self.dialog) {
            Some(path) => Reply::Chosen(path),
            None if asked.elapsed() < TOO_QUICK => Reply::NoDialog,
            None => Reply::Cancelled,
        }
    }
}

/// Asks where to save. On a desktop with no dialog, it picks a new file in the working folder.
fn choose_destination(dialog: FileDialog, name: &str) -> Option<PathBuf> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    let reply = dialog.ask(|dialog| {
        let dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
        dialog.set_title("Save as").set_file_name(name).save_file()
    });
    match reply {
        Reply::Chosen(path) => Some(with_extension_if_none(&path, extension)),
        Reply::Cancelled => None,
        Reply::NoDialog => {
            Some(files::unused_name(&std::path::absolute(name).unwrap_or_else(|_| name.into())))
        }
    }
}

/// Adds `extension` to a bare name. The dialog has not asked about replacing a file of that longer
/// name, so an unused name is chosen.
fn with_extension_if_none(path: &Path, extension: &str) -> PathBuf {
    match path.extension() {
        Some(_) => path.to_owned(),
        None => files::unused_name(&path.with_extension(extension)),
    }
}

fn report_exports(
    mut exports: ResMut<Exports>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    let ended: Vec<_> = exports.jobs.iter_mut().filter_map(|job| job.take(&mut wake)?).collect();
    exports.has_failed = ended.iter().any(|notice| matches!(notice, Notice::Warning(_)));
    exports.jobs.retain(|job| !job.is_idle());
    notices.write_batch(ended);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_dialog_waits_for_the_first_to_close() {
        let mut lock = DialogLock::default();
        let first = lock.try_lock();
        assert!(first.is_some() && lock.try_lock().is_none());
        drop(first);
        assert!(lock.try_lock().is_some());
    }

    #[test]
    fn a_bare_name_gets_its_extension_without_replacing_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        std::fs::write(at("old.png"), "").unwrap();
        for (chosen, saved) in [("new", "new.png"), ("old", "old-2.png"), ("old.png", "old.png")] {
            assert_eq!(with_extension_if_none(&at(chosen), "png"), at(saved));
        }
    }
}
