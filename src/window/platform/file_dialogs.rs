//! The system's Open and Save dialogs, run off the frame.

use std::{
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{job::Job, wake::Wake};
use crate::{
    store,
    window::{notice::Notice, screen::Phase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Exports>().add_systems(Update, report_exports.in_set(Phase::View));
}

/// Files on their way to the disk. Each ends with a notice, unless it was cancelled.
#[derive(Resource, Default)]
pub struct Exports(Vec<Job<Option<Notice>>>);

impl Exports {
    /// Asks where to put a file, then makes and writes it.
    pub fn save(
        &mut self,
        name: &'static str,
        contents: impl FnOnce() -> io::Result<Vec<u8>> + Send + 'static,
    ) {
        self.0.push(Job::on_own_thread(move || {
            let path = choose_destination(name)?;
            Some(match contents().and_then(|bytes| store::write_atomically(&path, &bytes)) {
                Ok(()) => Notice::Info(format!("Saved as {}", path.display())),
                Err(error) => {
                    Notice::Warning(format!("Could not save {}: {error}", path.display()))
                }
            })
        }));
    }
}

/// A desktop with no dialog gets a new file in the working folder.
fn choose_destination(name: &str) -> Option<PathBuf> {
    match ask(|dialog| dialog.set_title("Save as").set_file_name(name).save_file()) {
        Reply::Chosen(path) => Some(path),
        Reply::Cancelled => None,
        Reply::NoDialog => {
            Some(store::unused_name(&std::path::absolute(name).unwrap_or_else(|_| name.into())))
        }
    }
}

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

/// Blocks while the dialog is open.
pub fn ask(show: impl FnOnce(rfd::FileDialog) -> Option<PathBuf>) -> Reply {
    // rfd answers alike for a cancelled dialog and for a desktop that has none; no person is this quick.
    const TOO_QUICK: Duration = Duration::from_millis(400);
    let asked = Instant::now();
    match show(rfd::FileDialog::new()) {
        Some(path) => Reply::Chosen(path),
        None if asked.elapsed() < TOO_QUICK => Reply::NoDialog,
        None => Reply::Cancelled,
    }
}

fn report_exports(
    mut exports: ResMut<Exports>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for job in &mut exports.0 {
        notices.write_batch(job.take(&mut wake).flatten());
    }
    exports.0.retain(|job| !job.is_idle());
}
