//! Two windows that share a save folder keep each other's changes.

use super::*;

#[test]
fn writers_at_once_keep_each_others_records() {
    let (_folder, home) = copy_of("saves-v1");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for moves in 0..10 {
                    let mut mine = Records::default();
                    let size = BoardSize::CLASSIC;
                    mine.add_hunt(HuntRecord { size, moves, aided: false, daily: None });
                    home.save(&mine, None, &mut Vec::new()).unwrap();
                }
            });
        }
    });
    assert_eq!(reloaded::<Records>(&home).hunts.len(), 2 + 40);
}

/// Applies `command` to the rooms as they were in `before`, and saves the change.
fn save_after(home: &SaveFolder, before: &SavedHeist, command: heist::Command) {
    let mut session = before.clone().into_session();
    session.apply(command, &mut Records::default(), Day::after_epoch(0));
    home.save(&SavedHeist::of(&session, &before.editor()), Some(before), &mut Vec::new()).unwrap();
}

#[test]
fn each_window_saves_only_what_it_changed() {
    let (_folder, home) = copy_of("saves-v1");
    let [mut first, mut second] = [(); 2].map(|()| Window::<Preferences>::launch(&home));
    first.change(|prefs| prefs.volume = 5);
    second.change(|prefs| prefs.muted = true);
    assert_eq!((load::<Preferences>(&home).volume, load::<Preferences>(&home).muted), (5, true));

    let [mut first, mut second] = [(); 2].map(|()| Window::<SavedBlackout>::launch(&home));
    first.change(|saved| saved.attempt = None);
    second.change(|saved| saved.choices.real_time = false);
    assert!(load::<SavedBlackout>(&home).attempt.is_none());
}

#[test]
fn another_windows_drawing_is_never_dropped() {
    let (_folder, home) = copy_of("saves-v1");
    let [mut first, mut second] = [(); 2].map(|()| Window::<SavedMaze>::launch(&home));
    let oldest = session(&home).source.maze().clone();
    let (theirs, mine) = (drawing(9, 1), drawing(9, 2));
    second.open(&theirs);
    first.apply(Command::SetDelay(Delay::clamped(7)));
    assert_eq!(session(&home).source.maze(), &theirs);
    assert_eq!(kept(&session(&home)), vec![oldest.clone()]);

    first.open(&mine);
    first.apply(Command::NewMaze);
    let stored = session(&home);
    assert_eq!((kept(&stored), stored.delay.millis()), (vec![theirs, oldest, mine], 7));
}

#[test]
fn two_windows_share_one_shelf() {
    let (_folder, home) = copy_of("saves-v3");
    let before: SavedHeist = load(&home);
    let kept = before.clone().into_session().shelf().ids_by_name()[0];
    for command in [heist::Command::Unshelve(kept), heist::Command::Shelve(NamedRoom::example())] {
        save_after(&home, &before, command);
    }
    let session = load::<SavedHeist>(&home).into_session();
    assert_eq!(Vec::from_iter(session.shelf().rooms()), [&NamedRoom::example()]);
}

#[test]
fn a_room_that_is_taken_off_in_one_window_and_played_in_another_keeps_its_name() {
    let play: fn(_) -> _ = |id| heist::Command::Open(RoomId::Shelved(id));
    let remove: fn(_) -> _ = heist::Command::Unshelve;
    for (changes, names) in [([remove, play], vec!["Let me in"]), ([play, remove], vec![])] {
        let (_folder, home) = copy_of("saves-6bcffc0");
        let before: SavedHeist = load(&home);
        let id = before.clone().into_session().shelf().ids_by_name()[0];
        for change in changes {
            save_after(&home, &before, change(id));
        }
        let session = load::<SavedHeist>(&home).into_session();
        let shelved: Vec<_> = session.shelf().rooms().map(|room| room.name.to_string()).collect();
        assert_eq!(shelved, names);
    }
}
