//! Plays the cues. The audio device is opened for a sound and let go after a silence, so that an
//! idle game runs no mixer, and sound comes back after headphones are unplugged.

use std::{
    collections::HashMap,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use super::{Cue, synth};
use crate::window::prefs::Prefs;

/// The device is closed this long after the last request, by when any sound has ended.
const SILENCE_BEFORE_CLOSING: Duration = Duration::from_secs(4);
const SAMPLE_RATE: NonZero<u32> = NonZero::new(synth::SAMPLE_RATE).unwrap();

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // Opening a device can take longer than a frame.
    thread::spawn(move || play_requests(&receiver));
    app.insert_resource(Speaker(sender)).add_systems(PostUpdate, request_sounds);
}

#[derive(Resource)]
struct Speaker(Sender<Request>);

struct Request {
    cue: Cue,
    volume: f32,
    speed: f32,
}

fn request_sounds(
    mut cues: MessageReader<Cue>,
    speaker: Res<Speaker>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut last_heard: Local<HashMap<Cue, Duration>>,
) {
    if prefs.muted || prefs.volume == 0 {
        return cues.clear();
    }
    let now = time.elapsed();
    for &cue in cues.read() {
        if last_heard.get(&cue).is_some_and(|&heard| now < heard + least_gap(cue)) {
            continue;
        }
        last_heard.insert(cue, now);
        // The pitch varies at random, and more for frequent sounds, so that they do not grate.
        let is_frequent = matches!(cue, Cue::Step | Cue::Patter | Cue::Bump | Cue::Squeak);
        let spread = if is_frequent { 0.12 } else { 0.01 };
        let volume = (f32::from(prefs.volume.min(100)) / 100.0).powi(2);
        let speed = 1.0 + rand::random_range(-spread..spread);
        _ = speaker.0.send(Request { cue, volume, speed });
    }
}

/// However fast things happen, a sound is not repeated sooner than this.
fn least_gap(cue: Cue) -> Duration {
    Duration::from_millis(match cue {
        Cue::Patter => 130,
        Cue::Squeak | Cue::Sigh => 900,
        _ => 60,
    })
}

/// The sound thread. Each turn of the outer loop opens the device, and plays until a silence.
fn play_requests(requests: &Receiver<Request>) {
    // With no audio device, ALSA would fill standard error with its attempts to find one.
    #[cfg(target_os = "linux")]
    let _silenced = alsa::Output::local_error_handler();
    let mut sounds = None;
    while let Ok(first) = requests.recv() {
        let sounds = sounds.get_or_insert_with(synth::every_sound);
        let is_lost = Arc::new(AtomicBool::new(false));
        let device = open_device(is_lost.clone());
        let later = std::iter::from_fn(|| requests.recv_timeout(SILENCE_BEFORE_CLOSING).ok());
        // With no device, sounds are dropped until the next silence, and then it is tried again.
        for Request { cue, volume, speed } in [first].into_iter().chain(later) {
            if is_lost.load(Ordering::Relaxed) {
                break;
            }
            if let (Some(device), Some(samples)) = (&device, sounds.get(&cue)) {
                let sound = SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, samples.clone());
                device.mixer().add(sound.amplify(volume).speed(speed));
            }
        }
    }
}

/// Opens the default audio device, if there is one. `is_lost` is set if the device fails later.
fn open_device(is_lost: Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let on_error = move |error| {
        if !matches!(error, rodio::cpal::StreamError::BufferUnderrun) {
            is_lost.store(true, Ordering::Relaxed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}
