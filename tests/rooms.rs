//! The puzzle rooms from the command line.
#![cfg(test)]

mod common;

use common::*;

#[test]
fn the_moves_of_every_room_win_when_typed_in() {
    for number in 1..=24 {
        let demo = json(&format!("heist --room {number} --demo --json"));
        let moves: Vec<_> =
            demo["moves"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect();
        let ran = run(&format!("heist --room {number} --text"), &moves.join("\n"));
        let ending = format!("HOORAY!\nESCAPED!\nTotal Moves: {}\nGoodbye!\n", demo["par"]);
        assert!(ran.out.ends_with(&ending), "room {number}: {}", ran.out);
    }
}

#[test]
fn a_bump_costs_no_turn_and_a_loss_can_be_undone() {
    let ran = run("heist --room 1 --text", "n\n.\ns\ne\ne\nn\nu\nu\nu\nr\nw\ne\ns\ne\ne\nn\ne\n");
    let said = ran.out.replace("Direction: ", "");
    assert!(said.starts_with("OUCH!\nTOO LATE!\n") && said.contains("Total Moves: 7"), "{said}");
}

#[test]
fn a_room_that_cannot_be_won_has_no_par() {
    let ran = run("heist --room-file - --demo --json", "@..$XMC\n");
    let expected = serde_json::json!({"rows": ["@..$#MC"], "par": null, "moves": []});
    assert_eq!(serde_json::from_str::<serde_json::Value>(&ran.out).unwrap(), expected);
}

#[test]
fn a_bad_room_is_refused_with_its_line_and_column() {
    let ran = run("heist --room-file - --demo --json", "@$MC\n..?.\n");
    assert_eq!((ran.status, ran.out.as_str()), (Some(1), ""));
    assert!(ran.err.contains("line 2, column 3"), "{}", ran.err);
    assert_eq!(run("heist --room 25", "").status, Some(2));
}
