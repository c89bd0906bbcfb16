//! What the games need from the machine: a window, time, threads, files and sound.

pub mod calendar;
pub mod file_dialogs;
mod graphics;
mod icon;
pub mod job;
pub mod launch;
mod monitors;
pub mod quitting;
pub mod saving;
pub mod screenshot;
pub mod sound;
pub mod stdout;
pub mod step_clock;
pub mod wake;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        wake::plugin,
        step_clock::plugin,
        saving::plugin,
        file_dialogs::plugin,
        quitting::plugin,
        sound::plugin,
        icon::plugin,
        monitors::plugin,
    ));
}
