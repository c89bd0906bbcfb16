//! Changing which key does what.

use strum::VariantArray;

use super::{Action, BINDINGS, Binding, HuntAction, key_names};
use crate::{rules::grid::Direction, store::saves::Preferences, window::screen::Screen};

/// Makes `key` the first key of `binding`, unless something on one of its screens already has it.
pub fn rebind(prefs: &mut Preferences, binding: &Binding, key: &str) -> Result<(), String> {
    let shown = key_names::shown(key);
    let shares_a_screen = |other: &Binding| {
        Screen::VARIANTS.iter().any(|&screen| binding.works_on(screen) && other.works_on(screen))
    };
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

/// By position, so that it is the same four keys on any keyboard.
pub fn use_wasd(prefs: &mut Preferences) {
    prefs.keys.clear();
    for (direction, key) in Direction::ALL.into_iter().zip(["KeyW", "KeyD", "KeyS", "KeyA"]) {
        if let Some(binding) = Action::from(HuntAction::Walk(direction)).binding() {
            set_first_key(prefs, binding, key);
        }
    }
}

fn set_first_key(prefs: &mut Preferences, binding: &Binding, key: &str) {
    let others = binding.keys(prefs).into_iter().skip(1).filter(|&other| other != key);
    let keys = [key].into_iter().chain(others).map(str::to_owned).collect();
    prefs.keys.insert(binding.id.to_owned(), keys);
}

#[cfg(test)]
mod tests {
    use super::{super::bindings::action_for, *};

    #[test]
    fn a_rebound_key_replaces_the_letter_and_keeps_the_arrow() {
        let mut prefs = Preferences::default();
        let north = Action::from(HuntAction::Walk(Direction::North)).binding().unwrap();
        assert_eq!(rebind(&mut prefs, north, "q"), Err("Q is taken: Quit.".to_owned()));
        assert_eq!(rebind(&mut prefs, north, "i"), Ok(()));
        assert_eq!(north.keys(&prefs), ["i", "Up"]);
    }

    #[test]
    fn wasd_goes_by_position_on_a_french_keyboard() {
        let mut prefs = Preferences::default();
        use_wasd(&mut prefs);
        let press = key_names::KeyPress {
            printed: "q".to_owned(),
            position: Some("KeyA".to_owned()),
            with_shift: false,
            is_repeat: false,
        };
        assert_eq!(
            action_for(&press, Screen::Hunt, &prefs),
            Some(HuntAction::Walk(Direction::West).into())
        );
    }
}
