//! A damaged file is backed up, and loses as little as possible.

use super::*;

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    let (folder, home) = copy_of("saves-v1");
    let path = folder.path().join("hunt.json");
    let good = fs::read_to_string(&path).unwrap();
    for (text, aside) in [
        (good[..30].to_owned(), "hunt.damaged.json"),
        (good.replace("7,4", "70,4"), "hunt.damaged-2.json"),
        (good.replace("\"version\": 1", "\"version\": 2"), "hunt.newer.json"),
    ] {
        fs::write(&path, &text).unwrap();
        let mut warnings = Vec::new();
        home.save(&HuntAttempt::fresh(BoardSize::CLASSIC), None, &mut warnings).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
        assert!(warnings.len() == 1 && warnings[0].contains(aside), "{warnings:?}");
    }
}

/// Loads the sample save after replacing `from` with `to`, and checks the warning and the backup.
fn damaged<T: Stored>(samples: &str, from: &str, to: &str) -> T {
    let (folder, home) = copy_of(samples);
    let path = folder.path().join(format!("{}.json", T::NAME));
    let text = fs::read_to_string(&path).unwrap().replacen(from, to, 1);
    fs::write(&path, &text).unwrap();
    let mut warnings = Vec::new();
    let loaded: T = home.load(&mut warnings).unwrap();
    home.save(&loaded, Some(&loaded), &mut warnings).unwrap();
    assert!(home.load(&mut warnings) == Some(loaded.clone()), "{warnings:?}");
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    let aside = fs::read_to_string(path.with_extension("damaged.json"));
    assert!(warnings[0].starts_with("A drawing") || aside.unwrap() == text);
    loaded
}

#[test]
fn a_bad_turn_costs_only_the_turns_of_its_room() {
    let rooms: SavedHeist = damaged("saves-6bcffc0", "wsnww", "w?");
    assert_eq!(rooms.editor().draft().name.to_string(), "The Chimney");
    let session = rooms.into_session();
    assert_eq!((turn_counts(&session), session.shelf().rooms().count()), (vec![0, 6, 0], 1));
}

#[test]
fn one_bad_entry_costs_nothing_else() {
    for (from, to, drawings) in [("a1.txt", "ff.txt", 1), ("a1.txt", "a1", 1), ("dijkstra", "?", 2)]
    {
        let maze = damaged::<SavedMaze>("saves-v3", from, to).into_session();
        assert_eq!(kept(&maze).len() + maze.source.drawing().iter().count(), drawings);
        assert_eq!(maze.moves, Moves::Diagonal);
    }
    assert_eq!(damaged::<Records>("saves-6bcffc0", ": 3", ": -3").stars.len(), 1);
    assert_eq!(damaged::<Preferences>("saves-v1", "false", "7").volume, 40);
}
