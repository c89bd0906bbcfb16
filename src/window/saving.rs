//! Hands what has changed to the writer, and tells the player what it has to say.

use std::time::{Duration, SystemTime};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Prefs, ui::Notice, wake::Wake};
use crate::{
    rules::day::Day,
    store::saves::{self, Preferences, Stored, Writer},
};

/// By this long after a save, it has been written or has failed.
const SETTLED: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            save_prefs.run_if(resource_changed::<Prefs>),
            save_records.run_if(resource_changed::<Records>),
            report,
        )
            .chain(),
    );
}

#[derive(Resource, Deref, DerefMut)]
pub struct Records(pub saves::Records);

#[derive(Resource)]
pub struct Saver {
    writer: Writer,
    check_at: Duration,
}

impl Saver {
    pub fn new(home: saves::Home) -> Self {
        Self { writer: Writer::start(home), check_at: Duration::ZERO }
    }
}

pub fn today() -> Day {
    Day::of(SystemTime::now())
}

#[derive(SystemParam)]
pub struct Autosave<'w, 's, T: Stored> {
    saver: ResMut<'w, Saver>,
    time: Res<'w, Time<Real>>,
    last: Local<'s, Option<T>>,
}

impl<T: Stored> Autosave<'_, '_, T> {
    /// Saves `contents`, unless they are what was saved last.
    pub fn keep(&mut self, contents: &T) {
        if self.last.as_ref() != Some(contents) {
            *self.last = Some(contents.clone());
            self.saver.writer.save(contents.clone());
            self.saver.check_at = self.time.elapsed() + SETTLED;
        }
    }
}

fn save_prefs(mut save: Autosave<Preferences>, prefs: Res<Prefs>) {
    if !prefs.is_added() {
        save.keep(&prefs);
    }
}

fn save_records(mut save: Autosave<saves::Records>, records: Res<Records>) {
    if records.0 != saves::Records::default() {
        save.keep(&records);
    }
}

fn report(
    saver: Res<Saver>,
    time: Res<Time<Real>>,
    mut notices: MessageWriter<Notice>,
    mut wake: ResMut<Wake>,
) {
    for remark in saver.writer.remarks() {
        notices.write(Notice::Trouble(remark));
        wake.now();
    }
    if let Some(wait) = saver.check_at.checked_sub(time.elapsed()) {
        wake.after(wait);
    }
}
