//! Keys by name, as bindings and the settings file spell them.

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};

/// Followed key by key, as `ButtonInput` only knows how they stood at the end of the frame.
#[derive(Debug, Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub command: bool,
    alt: bool,
}

impl Modifiers {
    pub fn track(&mut self, key: &KeyboardInput) {
        let held = key.state.is_pressed();
        match (&key.logical_key, key.key_code) {
            (Key::Shift, _) | (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => self.shift = held,
            (Key::Control | Key::Super, _)
            | (
                _,
                KeyCode::ControlLeft
                | KeyCode::ControlRight
                | KeyCode::SuperLeft
                | KeyCode::SuperRight,
            ) => {
                self.command = held;
            }
            (_, KeyCode::AltLeft) => self.alt = held,
            _ => {}
        }
    }
}

/// One press of a key.
pub struct KeyPress {
    /// By what is printed on it: `w`, `Up`, `Ctrl+z`.
    pub printed: String,
    /// By where it is, for a key pressed alone: `KeyW`.
    pub position: Option<String>,
    pub with_shift: bool,
    pub is_repeat: bool,
}

impl KeyPress {
    pub fn of(key: &KeyboardInput, modifiers: Modifiers) -> Option<Self> {
        if !key.state.is_pressed() || modifiers.alt {
            return None;
        }
        let name = match &key.logical_key {
            Key::Character(text) => text.to_lowercase(),
            Key::Escape => "Esc".to_owned(),
            Key::Shift
            | Key::Control
            | Key::Super
            | Key::Alt
            | Key::AltGraph
            | Key::CapsLock
            | Key::Tab => return None,
            Key::Dead(_) | Key::Unidentified(_) => return None,
            named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
        };
        Some(Self {
            printed: if modifiers.command { format!("Ctrl+{name}") } else { name },
            position: (!modifiers.command).then(|| format!("{:?}", key.key_code)),
            with_shift: modifiers.shift,
            is_repeat: key.repeat,
        })
    }

    pub fn is_bare_letter(&self) -> bool {
        self.printed.chars().count() == 1 && self.printed.chars().all(char::is_alphabetic)
    }
}

/// A key's name as the player is shown it.
pub fn shown(name: &str) -> String {
    if let Some(key) = name.strip_prefix("Ctrl+") {
        return format!("Ctrl+{}", shown(key));
    }
    match name {
        "Up" => "↑".to_owned(),
        "Down" => "↓".to_owned(),
        "Left" => "←".to_owned(),
        "Right" => "→".to_owned(),
        _ if name.chars().count() == 1 => name.to_uppercase(),
        _ => name.trim_start_matches("Key").to_owned(),
    }
}
