use std::fs;

use crate::{common::*, desktop::Desktop};

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_round_of_practice_with_a_wrong_pick_and_a_tie_earns_two_stars() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.press("c");
    game.await_headline("THE OPEN ROOM");
    game.press("y");
    game.await_headline("YOU PICK");
    game.press("Up Return");
    game.await_headline("NOT 4,4");
    game.press("Right Return Right Return Right Return");
    game.await_headline("7,5 IS RIGHT");
    // Nine cells now tie, and A* itself would take 7,4.
    game.press("Down Return");
    game.await_headline("7,6 IS RIGHT");

    let picks = |key: &str, count| format!("shift+{key} Return ").repeat(count);
    game.press(&(picks("Left", 3) + "shift+Left shift+Up Return shift+Up " + &picks("Right", 4)));
    game.await_headline("7,4 IS RIGHT");
    game.press(&format!(
        "shift+Down shift+Down {}{}{}",
        picks("Down", 1),
        picks("Right", 5),
        picks("Up", 1)
    ));
    game.await_headline("FOUND");
    game.press("n");
    game.await_headline("YOU PICK");
    game.press("Escape");
    game.await_headline("THE OPEN ROOM");
    game.quit();
    let records = fs::read_to_string(desktop.home().join("records.json")).unwrap();
    let records: serde_json::Value = serde_json::from_str(&records).unwrap();
    assert_eq!(records["stars"]["lesson The open room"], 2, "{records}");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_classroom_saves_sheets_and_a_key_of_the_same_mazes() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.press("c ctrl+s ctrl+k");
    game.quit();
    let [sheets, key] = ["astar-sheets.pdf", "astar-key.pdf"].map(|name| {
        let pages = pages_of(&fs::read(desktop.working_folder().join(name)).unwrap());
        let label_of =
            |page: &String| Some(page.split("Set ").nth(1)?.split(',').next()?.to_owned());
        pages.iter().filter_map(label_of).collect::<Vec<_>>()
    });
    assert!(sheets.len() == 30 && sheets == key);
}
