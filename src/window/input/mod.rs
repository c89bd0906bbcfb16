//! Turns keys into actions and the pointer into gestures, in the order in which they came.

mod actions;
mod bindings;
mod key_names;
mod keyboard;
mod pointer;
mod rebinding;

use bevy::prelude::*;

pub use actions::*;
pub use bindings::{BINDINGS, Binding, KeyGroup};
pub use keyboard::{FocusedControl, KeyboardState, StepKeysWin};
pub use pointer::Gesture;
pub use rebinding::{WalkingPreset, rebind};

pub fn plugin(app: &mut App) {
    app.add_plugins((keyboard::plugin, pointer::plugin));
}
