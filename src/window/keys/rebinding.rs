//! Changing which key does what.

use super::{Action, BINDINGS, names};
use crate::{rules::grid::Direction, store::saves::Preferences};

/// Makes `key` the first key of `action`, unless something on one of its screens already has it.
pub fn rebind(prefs: &mut Preferences, action: Action, key: &str) -> Result<(), String> {
    let Some(binding) = action.binding() else { return Ok(()) };
    let mut rivals = BINDINGS.iter().filter(|other| {
        other.action != action
            && (binding.screens.is_empty()
                || binding.screens.iter().any(|&screen| other.works_on(screen)))
    });
    let shown = names::shown(key);
    if let Some(rival) =
        rivals.find(|rival| rival.keys(prefs).into_iter().any(|taken| names::shown(taken) == shown))
    {
        return Err(format!("{shown} is taken: {}.", rival.meaning));
    }
    set_first_key(prefs, action, key);
    Ok(())
}

/// By position, so that it is the same four keys on any keyboard.
pub fn use_wasd(prefs: &mut Preferences) {
    prefs.keys.clear();
    for (direction, key) in Direction::ALL.into_iter().zip(["KeyW", "KeyD", "KeyS", "KeyA"]) {
        set_first_key(prefs, Action::Walk(direction), key);
    }
}

fn set_first_key(prefs: &mut Preferences, action: Action, key: &str) {
    let others = action
        .binding()
        .into_iter()
        .flat_map(|binding| binding.keys(prefs))
        .skip(1)
        .filter(|&other| other != key);
    let keys = [key].into_iter().chain(others).map(str::to_owned).collect();
    prefs.keys.insert(action.name(), keys);
}

#[cfg(test)]
mod tests {
    use super::{super::bindings::action_for, *};
    use crate::window::Screen;

    #[test]
    fn a_rebound_key_replaces_the_letter_and_keeps_the_arrow() {
        let (mut prefs, north) = (Preferences::default(), Action::Walk(Direction::North));
        assert_eq!(rebind(&mut prefs, north, "q"), Err("Q is taken: Quit.".to_owned()));
        assert_eq!(rebind(&mut prefs, north, "i"), Ok(()));
        assert_eq!(north.binding().unwrap().keys(&prefs), ["i", "Up"]);
    }

    #[test]
    fn wasd_goes_by_position_on_a_french_keyboard() {
        let mut prefs = Preferences::default();
        use_wasd(&mut prefs);
        let stroke = names::Stroke {
            printed: "q".to_owned(),
            position: Some("KeyA".to_owned()),
            with_shift: false,
            is_repeat: false,
        };
        assert_eq!(
            action_for(&stroke, Screen::Hunt, false, &prefs),
            Some(Action::Walk(Direction::West))
        );
    }
}
