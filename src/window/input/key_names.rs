//! Turns winit's key events into the names that the bindings and the settings file use.

use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};

pub const IS_MAC: bool = cfg!(target_os = "macos");

/// One press of a key.
#[derive(Debug, Default)]
pub struct KeyPress {
    /// The key's name by what is printed on it: `w`, `Up`, `Ctrl+z`.
    pub printed: String,
    /// The key's name by its place on the keyboard, such as `KeyW`. It is `None` with Ctrl held.
    pub position: Option<String>,
    /// The name to try if `printed` is bound to nothing: `w` for the `ц` of a Russian keyboard.
    pub fallback: Option<String>,
    pub with_shift: bool,
    pub is_repeat: bool,
}

impl KeyPress {
    /// Returns `None` for a key that can never be bound.
    pub fn new(
        key: &Key,
        code: Option<KeyCode>,
        modifiers: ModifiersState,
        is_mac: bool,
    ) -> Option<Self> {
        // Alt belongs to the desktop, except on a Mac, where it types brackets and the like.
        if modifiers.alt_key() && !is_mac {
            return None;
        }
        let name = printed_name(key)?;
        let is_command = modifiers.control_key() || modifiers.super_key();
        let with_prefix = |name| if is_command { format!("Ctrl+{name}") } else { name };
        Some(Self {
            fallback: fallback(&name, code).map(with_prefix),
            printed: with_prefix(name),
            position: if is_command { None } else { code.map(|code| format!("{code:?}")) },
            with_shift: modifiers.shift_key(),
            is_repeat: false,
        })
    }

    /// The names to look for among the bindings, in order. No default key is bound by position.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.position.iter().chain([&self.printed]).chain(&self.fallback).map(String::as_str)
    }

    pub fn is_bare_letter(&self) -> bool {
        self.printed.chars().count() == 1 && self.printed.chars().all(char::is_alphabetic)
    }
}

fn printed_name(key: &Key) -> Option<String> {
    use NamedKey::{Alt, AltGraph, CapsLock, Control, Escape, Shift, Super, Tab};
    match key {
        Key::Character(text) => Some(text.to_lowercase()),
        Key::Named(Escape) => Some("Esc".to_owned()),
        Key::Named(Shift | Control | Super | Alt | AltGraph | CapsLock | Tab) => None,
        Key::Named(named) => Some(format!("{named:?}").trim_start_matches("Arrow").to_owned()),
        Key::Dead(_) | Key::Unidentified(_) => None,
    }
}

/// A key that cannot type what the bindings name counts as the key in its place on a US keyboard.
fn fallback(printed: &str, code: Option<KeyCode>) -> Option<String> {
    // A Mac's "delete" key is Backspace.
    if printed == "Backspace" {
        return Some("Delete".to_owned());
    }
    let code = code?;
    let position = format!("{code:?}");
    if let Some(digit) = position.strip_prefix("Digit") {
        return Some(digit.to_owned());
    }
    let is_latin = |letter| matches!(letter, '\0'..='\u{2ff}' | '\u{1e00}'..='\u{1eff}');
    // Greek and Hebrew keyboards have punctuation where these two Latin letters are.
    let is_displaced = matches!((code, printed), (KeyCode::KeyQ, ";" | "/") | (KeyCode::KeyW, "'"));
    if printed.chars().all(is_latin) && !is_displaced {
        return None;
    }
    match code {
        KeyCode::BracketLeft => Some("[".to_owned()),
        KeyCode::BracketRight => Some("]".to_owned()),
        KeyCode::Comma => Some(",".to_owned()),
        KeyCode::Period => Some(".".to_owned()),
        _ => position.strip_prefix("Key").map(str::to_lowercase),
    }
}

/// A key's name as the player is shown it.
pub fn shown(name: &str) -> String {
    if let Some(key) = name.strip_prefix("Ctrl+") {
        return format!("{}+{}", if IS_MAC { "Cmd" } else { "Ctrl" }, shown(key));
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
