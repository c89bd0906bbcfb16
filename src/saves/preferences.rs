//! The player's settings, as they are saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What the player has chosen in Settings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// In percent.
    pub interface_scale: u8,
    pub full_screen: bool,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// Whether the player has opened the rest of Mouse Maze's panel.
    pub shows_whole_panel: bool,
    /// The keys of each action that has been rebound, by the action's name.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            interface_scale: 100,
            full_screen: false,
            reduced_motion: false,
            high_contrast: false,
            volume: 70,
            muted: false,
            shows_whole_panel: false,
            keys: BTreeMap::new(),
        }
    }
}

impl super::PlainFile for Preferences {
    const FILE_NAME: &str = "settings";
}
