//! Turns the notes in `assets/sounds.toml` into samples.

use std::{collections::HashMap, f32::consts::TAU};

use serde::Deserialize;

use super::Cue;

pub const SAMPLE_RATE: u32 = 22_050;

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "lowercase")]
enum Voice {
    Bell,
    Soft,
    Thud,
}

/// Start and length in milliseconds, first and last pitch, loudness, voice.
type Note = (u32, u32, f32, f32, f32, Voice);

pub fn every_sound() -> HashMap<Cue, Vec<f32>> {
    scores().into_iter().map(|(cue, notes)| (cue, render(&notes))).collect()
}

/// The file is built in and a test reads it, so the fallback of silence is never used.
fn scores() -> HashMap<Cue, Vec<Note>> {
    toml::from_str(include_str!("../../../../assets/sounds.toml")).unwrap_or_default()
}

fn render(notes: &[Note]) -> Vec<f32> {
    let samples_in = |millis: u32| (millis * SAMPLE_RATE / 1000) as usize;
    let ends = notes.iter().map(|&(start, length, ..)| samples_in(start) + samples_in(length));
    let mut samples = vec![0.0; ends.max().unwrap_or(0)];
    for &(start, length, first_pitch, last_pitch, loudness, voice) in notes {
        let count = samples_in(length);
        let mut phase = 0.0_f32;
        // Noise, filtered to the note's pitch.
        let mut rumble = 0.0;
        for (index, sample) in samples[samples_in(start)..][..count].iter_mut().enumerate() {
            let progress = index as f32 / count as f32;
            let pitch = first_pitch * (last_pitch / first_pitch).powf(progress);
            let phase_step = TAU * pitch / SAMPLE_RATE as f32;
            phase += phase_step;
            rumble += (rand::random_range(-1.0..1.0) - rumble) * phase_step.min(1.0);
            // A few milliseconds of attack keep the start from clicking.
            let attack = (index as f32 / samples_in(4) as f32).min(1.0);
            let envelope = attack * (1.0 - progress).powi(3);
            let overtone = 0.2 * (2.0 * phase).sin() * (1.0 - progress);
            let wave = match voice {
                Voice::Bell => envelope * (phase.sin() + overtone),
                Voice::Soft => (progress * TAU / 2.0).sin() * phase.sin(),
                Voice::Thud => envelope * rumble * 1.5,
            };
            *sample += loudness * wave;
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_heard_and_none_clicks() {
        assert_eq!(every_sound().len(), Cue::Escape as usize + 1);
        for (cue, notes) in scores() {
            let samples = render(&notes);
            assert!(samples.iter().any(|sample| sample.abs() > 0.005), "{cue:?}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.005, "{cue:?}");
        }
    }
}
