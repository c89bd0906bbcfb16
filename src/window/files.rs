//! The system's Open and Save dialogs, run off the frame.

use std::{
    path::PathBuf,
    sync::{
        Mutex,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{screen::Frame, ui::Notice, wake::Wake};
use crate::store;

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Exports { sender, receiver: Mutex::new(receiver), pending: 0 })
        .add_systems(Update, report.in_set(Frame::Show));
}

#[derive(Resource)]
pub struct Exports {
    sender: Sender<Option<Notice>>,
    receiver: Mutex<Receiver<Option<Notice>>>,
    pending: usize,
}

impl Exports {
    /// Asks where to put a file, then makes and writes it.
    pub fn save(
        &mut self,
        name: &'static str,
        contents: impl FnOnce() -> std::io::Result<Vec<u8>> + Send + 'static,
    ) {
        let sender = self.sender.clone();
        self.pending += 1;
        thread::spawn(move || {
            let path =
                match ask(|dialog| dialog.set_title("Save as").set_file_name(name).save_file()) {
                    Reply::Chosen(path) => Some(path),
                    Reply::Cancelled => None,
                    Reply::NoDialog => Some(store::unused_name(
                        &std::path::absolute(name).unwrap_or_else(|_| name.into()),
                    )),
                };
            sender.send(path.map(|path| {
                match contents().and_then(|bytes| store::write_whole(&path, &bytes)) {
                    Ok(()) => Notice::News(format!("Saved as {}", path.display())),
                    Err(error) => {
                        Notice::Trouble(format!("Could not save {}: {error}", path.display()))
                    }
                }
            }))
        });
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

fn report(
    mut exports: ResMut<Exports>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    if exports.pending > 0 {
        wake.poll();
        let done: Vec<_> = exports
            .receiver
            .get_mut()
            .map(|receiver| receiver.try_iter().collect())
            .unwrap_or_default();
        exports.pending -= done.len();
        notices.write_batch(done.into_iter().flatten());
    }
}
