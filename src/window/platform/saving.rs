//! Loads saves, hands what the player has changed to the writer's thread, and shows its reports.

use std::{
    io::{self, Write},
    sync::{Mutex, mpsc},
    time::SystemTime,
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wake::{self, Wake};
use crate::{
    rules::records::Records,
    saves::{Preferences, Report, SaveFolder, SaveState, Stored, Writer},
    window::{notice::Notice, prefs::Prefs, screen::Phase},
};

pub fn plugin(app: &mut App) {
    let saver = Saver::start(wake::waker(app.world()));
    app.insert_resource(saver);
    let world = app.world_mut();
    let prefs = load(world, Option::unwrap_or_default);
    let records = load(world, Option::unwrap_or_default);
    app.insert_resource(Prefs(prefs))
        .insert_resource(PlayerRecords(records))
        .add_systems(Update, show_reports.in_set(Phase::View))
        .add_systems(Last, save_prefs.run_if(resource_changed::<Prefs>))
        .add_systems(Last, save_records.run_if(resource_changed::<PlayerRecords>));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlayerRecords(pub Records);

#[derive(Resource)]
struct Saver {
    folder: SaveFolder,
    writer: Writer,
    reports: Mutex<mpsc::Receiver<Report>>,
}

impl Saver {
    fn start(wake_up: impl Fn() + Send + 'static) -> Self {
        let folder = SaveFolder::find();
        let (sender, reports) = mpsc::channel();
        let writer = Writer::start(folder.clone(), move |report| match report {
            // Data is given up for lost only once the window has closed, so no notice can be shown.
            Report::Lost(why) => {
                _ = writeln!(io::stderr(), "hot-trail: {why}");
            }
            report => {
                _ = sender.send(report);
                wake_up();
            }
        });
        Self { folder, writer, reports: Mutex::new(reports) }
    }
}

/// Remembers what was last loaded or saved, so that only changes are written.
#[derive(Resource)]
struct Tracked<T: Stored>(SaveState<T>);

/// Loads a save and returns what `start_from` makes of it. `start_from` gets `None` if the save is
/// missing or unusable. Nothing is written until the player changes the result, so an idle window
/// never saves over another window's work.
pub fn load<T: Stored>(world: &mut World, start_from: impl FnOnce(Option<T>) -> T) -> T {
    let mut warnings = Vec::new();
    let contents = start_from(world.resource::<Saver>().folder.load(&mut warnings));
    world.write_message_batch(warnings.into_iter().map(Notice::Warning));
    world.insert_resource(Tracked(SaveState::new(Some(contents.clone()))));
    contents
}

pub fn last_saved<T: Stored>(world: &World) -> Option<SystemTime> {
    world.resource::<Saver>().folder.last_saved::<T>()
}

/// Saves a `T` that came from [`load`].
#[derive(SystemParam)]
pub struct Autosave<'w, T: Stored> {
    saver: Res<'w, Saver>,
    tracked: ResMut<'w, Tracked<T>>,
}

impl<T: Stored> Autosave<'_, T> {
    pub fn save_if_changed(&mut self, contents: &T) {
        self.saver.writer.save_if_changed(&mut self.tracked.0, contents);
    }
}

fn save_prefs(mut autosave: Autosave<Preferences>, prefs: Res<Prefs>) {
    autosave.save_if_changed(&prefs);
}

fn save_records(mut autosave: Autosave<Records>, records: Res<PlayerRecords>) {
    autosave.save_if_changed(&records);
}

fn show_reports(saver: Res<Saver>, mut notices: MessageWriter<Notice>, mut wake: ResMut<Wake>) {
    let Ok(reports) = saver.reports.lock() else { return };
    for report in reports.try_iter() {
        notices.write(match report {
            Report::Warning(text) | Report::Lost(text) => Notice::Warning(text),
            Report::WorkingAgain => {
                Notice::Info("Saving works again, and nothing was lost.".into())
            }
        });
        wake.now();
    }
}
