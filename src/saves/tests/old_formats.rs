//! The saves of every earlier format still open.

use super::*;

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

/// Puts a drawing's rows in `maze.json` itself, as version 1 did.
fn set_drawing(path: &Path, rows: serde_json::Value) {
    let mut file: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    file["drawing"] = rows;
    fs::write(path, file.to_string()).unwrap();
}

#[test]
fn a_drawing_of_version_1_moves_to_a_file_that_is_written_once_and_deleted_when_it_is_let_go() {
    let (folder, home) = copy_of("saves-v1");
    let large = drawing(301, 1);
    let path = folder.path().join("maze.json");
    set_drawing(&path, large.to_string().lines().collect());
    let drawings = folder.path().join("drawings");
    let files = || Vec::from_iter(drawings.read_dir().unwrap().map(|file| file.unwrap().path()));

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
    for rows in [&["S", ".", "E"][..], &["EEEE", "ESXE", "EEEE"], &["SXXXE"], &["....", "S..E"]] {
        set_drawing(&path, rows.iter().copied().collect());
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
