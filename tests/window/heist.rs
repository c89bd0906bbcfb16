//! Making, sending and resuming puzzle rooms.

use std::fs;

use crate::{
    common::{eventually, json},
    desktop::Desktop,
    saving::stored,
};

fn winning_keys(options: &str) -> String {
    let demo = json(&format!("heist {options} --demo --json"));
    let moves = demo["moves"].as_array().unwrap().iter().map(|key| key.as_str().unwrap());
    moves.map(|key| key.replace('.', "space")).collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_room_is_made_tried_sent_as_a_line_and_won_on_another_data_folder() {
    let desktop = Desktop::new();
    let maker = desktop.open("heist");
    maker.press("m");
    maker.await_headline("NOT A ROOM YET");
    maker.press("3 space Right Right 4 space Up Up 5 space Left Left Left Left 6 space");
    maker.await_headline("PAR 2");
    maker.press("t e e");
    maker.await_headline("THE GOLD IS YOURS!");
    maker.press("t ctrl+s ctrl+c");
    eventually("the shelf", || stored(&desktop, "rooms.json")["shelf"].to_string().contains('@'));

    let other_home = desktop.working_folder().join("friend");
    let friend = desktop.open_with(desktop.command("").env("HOT_TRAIL_HOME", &other_home));
    friend.press("ctrl+v");
    friend.await_headline("YOUR OWN ROOM");
    friend.press("e e");
    friend.await_headline("THE GOLD IS YOURS!");
    eventually("three stars", || {
        fs::read_to_string(other_home.join("records.json")).is_ok_and(|text| text.contains("\": 3"))
    });
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn todays_room_opens_from_the_title_and_begins_a_streak() {
    let desktop = Desktop::new();
    let game = desktop.open("");
    game.press("ctrl+d");
    game.await_headline("TODAY'S ROOM");
    game.press(&winning_keys("--daily-room"));
    game.await_headline("THE GOLD IS YOURS!");
    game.quit();
    assert_eq!(stored(&desktop, "records.json")["daily_rooms"].as_array().unwrap().len(), 1);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn bare_heist_resumes_what_was_last_played() {
    let desktop = Desktop::new();
    for (call, keys, headline) in [
        ("heist", "", "1. THE POCKET"),
        ("heist --level 1", "e w w", "OUCH!"),
        ("heist --room 1", "w", "TURNED ASIDE"),
    ] {
        let game = desktop.open(call);
        game.press(&format!("F9 {keys}"));
        game.await_headline(headline);
        game.quit();
        let resumed = desktop.open("heist");
        resumed.await_headline(headline);
        resumed.quit();
    }
}
