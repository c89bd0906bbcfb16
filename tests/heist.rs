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

#[test]
fn a_days_room_is_won_by_its_moves_and_a_bad_date_is_refused() {
    let demo = json("heist --daily-room 2027-01-03 --demo --json");
    assert_ne!(demo["rows"], json("heist --daily-room 2027-01-04 --demo --json")["rows"]);
    let moves: Vec<_> = demo["moves"].as_array().unwrap().iter().flat_map(|m| m.as_str()).collect();
    assert!(
        run("heist --daily-room 2027-01-03 --text", &moves.join("\n")).out.contains("ESCAPED!")
    );
    assert!(run("heist --daily-room --demo --text", "").out.contains("ESCAPED!"));
    let refused = run("heist --daily-room 2027-02-30", "");
    assert!(refused.status == Some(2) && refused.err.contains("YYYY-MM-DD"), "{}", refused.err);
}

#[test]
fn a_room_opens_from_its_line_unless_that_is_damaged() {
    let line = "HTROOM1-QYAAAAAAAEAAAAABAUAAABASAEYAAAIRAAAAAAAAINQWNQ5JHY2S7QQ";
    let pocket = json("heist --room 1 --demo --json");
    assert_eq!(json(&format!("heist --room-code {line} --demo --json")), pocket);
    let cut = run(&format!("heist --room-code {} --demo --json", &line[..40]), "");
    assert_eq!((cut.status, cut.out.as_str()), (Some(1), ""));
    assert!(cut.err.contains("damaged"), "{}", cut.err);
}

#[test]
fn a_files_rooms_are_played_in_turn() {
    let file = "Short\n@$#M#C\n\nLonger\n@.$#M#C\n";
    let pars = run("heist --room-file - --demo --json", file).out;
    let pars = pars.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    assert_eq!(Vec::from_iter(pars.map(|room| room["par"].as_u64())), [Some(1), Some(2)]);
    let shown = run("heist --room-file - --demo --text", file).out;
    assert_eq!([shown.matches("ESCAPED!").count(), shown.matches("Goodbye!").count()], [2, 1]);
}

#[test]
fn heist_in_the_terminal_starts_the_rooms_and_its_first_hint_is_the_idea() {
    let first = json("heist --room 1 --demo --json");
    assert_eq!(json("heist --demo --json"), first);
    let moves = first["moves"].as_array().unwrap().iter().map(|turn| turn.as_str().unwrap());
    let typed: String = moves.map(|turn| format!("{turn}\n")).collect();
    assert!(run("", &format!("3\n{typed}")).out.contains("ESCAPED!"));
    let says_it_can_be_won = |hints: &str| run("heist --text", hints).out.contains("be won");
    assert!(!says_it_can_be_won("h\n") && says_it_can_be_won("h\nh\n"));
}
