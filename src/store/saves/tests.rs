use std::fs;

use super::*;
use crate::rules::{
    grid::Cell,
    hunt::{BoardSize, HuntAttempt},
    records::HuntRecord,
};

/// A copy of the files of the first format, which every release must open.
fn sample_home() -> (tempfile::TempDir, SaveFolder) {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves-v1")).unwrap() {
        let file = file.unwrap();
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let home = SaveFolder::at(folder.path());
    (folder, home)
}

/// Loads, and checks that saving loses nothing.
fn reloaded<T: Stored + std::fmt::Debug>(home: &SaveFolder) -> T {
    let mut remarks = Vec::new();
    let loaded: T = home.load(&mut remarks).unwrap_or_else(|| panic!("{remarks:?}"));
    home.save(loaded.clone(), &mut remarks).unwrap();
    assert_eq!((home.load(&mut remarks), remarks), (Some(loaded.clone()), Vec::new()));
    loaded
}

#[test]
fn the_first_format_opens_whole() {
    let (_folder, home) = sample_home();
    let saved: HuntAttempt = reloaded(&home);
    assert_eq!(
        (saved.hunt.player(), saved.hunt.gold(), saved.is_aided),
        (Cell::new(6, 4), Cell::new(7, 4), true)
    );
    let maze: MazeSettings = reloaded(&home);
    assert_eq!(
        (maze.recipe.density.percent(), maze.delay.millis(), maze.brains.len()),
        (23, 500, 2)
    );
    assert_eq!(maze.drawing.unwrap().shortest_way().unwrap().len(), 4);
    let attempt = home.load::<SavedHeist>(&mut Vec::new()).unwrap().attempt.unwrap();
    assert_eq!((attempt.heist.moves(), attempt.heist.knowledge().crumbs), (2, 0));
    let prefs: Preferences = reloaded(&home);
    assert_eq!((prefs.volume, prefs.keys["Walk(West)"].len()), (40, 2));
    let records: Records = reloaded(&home);
    assert_eq!(
        ["2026-12-25", "2026-12-26", "2026-12-27"].map(|day| records.streak(day.parse().unwrap())),
        [2, 2, 0]
    );
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    let (folder, home) = sample_home();
    let path = folder.path().join("hunt.json");
    let good = fs::read_to_string(&path).unwrap();
    for (text, aside) in [
        (good[..30].to_owned(), "hunt.damaged.json"),
        (good.replace("7,4", "70,4"), "hunt.damaged-2.json"),
        (good.replace("\"version\": 1", "\"version\": 2"), "hunt.newer.json"),
    ] {
        fs::write(&path, &text).unwrap();
        let mut remarks = Vec::new();
        home.save(HuntAttempt::fresh(BoardSize::CLASSIC), &mut remarks).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), text);
        assert!(remarks.len() == 1 && remarks[0].contains(aside), "{remarks:?}");
    }
}

#[test]
fn writers_at_once_keep_each_others_records() {
    let (_folder, home) = sample_home();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for moves in 0..10 {
                    let mut mine = Records::default();
                    mine.add_hunt(HuntRecord {
                        size: BoardSize::CLASSIC,
                        moves,
                        aided: false,
                        daily: None,
                    });
                    home.save(mine, &mut Vec::new()).unwrap();
                }
            });
        }
    });
    assert_eq!(reloaded::<Records>(&home).hunts.len(), 2 + 40);
}

#[test]
fn a_disk_that_takes_nothing_gets_one_warning() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut writer = Writer::start(SaveFolder::at(not_a_folder.path()));
    writer.save(Records::default());
    writer.save(Preferences::default());
    writer.finish();
    assert_eq!(writer.take_warnings().len(), 1);
}
