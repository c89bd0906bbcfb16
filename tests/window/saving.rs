use std::fs;

use crate::{common::*, desktop::Desktop};

pub fn stored(desktop: &Desktop, name: &str) -> serde_json::Value {
    serde_json::from_slice(&fs::read(desktop.home().join(name)).unwrap_or_default())
        .unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_killed_hunt_is_resumed() {
    let desktop = Desktop::new();
    let game = desktop.open("hunt --gold 7,4");
    game.press("n e");
    eventually("the save", || stored(&desktop, "hunt.json")["moves"] == "ne");
    drop(game);

    let game = desktop.open("hunt");
    game.press("e");
    assert_eq!(game.quit(), ["HOORAY!", "Total Moves: 3", "Goodbye!"]);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_damaged_save_is_kept_and_the_game_starts() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.home()).unwrap();
    fs::write(desktop.home().join("hunt.json"), "{\"vers").unwrap();
    let game = desktop.open("hunt");
    game.await_headline("FIND THE GOLD");
    game.quit();
    assert_eq!(fs::read_to_string(desktop.home().join("hunt.damaged.json")).unwrap(), "{\"vers");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn two_windows_keep_each_others_records() {
    let desktop = Desktop::new();
    let games = [desktop.open("hunt --gold 6,5"), desktop.open("hunt --gold 6,5")];
    games.iter().for_each(|game| game.await_headline("FIND THE GOLD"));
    for game in games {
        game.press("e");
        game.quit();
    }
    assert_eq!(stored(&desktop, "records.json")["hunts"].as_object().unwrap().len(), 2);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_heist_is_resumed_won_and_recorded() {
    let demo = json("heist --level 1 --demo --json");
    let keys: Vec<_> =
        demo["moves"].as_array().unwrap().iter().map(|key| key.as_str().unwrap()).collect();
    let desktop = Desktop::new();
    let game = desktop.open("heist");
    game.press(&format!("p Return {}", keys[..5].join(" ")));
    game.quit();

    let game = desktop.open("heist");
    game.press(&keys[5..].join(" "));
    game.await_headline("ESCAPED!");
    game.press("Return");
    game.await_headline("INTO THE DARK");
    game.quit();
    assert_eq!(stored(&desktop, "records.json")["stars"]["1"], 3);
    assert_eq!(stored(&desktop, "heist.json")["attempt"]["occasion"]["level"], 2);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_room_is_resumed_from_the_title_won_and_recorded() {
    let desktop = Desktop::new();
    let game = desktop.open("heist --room 1");
    game.await_headline("1. THE POCKET");
    game.press("w e s");
    eventually("the save", || stored(&desktop, "rooms.json")["attempts"]["1"]["turns"] == "wes");
    drop(game);

    let game = desktop.open("");
    game.press("Left Return Return u y e e n e");
    assert_eq!(game.quit(), ["HOORAY!", "ESCAPED!", "Goodbye!"]);
    assert_eq!(stored(&desktop, "records.json")["stars"]["room 1"], 3);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_signal_closes_a_sleeping_window() {
    let desktop = Desktop::new();

    let mut game = desktop.open("hunt");
    game.await_headline("FIND THE GOLD");
    // The loop sleeps once the torches have stopped flickering.
    desktop.xdotool("sleep 6");
    let pid = game.process.0.id();
    std::process::Command::new("sh").args(["-c", &format!("kill {pid}")]).status().unwrap();
    eventually("the program to end", || game.process.0.try_wait().unwrap().is_some());
    assert_eq!(game.process.0.wait().unwrap().code(), Some(130));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn watching_the_bot_or_a_look_at_the_daily_keeps_the_unfinished_heist() {
    let desktop = Desktop::new();
    let game = desktop.open("heist --level 1");
    game.press("e w w 6");
    game.await_headline("ESCAPED!");
    game.press("Return");
    game.await_headline("OUCH!");
    game.press("ctrl+d");
    game.await_headline("INTO THE DARK");
    game.quit();
    assert_eq!(stored(&desktop, "heist.json")["attempt"]["turns"], "e w w");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_daily_hunt_begun_again_counts_as_aided() {
    let desktop = Desktop::new();
    for (keys, is_aided) in [("ctrl+d ctrl+n ctrl+d n", false), ("ctrl+n ctrl+d", true)] {
        let game = desktop.open("hunt");
        game.press(keys);
        game.quit();
        assert_eq!(stored(&desktop, "hunt.json")["aided"], is_aided, "{keys}");
    }
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_window_that_changes_nothing_leaves_anothers_work_alone() {
    let desktop = Desktop::new();
    let idle = desktop.open("");
    for (call, keys) in [("maze --seed 1", "d Delete"), ("hunt --gold 0,0", "n")] {
        let other = desktop.open(call);
        other.press(keys);
        other.quit();
    }
    let saves = || ["maze.json", "hunt.json"].map(|name| stored(&desktop, name));
    let before = saves();
    assert!(before[0]["drawing"].is_object() && before[1]["moves"] == "n");
    idle.press("Return");
    idle.await_headline("GETTING WARMER!");
    idle.press("Escape Right Return End");
    idle.await_headline("CHEESE!");
    idle.quit();
    assert_eq!(saves(), before);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn quitting_waits_for_a_large_maze_to_be_saved() {
    let desktop = Desktop::new();
    let game = desktop.open("maze --seed 1 --size 4096x4096");
    game.press("ctrl+s");
    assert_eq!(game.quit(), ["Goodbye!"]);
    let saved = fs::metadata(desktop.working_folder().join("maze.txt")).unwrap();
    assert_eq!(saved.len(), 4097 * 4096);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_printed_drawing_names_the_file_that_it_was_saved_in() {
    let desktop = Desktop::new();
    let game = desktop.open("maze --seed 1");
    let save = |keys: &str, name: &str| {
        let path = desktop.working_folder().join(name);
        game.press(keys);
        eventually(name, || path.exists());
        fs::read(path).unwrap()
    };
    let printed = |keys, name| pages_of(&save(keys, name)).concat();
    save("d Return ctrl+s", "maze.txt");
    assert!(!printed("Down Return ctrl+t", "maze.pdf").contains("--file"));
    save("ctrl+s", "maze-2.txt");
    assert!(printed("ctrl+t", "maze-2.pdf").contains("hot-trail maze --file maze-2.txt"));
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_picture_of_searches_shows_the_searches() {
    let desktop = Desktop::new();
    let game = desktop.open("maze --seed 1 --method bfs");
    game.press("End");
    game.await_headline("FOUND");
    game.press("ctrl+p");
    game.quit();
    let file = fs::read(desktop.working_folder().join("searches.png")).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    // Examined cells are blue, and nothing in a race of one mouse is.
    let blue = pixels.chunks(4).filter(|pixel| pixel[2] / 2 > pixel[0]).count();
    assert!(blue > pixels.len() / 4 / 10, "{blue}");
}
