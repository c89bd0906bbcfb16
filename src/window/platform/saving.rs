//! Loads saves, hands changes to the writer's thread, and passes its warnings on.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::wake::Wake;
use crate::{
    rules::records::Records,
    store::saves::{SaveFolder, Stored, Writer},
    window::{notice::Notice, prefs::Prefs},
};

/// By this long after a save, it has been written or has failed.
const SAVE_TAKES: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let folder = SaveFolder::find();
    let writer = Writer::start(folder.clone());
    app.insert_resource(Saver { folder, writer, check_at: Duration::ZERO });
    let world = app.world_mut();
    let (prefs, records) = (load(world).unwrap_or_default(), load(world).unwrap_or_default());
    app.insert_resource(Prefs(prefs)).insert_resource(PlayerRecords(records)).add_systems(
        PostUpdate,
        (
            save_prefs.run_if(resource_changed::<Prefs>),
            save_records.run_if(resource_changed::<PlayerRecords>),
            report_warnings,
        )
            .chain(),
    );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct PlayerRecords(pub Records);

#[derive(Resource)]
struct Saver {
    folder: SaveFolder,
    writer: Writer,
    /// When to wake and see how the last save went.
    check_at: Duration,
}

/// What is saved, if anything usable is. The player is told of a file that is not.
pub fn load<T: Stored>(world: &mut World) -> Option<T> {
    let mut warnings = Vec::new();
    let loaded = world.resource::<Saver>().folder.load(&mut warnings);
    world.write_message_batch(warnings.into_iter().map(Notice::Warning));
    loaded
}

#[derive(SystemParam)]
pub struct Autosave<'w, 's, T: Stored> {
    saver: ResMut<'w, Saver>,
    time: Res<'w, Time<Real>>,
    last: Local<'s, Option<T>>,
}

impl<T: Stored> Autosave<'_, '_, T> {
    pub fn save_if_changed(&mut self, contents: &T) {
        if self.last.as_ref() != Some(contents) {
            *self.last = Some(contents.clone());
            self.saver.writer.save(contents.clone());
            self.saver.check_at = self.time.elapsed() + SAVE_TAKES;
        }
    }
}

fn save_prefs(mut autosave: Autosave<crate::store::saves::Preferences>, prefs: Res<Prefs>) {
    if !prefs.is_added() {
        autosave.save_if_changed(&prefs);
    }
}

fn save_records(mut autosave: Autosave<Records>, records: Res<PlayerRecords>) {
    if records.0 != Records::default() {
        autosave.save_if_changed(&records);
    }
}

fn report_warnings(
    saver: Res<Saver>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for warning in saver.writer.take_warnings() {
        notices.write(Notice::Warning(warning));
        wake.now();
    }
    if let Some(wait) = saver.check_at.checked_sub(time.elapsed()) {
        wake.after(wait);
    }
}
