//! The saves of every earlier format, damaged files, and two windows that save at once.

use std::{fs, sync::Arc};

use super::*;
use crate::rules::{
    day::Day,
    grid::{Cell, Grid, Size},
    heist::{self, NamedRoom, RoomId, RoomName},
    hunt::{BoardSize, HuntAttempt},
    maze::{Maze, MazeSize, Recipe},
    mouse::Delay,
    mouse_maze::{Command, Session},
    records::HuntRecord,
    search::{Method, Moves},
    seed::Seed,
};

/// Makes a save folder with a copy of `tests/data/{samples}`, which every release must open.
fn copy_of(samples: &str) -> (tempfile::TempDir, SaveFolder) {
    let folder = tempfile::tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(samples);
    for inner in ["", "drawings"] {
        for file in fs::read_dir(samples.join(inner)).into_iter().flatten().map(Result::unwrap) {
            if file.path().is_file() {
                fs::create_dir_all(folder.path().join(inner)).unwrap();
                fs::copy(file.path(), folder.path().join(inner).join(file.file_name())).unwrap();
            }
        }
    }
    let home = SaveFolder::at(folder.path());
    (folder, home)
}

/// Loads a value, and checks that saving and loading it again loses nothing.
fn reloaded<T: Stored + std::fmt::Debug>(home: &SaveFolder) -> T {
    let mut warnings = Vec::new();
    let loaded: T = home.load(&mut warnings).unwrap_or_else(|| panic!("{warnings:?}"));
    home.save(&loaded, None, &mut warnings).unwrap();
    assert_eq!((home.load(&mut warnings), warnings), (Some(loaded.clone()), Vec::new()));
    loaded
}

#[test]
fn the_first_format_opens_whole() {
    let (_folder, home) = copy_of("saves-v1");
    let saved: HuntAttempt = reloaded(&home);
    assert_eq!(saved.hunt.player(), Cell::new(6, 4));
    assert_eq!(saved.hunt.gold(), Cell::new(7, 4));
    assert!(saved.is_aided);
    let maze = reloaded::<SavedMaze>(&home).into_session();
    assert_eq!(maze.source.recipe().density.percent(), 23);
    assert_eq!(maze.delay.millis(), 500);
    assert_eq!(maze.lineup.brains().len(), 2);
    assert_eq!(maze.source.maze().shortest_way().unwrap().len(), 4);
    let attempt = home.load::<SavedBlackout>(&mut Vec::new()).unwrap().attempt.unwrap();
    assert_eq!((attempt.blackout.moves(), attempt.blackout.knowledge().crumbs), (2, 0));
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

/// Stands in for a running game, which loads a file and then saves each change to it.
struct Window<'a, T> {
    home: &'a SaveFolder,
    saved: T,
}

impl<'a, T: Stored> Window<'a, T> {
    fn launch(home: &'a SaveFolder) -> Self {
        Self { home, saved: load(home) }
    }

    fn change(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.saved.clone();
        change(&mut self.saved);
        self.home.save(&self.saved, Some(&before), &mut Vec::new()).unwrap();
    }
}

fn load<T: Stored>(home: &SaveFolder) -> T {
    home.load(&mut Vec::new()).unwrap()
}

fn drawing(side: u16, seed: u64) -> Arc<Maze> {
    Arc::new(
        Recipe { size: MazeSize::new(side, side).unwrap(), ..Recipe::new(Seed(seed)) }.generate(),
    )
}

impl Window<'_, SavedMaze> {
    fn apply(&mut self, command: Command) {
        self.change(|saved| {
            let mut session = saved.clone().into_session();
            session.apply(command, &[]);
            *saved = SavedMaze::of(&session);
        });
    }

    fn open(&mut self, maze: &Arc<Maze>) {
        self.apply(Command::Open(maze.clone(), None));
    }
}

/// Applies `command` to the rooms as they were in `before`, and saves the change.
fn save_after(home: &SaveFolder, before: &SavedHeist, command: heist::Command) {
    let mut session = before.clone().into_session();
    session.apply(command, &mut Records::default(), Day::after_epoch(0));
    home.save(&SavedHeist::of(&session, &before.editor()), Some(before), &mut Vec::new()).unwrap();
}

fn turn_counts(session: &heist::Session) -> Vec<usize> {
    session.attempts().map(|(_, attempt)| attempt.turn_count()).collect()
}

fn session(home: &SaveFolder) -> Session {
    load::<SavedMaze>(home).into_session()
}

fn kept(session: &Session) -> Vec<Arc<Maze>> {
    session.kept_drawings().iter().map(|kept| kept.maze.clone()).collect()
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
fn a_drawing_of_version_1_moves_to_a_file_that_is_written_once_and_deleted_when_it_is_let_go() {
    let (folder, home) = copy_of("saves-v1");
    let large = drawing(301, 1);
    let path = folder.path().join("maze.json");
    let mut old: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    old["drawing"] = large.to_string().lines().collect();
    fs::write(&path, old.to_string()).unwrap();
    let files = || -> Vec<_> {
        fs::read_dir(folder.path().join("drawings"))
            .unwrap()
            .map(|file| file.unwrap().path())
            .collect()
    };

    let mut window = Window::<SavedMaze>::launch(&home);
    window.apply(Command::SetDelay(Delay::clamped(7)));
    assert_eq!(session(&home).source.maze(), &large);
    assert!(fs::metadata(&path).unwrap().len() < 1000);

    // Spoil the drawing's file, so that a second write of it would show.
    let [file] = &files()[..] else { panic!("{:?}", files()) };
    fs::write(file, "untouched").unwrap();
    window.apply(Command::NewMaze);
    assert_eq!(fs::read_to_string(file).unwrap(), "untouched");
    let mut warnings = Vec::new();
    assert!(home.load::<SavedMaze>(&mut warnings).is_some());
    assert!(warnings.len() == 1 && warnings[0].contains("not a whole drawing"), "{warnings:?}");

    // Opening more drawings than are kept pushes out the spoilt one.
    (0..11).for_each(|seed| window.open(&drawing(9, seed)));
    assert!(files().len() == 12 && !file.exists() && file.with_extension("damaged.txt").exists());
}

#[test]
fn saved_rows_open_exactly_even_if_they_would_be_ambiguous_in_a_maze_file() {
    let (folder, home) = copy_of("saves-v1");
    let path = folder.path().join("maze.json");
    let mut old: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    for rows in [&["S", ".", "E"][..], &["EEEE", "ESXE", "EEEE"], &["SXXXE"], &["....", "S..E"]] {
        old["drawing"] = rows.iter().copied().collect();
        fs::write(&path, old.to_string()).unwrap();
        assert_eq!(session(&home).source.maze().to_marked_text(), rows.join("\n") + "\n");
    }
}

#[test]
fn a_micromouse_maze_of_any_size_is_still_one_at_the_next_launch() {
    for side in [33, 301] {
        let size = Size::new(side, side);
        let is_post = |cell: Cell| cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2);
        let walls = Grid::from_fn(size, |cell| size.is_border(cell) || is_post(cell));
        let thick_walled =
            Maze::new(walls, Maze::contest_start(size), Maze::contest_goals(size).into());
        let micromouse = Arc::new(thick_walled.clone().with_thin_walls(true));
        assert!(micromouse.is_micromouse());

        let (_folder, home) = copy_of("saves-v1");
        let mut window = Window::<SavedMaze>::launch(&home);
        let thick_walled = Arc::new(thick_walled);
        window.open(&thick_walled);
        window.open(&micromouse);
        window.apply(Command::NewMaze);
        assert_eq!(kept(&session(&home))[1..], [thick_walled, micromouse]);
    }
}

#[test]
fn the_second_format_opens_whole() {
    let (_folder, home) = copy_of("saves-v2");
    let maze = reloaded::<SavedMaze>(&home).into_session();
    assert_eq!(maze.strategies(), &[Method::AStar.into()][..]);
    assert_eq!(&*maze.typed_program.command, "python3 mouse.py");
    let rooms = load::<SavedHeist>(&home).into_session();
    let attempts: Vec<_> =
        rooms.attempts().map(|(_, attempt)| (attempt.turn_count(), attempt.was_hinted)).collect();
    assert_eq!(attempts, [(3, true)]);
    let path_lengths: Vec<_> =
        kept(&maze).iter().map(|maze| maze.shortest_way().unwrap().len()).collect();
    assert_eq!((maze.source.maze().shortest_way().unwrap().len(), path_lengths), (4, vec![1, 6]));
}

#[test]
fn the_third_format_opens_whole() {
    let (_folder, home) = copy_of("saves-v3");
    let maze = reloaded::<SavedMaze>(&home).into_session();
    let strategies: Vec<_> = maze.strategies().iter().map(ToString::to_string).collect();
    assert_eq!(strategies, ["dijkstra", "astar:octile:1.5"]);
    assert_eq!((maze.source.mud().percent(), maze.moves), (30, Moves::Diagonal));
    assert_eq!(maze.source.maze().to_cost_table(), " S 15 E5\n .  X  9\n");
    assert_eq!(kept(&maze).iter().map(|maze| maze.to_own_text()).collect::<Vec<_>>(), ["S.E\n"]);
}

#[test]
fn the_own_room_of_the_second_format_goes_on_the_shelf_with_its_turns() {
    let (_folder, home) = copy_of("saves-v2-own-room");
    let before: SavedHeist = load(&home);
    let migrated = SavedHeist::of(&before.clone().into_session(), &before.editor());
    home.save(&migrated, Some(&before), &mut Vec::new()).unwrap();
    for session in [before.into_session(), load::<SavedHeist>(&home).into_session()] {
        let own = session.named_room(session.id()).unwrap();
        assert_eq!((own.name, own.room.to_string()), (RoomName::default(), "@..$#M#C\n".into()));
        assert_eq!(turn_counts(&session), [3, 2]);
    }
    assert_eq!(load::<Records>(&home).room_stars(), 5);
}

#[test]
fn the_third_formats_shelf_draft_and_streak_open_whole() {
    let (_folder, home) = copy_of("saves-v3");
    let saved: SavedHeist = reloaded(&home);
    let editor = saved.editor();
    assert_eq!(editor.replaced().len(), 1);
    assert_eq!(editor.draft().name.to_string(), "Half made");
    assert_eq!(editor.draft().missing().count(), 2);
    let session = saved.into_session();
    assert_eq!(session.title_of(session.id()).as_str(), "Café");
    assert_eq!(session.shown().turn_count(), 2);
    let day = "2026-12-29".parse().unwrap();
    let records: Records = reloaded(&home);
    assert_eq!((records.room_streak(day), records.stars_in_room(RoomId::Daily(day))), (2, 3));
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
    for (is_played_last, names) in [(true, vec!["Let me in"]), (false, vec![])] {
        let (_folder, home) = copy_of("saves-6bcffc0");
        let before: SavedHeist = load(&home);
        let id = before.clone().into_session().shelf().ids_by_name()[0];
        let mut changes = [heist::Command::Open(RoomId::Shelved(id)), heist::Command::Unshelve(id)];
        if is_played_last {
            changes.reverse();
        }
        for command in changes {
            save_after(&home, &before, command);
        }
        let session = load::<SavedHeist>(&home).into_session();
        assert_eq!(
            Vec::from_iter(session.shelf().rooms().map(|kept| kept.name.to_string())),
            names
        );
    }
}

#[test]
fn what_was_saved_by_playing_the_third_release_opens_whole() {
    let (_folder, home) = copy_of("saves-6bcffc0");
    let maze = reloaded::<SavedMaze>(&home).into_session();
    assert_eq!((maze.strategies().len(), maze.moves), (2, Moves::Diagonal));
    assert!(maze.source.drawing().unwrap().maze.costs().is_some());
    let rooms: SavedHeist = reloaded(&home);
    assert_eq!(rooms.editor().draft().name.to_string(), "The Chimney");
    let session = rooms.into_session();
    assert_eq!((turn_counts(&session), session.shelf().rooms().count()), (vec![0, 6, 5], 1));
    assert_eq!(reloaded::<Records>(&home).stars.len(), 2);
    assert!(!reloaded::<HuntAttempt>(&home).hunt.moves().is_empty());
    assert!(load::<SavedBlackout>(&home).attempt.is_some());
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
    assert!(
        home.load(&mut warnings) == Some(loaded.clone()) && warnings.len() == 1,
        "{warnings:?}"
    );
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
