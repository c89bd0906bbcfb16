//! Sharing rooms as one-line codes and as rows of text, and keeping them on the player's shelf. In
//! these tests, `|` stands for a line break.

use proptest::prelude::*;

use super::{
    tests::{any_room, room},
    *,
};
use crate::rules::testing::seeded;

const POCKET: &str = "########|#.######|#.#C####|#M.@#.$#|###...##|########";
const POCKET_CODE: &str = "HTROOM1-QYAAAAAAAEAAAAABAUAAABASAEYAAAIRAAAAAAAAINQWNQ5JHY2S7QQ";

fn named(name: &str, rows: &str) -> NamedRoom {
    NamedRoom { name: name.parse().unwrap(), room: room(rows) }
}

fn read(text: &str) -> Result<Vec<NamedRoom>, CollectionError> {
    read_collection(&text.replace('|', "\n"), &"file".parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_room_and_name_come_back_from_their_line(room in any_room(), name in any::<String>()) {
        let named = NamedRoom { name: RoomName::fitting(&name), room };
        prop_assert_eq!(NamedRoom::from_codes(&named.code()), Ok(vec![named]));
    }

    #[test]
    fn any_text_gives_rooms_or_a_refusal(text in "(HTROOM1-|[ -~]|[#.@$MC ]{4}|\n|é){0,60}") {
        prop_assert!(NamedRoom::from_codes(&text).is_err());
        prop_assert_ne!(read(&text), Ok(Vec::new()));
    }
}

#[test]
fn a_released_line_keeps_its_room_through_a_chat_message() {
    let pocket = named("Café", POCKET);
    assert_eq!(pocket.code(), POCKET_CODE);
    let (head, tail) = POCKET_CODE.split_at(30);
    for message in [
        format!("try `{POCKET_CODE}`, it is good"),
        format!("> {head}\r\n> {tail}.\r\nBye"),
        POCKET_CODE.to_lowercase(),
    ] {
        assert_eq!(NamedRoom::from_codes(&message), Ok(vec![pocket.clone()]), "{message}");
    }
    let largest = format!("@$MC...........{}", "|...............".repeat(10));
    let largest = named(&"🐭".repeat(40), &largest);
    let both = format!("{POCKET_CODE} and {}", largest.code());
    assert_eq!(NamedRoom::from_codes(&both), Ok(vec![pocket, largest]));
}

#[test]
fn a_line_with_any_letter_changed_lost_or_doubled_is_refused() {
    for (index, letter) in POCKET_CODE.char_indices() {
        let (before, after) = (&POCKET_CODE[..index], &POCKET_CODE[index + 1..]);
        let others = ('A'..='Z').chain('0'..='9').filter(|&other| other != letter);
        let changed = others.map(|other| format!("{before}{other}{after}"));
        let mut damaged: Vec<_> =
            changed.chain([before.to_owned() + after, before.into()]).collect();
        if index > "HTROOM1-".len() {
            damaged.push(format!("{before}{letter}{letter}{after}"));
        }
        for line in damaged {
            assert!(NamedRoom::from_codes(&line).is_err(), "{line}");
        }
    }
}

#[test]
fn a_text_may_have_titles_and_several_rooms() {
    let (first, second) = ("@$MC|....", "M..C|@..$");
    for (text, names) in [
        (format!("{first}||{second}"), ["file", "file"]),
        (format!("My rooms||{first}| ||{second}|"), ["My rooms", "My rooms"]),
        (format!("For Ada||# Trap one|{first}|; Max|{second}"), ["Trap one", "Max"]),
        (format!("{first}||Title: 2|{second}"), ["file", "2"]),
        (format!("Nightroom|{first}||Mice|{second}"), ["Nightroom", "Mice"]),
        (format!("Max|{first}|Mix 2|{second}"), ["Max", "Mix 2"]),
    ] {
        assert_eq!(
            read(&text),
            Ok(vec![named(names[0], first), named(names[1], second)]),
            "{text}"
        );
    }
    assert_eq!(read("Spaced||@$MC||....|"), Ok(vec![named("Spaced", first)]));
}

#[test]
fn rows_and_lines_of_code_may_be_mixed() {
    let (head, tail) = POCKET_CODE.split_at(30);
    let text =
        format!("One|@$MC||Try this:|{head}|{tail}, it is good|Two|#M.C|@..$|Bye|{POCKET_CODE}");
    let pocket = named("Café", POCKET);
    let rooms = [named("One", "@$MC"), pocket.clone(), named("Two", "#M.C|@..$"), pocket];
    assert_eq!(read(&text), Ok(rooms.into()));
    let error = read(&format!("{POCKET_CODE}|@$M?")).unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 4"), "{error}");
}

#[test]
fn a_room_that_is_kept_under_a_new_name_takes_it() {
    let mut shelf = Shelf::default();
    shelf.add(named("Taken", "@$MC"));
    let id = shelf.add_or_rename(named("Trap", POCKET));
    for (asked, given) in
        [("Trap 2", "Trap 2"), ("Snare", "Snare"), ("Taken", "Taken 2"), ("Taken", "Taken 2")]
    {
        assert_eq!(shelf.add_or_rename(named(asked, POCKET)), id);
        assert_eq!((shelf.get(id), shelf.rooms().count()), (Some(&named(given, POCKET)), 2));
    }
}

#[test]
fn a_typo_in_a_row_is_never_taken_for_a_title() {
    for (text, place, cause) in [
        ("#o##|@$MC", (1, 2), "'o' is not"),
        ("XXoX|@$MC", (1, 3), "'o' is not"),
        ("----|@$MC", (1, 1), "'-' is not"),
        ("@$MC|wwww", (2, 1), "no room follows"),
        ("One|@$MC||Two|@$M.", (5, 1), "no cheese"),
        (" ", (1, 1), "no room"),
    ] {
        let Err(CollectionError::Rows(error)) = read(text) else { panic!("{text}") };
        assert_eq!((error.line, error.column), place, "{text}");
        assert!(error.problem.contains(cause), "{error}");
    }
}

#[test]
fn every_example_in_the_docs_can_be_won() {
    let docs = include_str!("../../../docs/heist.md");
    let examples = docs.split("```text").skip(1).filter_map(|rest| rest.split("```").next());
    let mut rooms: Vec<_> = examples.flat_map(|text| read(text).unwrap()).collect();
    let codes = docs.split('`').filter(|code| code.starts_with("HTROOM") && code.len() > 20);
    rooms.extend(codes.flat_map(|code| NamedRoom::from_codes(code).unwrap()));
    assert_eq!(rooms.len(), 3);
    for NamedRoom { name, room } in rooms.into_iter().chain([NamedRoom::example()]) {
        let solution = room.solve();
        assert_eq!(Solver::default().shortfall(&room, solution.best().unwrap()), None, "{name}");
    }
}

#[test]
fn the_shelf_overwrites_nothing_and_keeps_no_room_twice() {
    let mut shelf = Shelf::default();
    let rooms: Vec<_> =
        (0..11).map(|gap| named("Trap", &format!("@$M{}C", ".".repeat(gap)))).collect();
    let ids: Vec<_> = rooms.iter().map(|room| shelf.add(room.clone())).collect();
    assert_eq!(shelf.ids_by_name(), ids);
    assert_eq!(shelf.add(rooms[10].clone()), ids[10]);
    assert_eq!(shelf.get(ids[0]), Some(&rooms[0]));
    assert_eq!(shelf.get(ids[10]).unwrap().name.to_string(), "Trap 11");
}

#[test]
fn rooms_that_are_shelved_together_take_the_first_free_numbers() {
    let names = ["Trap", "Trap 3", "Trap", "Trap", "Trap 2", "Trap 9", "Trap"];
    let room = |(gap, name)| named(name, &format!("@$M{}C", ".".repeat(gap)));
    let rooms: Vec<_> = names.into_iter().enumerate().map(room).collect();
    let mut shelf = Shelf::default();
    let ids = shelf.add_all([rooms.clone(), rooms].concat());
    let numbers: Vec<_> =
        ids.iter().map(|&id| shelf.get(id).unwrap().name.stem_and_number().1).collect();
    assert_eq!(numbers, [1, 3, 2, 4, 5, 9, 6].repeat(2));
}

#[test]
fn rooms_whose_name_has_no_space_for_a_number_are_shelved_once() {
    for name in ["é".repeat(40), "a".repeat(37) + " 9", "b ".repeat(20), "Trap 65535".to_owned()] {
        let room = |gap| named(&name, &format!("@$M{}C", ".".repeat(gap)));
        let rooms: Vec<_> = (0..11).map(room).collect();
        let mut shelf = Shelf::default();
        let ids = shelf.add_all(rooms.clone());
        assert_eq!(shelf.find(&rooms[10]), Some(ids[10]), "{name}");
        assert_eq!((shelf.add_all(rooms), shelf.rooms().count()), (ids, 11), "{name}");
    }
}
