//! Turns key presses into actions, in order and without losing any.

mod bindings;
mod names;
mod rebinding;

use std::collections::VecDeque;

use bevy::{input::keyboard::KeyboardInput, prelude::*};

pub use bindings::{Action, BINDINGS};
pub use rebinding::{rebind, use_wasd};

use super::{
    Prefs,
    screen::{Dialog, Frame, Screen},
    wake::Wake,
};
use names::{Modifiers, Stroke};

pub fn plugin(app: &mut App) {
    app.add_message::<Act>()
        .init_resource::<Keyboard>()
        .add_systems(Update, (collect_strokes, translate).chain().in_set(Frame::Input));
}

/// Something the player asked for, by a key or by a control on a panel.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Act {
    pub action: Action,
    pub with_shift: bool,
    /// The key is repeating.
    pub is_held: bool,
}

impl From<Action> for Act {
    fn from(action: Action) -> Self {
        Self { action, with_shift: false, is_held: false }
    }
}

/// Which keys a panel has a claim on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Claim {
    #[default]
    Nothing,
    /// A focused button takes Enter and Space.
    Button,
    /// A focused slider takes the arrows too.
    Slider,
    Typing,
}

#[derive(Resource, Default)]
pub struct Keyboard {
    pub claim: Claim,
    pub modifiers: Modifiers,
    /// While set, the next key is put in `captured` instead of being acted on.
    pub capturing: bool,
    pub captured: Option<String>,
    waiting: VecDeque<Stroke>,
}

fn collect_strokes(mut input: MessageReader<KeyboardInput>, mut keyboard: ResMut<Keyboard>) {
    for key in input.read() {
        keyboard.modifiers.track(key);
        let Some(stroke) = Stroke::of(key, keyboard.modifiers) else { continue };
        if keyboard.capturing {
            (keyboard.capturing, keyboard.captured) = (false, Some(stroke.printed));
            continue;
        }
        let claimed = match (keyboard.claim, stroke.printed.as_str()) {
            (Claim::Nothing, _) => false,
            (Claim::Typing, name) => name != "F1",
            (_, "Enter" | "Space") | (Claim::Slider, "Up" | "Down" | "Left" | "Right") => true,
            _ => false,
        };
        if !claimed {
            keyboard.waiting.push_back(stroke);
        }
    }
}

fn translate(
    mut keyboard: ResMut<Keyboard>,
    prefs: Res<Prefs>,
    screen: Res<State<Screen>>,
    dialog: Res<Dialog>,
    mut acts: MessageWriter<Act>,
    mut wake: ResMut<Wake>,
) {
    let screen = *screen.get();
    while let Some(stroke) = keyboard.waiting.pop_front() {
        let Some(action) = bindings::action_for(&stroke, screen, *dialog != Dialog::None, &prefs)
        else {
            continue;
        };
        acts.write(Act { action, with_shift: stroke.with_shift, is_held: stroke.is_repeat });
        // The keys after this one may be meant for another screen, so they wait for it.
        if matches!(screen, Screen::Menu | Screen::Levels) || action.changes_context() {
            wake.now();
            break;
        }
    }
}
