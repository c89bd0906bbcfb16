//! Plays the cues. With no audio device they are simply not heard.

use std::{collections::HashMap, time::Duration};

use bevy::{audio::Volume, prelude::*};

use super::{Cue, synth};
use crate::window::prefs::Prefs;

/// Longer than any sound. Without a device Bevy never ends one, so they are ended here.
const LIFETIME: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>().add_systems(PostUpdate, play.before(TransformSystems::Propagate));
}

#[derive(Resource)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Self(
            synth::every_sound()
                .into_iter()
                .map(|(cue, wav)| (cue, sources.add(AudioSource { bytes: wav.into() })))
                .collect(),
        )
    }
}

#[derive(Component)]
struct Since(Duration);

fn play(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    playing: Query<(Entity, &Since)>,
    sounds: Res<Sounds>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut last_heard: Local<HashMap<Cue, Duration>>,
) {
    let now = time.elapsed();
    playing
        .iter()
        .filter(|(_, since)| now > since.0 + LIFETIME)
        .for_each(|(entity, _)| commands.entity(entity).despawn());
    for &cue in cues.read().filter(|_| !prefs.muted) {
        // However fast things happen, a sound is not repeated sooner than this.
        let rest = Duration::from_millis(match cue {
            Cue::Patter => 130,
            Cue::Squeak | Cue::Sigh => 900,
            _ => 60,
        });
        let Some(source) = sounds
            .0
            .get(&cue)
            .filter(|_| last_heard.get(&cue).is_none_or(|&heard| now >= heard + rest))
        else {
            continue;
        };
        last_heard.insert(cue, now);
        // Never quite the same twice, so that it wears well.
        let spread = if matches!(cue, Cue::Step | Cue::Patter | Cue::Bump | Cue::Squeak) {
            0.12
        } else {
            0.01
        };
        let volume = Volume::Linear((f32::from(prefs.volume.min(100)) / 100.0).powi(2));
        let settings = PlaybackSettings::ONCE
            .with_volume(volume)
            .with_speed(1.0 + rand::random_range(-spread..spread));
        commands.spawn((AudioPlayer(source.clone()), settings, Since(now)));
    }
}
