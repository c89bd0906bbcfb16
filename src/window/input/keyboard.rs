//! Turns key presses into actions, in order and without losing any.

use std::collections::VecDeque;

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use winit::{
    event::{KeyEvent, WindowEvent},
    keyboard::{ModifiersState, PhysicalKey},
};

use super::{
    ActionEvent, bindings,
    key_names::{IS_MAC, KeyPress},
};
use crate::window::{
    platform::wake::Wake,
    prefs::Prefs,
    screen::{Dialog, Phase, Screen},
};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionEvent>()
        .init_resource::<KeyboardState>()
        .init_resource::<StepKeysWin>()
        .add_systems(Update, (queue_key_presses, send_actions).chain().in_set(Phase::Input));
}

/// The kind of control on a panel that has the focus, and so takes some keys from the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum FocusedControl {
    #[default]
    None,
    Button,
    Slider,
    TextBox,
}

impl FocusedControl {
    fn takes(self, key: &str) -> bool {
        match self {
            Self::None => false,
            Self::Button => matches!(key, "Enter" | "Space"),
            Self::Slider => matches!(key, "Enter" | "Space" | "Up" | "Down" | "Left" | "Right"),
            Self::TextBox => key != "F1",
        }
    }
}

#[derive(Resource, Default)]
pub struct KeyboardState {
    pub focused: FocusedControl,
    /// Whether a drop-down list is open. Esc then closes the list instead of leaving the screen.
    pub is_list_open: bool,
    /// While set, the next key is put in `captured` instead of being acted on, to be rebound.
    pub is_capturing: bool,
    pub captured: Option<String>,
    modifiers: ModifiersState,
    queue: VecDeque<KeyPress>,
}

impl KeyboardState {
    fn press(&mut self, key: &KeyEvent) {
        let code = match key.physical_key {
            PhysicalKey::Code(code) => Some(code),
            PhysicalKey::Unidentified(_) => None,
        };
        let Some(press) = KeyPress::new(&key.logical_key, code, self.modifiers, IS_MAC) else {
            return;
        };
        let closes_list = self.is_list_open && press.printed == "Esc";
        if self.is_capturing {
            self.is_capturing = false;
            self.captured = Some(press.printed);
        } else if !closes_list && !self.focused.takes(&press.printed) {
            self.queue.push_back(KeyPress { is_repeat: key.repeat, ..press });
        }
    }
}

/// While set, the keys that are bound to steps steer in Mouse Maze, whatever else they mean there.
#[derive(Resource, Default)]
pub struct StepKeysWin(pub bool);

/// Queues the keys that were pressed. It reads winit's own events, as only they report a modifier
/// that was let go while another program had the keyboard.
fn queue_key_presses(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut keyboard: ResMut<KeyboardState>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(modifiers) => keyboard.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                keyboard.press(event)
            }
            _ => {}
        }
    }
}

/// Sends the action of each queued key, but stops after one that may change what the rest mean.
fn send_actions(
    mut keyboard: ResMut<KeyboardState>,
    prefs: Res<Prefs>,
    step_keys_win: Res<StepKeysWin>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    mut actions: MessageWriter<ActionEvent>,
    mut wake: ResMut<Wake>,
) {
    while let Some(press) = keyboard.queue.pop_front() {
        let is_steering = step_keys_win.0 && *screen == Screen::Maze;
        let step = if is_steering { bindings::step_for(&press, &prefs) } else { None };
        let action = step.or_else(|| bindings::action_for(&press, *screen.get(), &prefs));
        let Some(action) = action else { continue };
        let KeyPress { with_shift, is_repeat, .. } = press;
        let is_behind_dialog = *dialog != Dialog::None && action.screen().is_some();
        if is_behind_dialog || (is_repeat && !action.repeats()) {
            continue;
        }
        actions.write(ActionEvent { action, with_shift, is_repeat });
        if action.changes_context() {
            wake.now();
            break;
        }
    }
}
