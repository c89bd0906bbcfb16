//! Quitting by a key, the window's own button or a signal. Each waits for the files being saved.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{file_dialogs::Exports, stdout::print_message, wake};
use crate::{rules::wording::GOODBYE, window::notice::Notice};

/// What shells report for a program that Ctrl-C has stopped.
const EXIT_INTERRUPTED: u8 = 130;
const STILL_SAVING: &str = "Saving your file. The game quits when that is done.";

static WAS_SIGNALLED: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    // Bevy's own handler would not wake a sleeping loop. It is also installed before the window is
    // known to open, and would then swallow Ctrl-C in the terminal game.
    let wake_up = wake::waker(app.world());
    _ = ctrlc::set_handler(move || {
        WAS_SIGNALLED.store(true, Ordering::Relaxed);
        wake_up();
    });
    app.add_systems(PostUpdate, quit_once_saved);
}

/// This resource exists once the player has asked to quit. A failed save removes it again.
#[derive(Resource, PartialEq)]
pub enum Quitting {
    ByKey,
    ByClosing,
}

fn quit_once_saved(
    mut commands: Commands,
    mut closings: MessageReader<WindowCloseRequested>,
    quitting: Option<Res<Quitting>>,
    exports: Res<Exports>,
    mut notices: MessageWriter<Notice>,
    mut exit: MessageWriter<AppExit>,
) {
    let is_closed = closings.read().count() > 0;
    if is_closed {
        commands.insert_resource(Quitting::ByClosing);
    }
    if WAS_SIGNALLED.load(Ordering::Relaxed) && !exports.is_writing() {
        exit.write(AppExit::from_code(EXIT_INTERRUPTED));
    } else if exports.has_failed {
        commands.remove_resource::<Quitting>();
    } else if quitting.is_some() || is_closed {
        if !exports.is_empty() {
            notices.write(Notice::Info(STILL_SAVING.into()));
            return;
        }
        if quitting.is_some_and(|quitting| *quitting == Quitting::ByKey) {
            print_message(GOODBYE);
        }
        exit.write(AppExit::Success);
    }
}
