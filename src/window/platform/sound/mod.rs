//! Sound. The games send cues whether or not this build can play them.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
#[cfg(any(feature = "sound", not(target_os = "linux"), test))]
mod synth;

use bevy::prelude::*;

use crate::rules::walking::Answer;

/// Audio needs ALSA's headers on Linux, so there it is a feature.
pub const IS_BUILT_IN: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(speaker::plugin);
}

/// A request to play a sound. `assets/sounds.toml` gives the notes for each of these names.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Deserialize)]
pub enum Cue {
    Step,
    Warmer,
    Colder,
    Bump,
    Coins,
    Patter,
    Squeak,
    Sigh,
    Crumb,
    Crack,
    Door,
    Escape,
}

impl From<Answer> for Cue {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Warmer => Self::Warmer,
            Answer::Colder => Self::Colder,
            Answer::Bump => Self::Bump,
            Answer::Gold => Self::Coins,
        }
    }
}
