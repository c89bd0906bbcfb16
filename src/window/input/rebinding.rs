//! Changing which key does what.

use strum::VariantArray;

use super::{Action, BINDINGS, Binding, HuntAction, key_names};
use crate::{rules::grid::Direction, saves::Preferences, window::screen::Screen};

/// Makes `key` the first key of `binding`, unless something on one of its screens already has it.
pub fn rebind(prefs: &mut Preferences, binding: &Binding, key: &str) -> Result<(), String> {
    let shown = key_names::shown(key);
    let shares_a_screen = |other: &Binding| {
        Screen::VARIANTS.iter().any(|&screen| binding.works_on(screen) && other.works_on(screen))
    };
    // Keys are compared as they are shown, so that `w` and `KeyW` count as one.
    let has_key =
        |other: &Binding| other.keys(prefs).into_iter().any(|own| key_names::shown(own) == shown);
    let conflict =
        BINDINGS.iter().find(|&other| other != binding && shares_a_screen(other) && has_key(other));
    if let Some(other) = conflict {
        return Err(format!("{shown} is taken: {}.", other.meaning));
    }
    set_first_key(prefs, binding, key);
    Ok(())
}

/// A set of keys for the four steps. It leaves every other binding as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, VariantArray)]
pub enum WalkingPreset {
    #[strum(to_string = "N S E W")]
    Compass,
    /// These are bound by position, so that they are the same four keys on any keyboard.
    #[strum(to_string = "W A S D")]
    Wasd,
}

impl WalkingPreset {
    fn bindings(self) -> impl Iterator<Item = (&'static Binding, &'static str)> {
        let keys = match self {
            Self::Compass => ["n", "e", "s", "w"],
            Self::Wasd => ["KeyW", "KeyD", "KeyS", "KeyA"],
        };
        let binding = |direction| Action::from(HuntAction::Walk(direction)).binding();
        Direction::ALL.into_iter().filter_map(binding).zip(keys)
    }

    pub fn in_force(prefs: &Preferences) -> Option<Self> {
        let is_in_force = |preset: &Self| {
            preset.bindings().all(|(binding, key)| binding.keys(prefs).first() == Some(&key))
        };
        Self::VARIANTS.iter().copied().find(is_in_force)
    }

    /// Binds the preset's keys. It fails, and changes nothing, if another action has one of them.
    pub fn apply(self, prefs: &mut Preferences) -> Result<(), String> {
        let mut changed = prefs.clone();
        // The four steps are unbound first, so that they may swap keys among themselves.
        self.bindings().for_each(|(binding, _)| set_first_key(&mut changed, binding, ""));
        self.bindings().try_for_each(|(binding, key)| rebind(&mut changed, binding, key))?;
        *prefs = changed;
        Ok(())
    }
}

fn set_first_key(prefs: &mut Preferences, binding: &Binding, key: &str) {
    let others = binding.keys(prefs).into_iter().skip(1).filter(|&other| other != key);
    let keys = [key].into_iter().chain(others).map(str::to_owned).collect();
    prefs.keys.insert(binding.id.to_owned(), keys);
}

#[cfg(test)]
mod tests {
    use super::{
        super::bindings::{KeyGroup, action_for},
        *,
    };

    #[test]
    fn a_rebound_key_replaces_the_letter_and_keeps_the_arrow() {
        let mut prefs = Preferences::default();
        let north = Action::from(HuntAction::Walk(Direction::North)).binding().unwrap();
        assert_eq!(rebind(&mut prefs, north, "q"), Err("Q is taken: Quit.".to_owned()));
        assert_eq!(rebind(&mut prefs, north, "i"), Ok(()));
        assert_eq!(north.keys(&prefs), ["i", "Up"]);
    }

    #[test]
    fn the_arrows_are_spelled_out_once_one_of_them_is_rebound() {
        let mut prefs = Preferences::default();
        assert_eq!(KeyGroup::Arrows.shown_keys(&prefs), "Arrows");
        let up = BINDINGS.iter().find(|binding| binding.id == "Nudge(North)").unwrap();
        rebind(&mut prefs, up, "F9").unwrap();
        assert!(KeyGroup::Arrows.shown_keys(&prefs).starts_with("F9 "));
        assert_eq!(KeyGroup::Tiles.shown_keys(&prefs), "1-8");
    }

    #[test]
    fn a_preset_shows_as_chosen_and_keeps_other_rebindings() {
        let mut prefs = Preferences::default();
        let hint = Action::from(HuntAction::Hint).binding().unwrap();
        rebind(&mut prefs, hint, "h").unwrap();
        assert_eq!(WalkingPreset::in_force(&prefs), Some(WalkingPreset::Compass));
        for preset in [WalkingPreset::Wasd, WalkingPreset::Compass] {
            preset.apply(&mut prefs).unwrap();
            assert_eq!(WalkingPreset::in_force(&prefs), Some(preset));
            assert_eq!(hint.keys(&prefs), ["h"]);
        }
    }

    #[test]
    fn a_preset_is_refused_if_one_of_its_keys_is_taken() {
        let mut prefs = Preferences::default();
        let hint = Action::from(HuntAction::Hint).binding().unwrap();
        rebind(&mut prefs, hint, "a").unwrap();
        assert!(WalkingPreset::Wasd.apply(&mut prefs).unwrap_err().starts_with("A is taken"));
        assert_eq!(WalkingPreset::in_force(&prefs), Some(WalkingPreset::Compass));
    }

    #[test]
    fn wasd_goes_by_position_on_a_french_keyboard() {
        let mut prefs = Preferences::default();
        WalkingPreset::Wasd.apply(&mut prefs).unwrap();
        let press = key_names::KeyPress {
            printed: "q".to_owned(),
            position: Some("KeyA".to_owned()),
            ..Default::default()
        };
        let west = HuntAction::Walk(Direction::West);
        assert_eq!(action_for(&press, Screen::Hunt, &prefs), Some(west.into()));
    }
}
