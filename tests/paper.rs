//! Printing, through the real program.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod common;

use std::fs;

use common::{feed, json, pages_of, program};
use tempfile::TempDir;

/// Standard output of a call that must succeed in `folder`.
fn output_in(folder: &TempDir, arguments: &str) -> String {
    let ran = feed(program(arguments).current_dir(folder), b"");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{arguments}");
    ran.out
}

fn pdf_in(folder: &TempDir, options: &str) -> Vec<u8> {
    output_in(folder, &format!("print --out maze.pdf {options}"));
    fs::read(folder.path().join("maze.pdf")).unwrap()
}

fn pdf(options: &str) -> Vec<u8> {
    pdf_in(&TempDir::new().unwrap(), options)
}

/// Each piece of plain text on a page, in order.
fn words_on(page: &str) -> Vec<&str> {
    page.lines().filter_map(|line| line.strip_prefix('(')?.strip_suffix(") Tj")).collect()
}

#[test]
fn a_sheet_has_its_number_and_its_rules_but_no_answer_and_no_command() {
    let pages = pages_of(&pdf("--method astar --diagonal --mud 30 --seed 7 --count 3"));
    assert_eq!(pages.len(), 3);
    for (number, page) in (1..).zip(&pages) {
        let text = words_on(page).join(" ");
        for expected in ["Name", "In a tie, take the least h", "clockwise from north", "shaded"] {
            assert!(text.contains(expected), "{expected} in {text}");
        }
        assert!(text.contains(&format!("Set 7, No. {number}")));
        assert!(!text.contains("hot-trail") && !text.contains('='), "{text}");
    }
}

/// The cells that each key says are examined, checked against a search by the key's own command.
fn lengths_on_keys(options: &str) -> Vec<u64> {
    let length_on = |page: &String| {
        let words = words_on(page);
        let maze = words.iter().find_map(|words| words.strip_prefix("hot-trail maze ")).unwrap();
        let examined = common::json(&format!("search {maze} --json"))["examined"].as_u64().unwrap();
        assert!(words.join(" ").contains(&format!("It examines {examined} cells.")));
        examined
    };
    pages_of(&pdf(&format!("{options} --answer"))).iter().map(length_on).collect()
}

#[test]
fn the_sheets_of_a_set_take_about_as_many_steps_as_each_other() {
    let lengths = lengths_on_keys("--method astar --mud 30 --seed 7 --count 30");
    assert!(lengths.len() == 30 && lengths.iter().all(|length| (12..=20).contains(length)));
    assert_eq!(lengths_on_keys("--method astar --mud 30 --seed 7 --count 5"), lengths[..5]);

    // Breadth first cannot cross such a maze in 20 steps.
    let lengths = lengths_on_keys("--method bfs --seed 7 --count 30");
    assert!(2 * lengths.iter().max().unwrap() < 3 * lengths.iter().min().unwrap(), "{lengths:?}");
}

#[test]
fn a_plain_sheet_has_a_line_for_a_name_and_its_answer_has_none() {
    let has_name = |options| words_on(&pages_of(&pdf(options))[0]).contains(&"Name");
    assert!(has_name("--seed 7") && !has_name("--seed 7 --answer"));
}

#[test]
fn a_key_has_the_order_and_the_values_of_the_trace() {
    for method in ["bfs", "dfs", "dijkstra", "greedy", "astar"] {
        let options =
            format!("--size 13x9 --density 40 --layout caves --mud 40 --seed 3 --method {method}");
        let trace = common::output(&format!("search {options} --trace"));
        let entries = trace.lines().skip(1).flat_map(|row| {
            let [step, _, _, g, h, f, ..] = row.split(',').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            [step.to_owned(), if method == "astar" { format!("{g}+{h}={f}") } else { f.to_owned() }]
        });
        let expected = entries.collect::<Vec<_>>().join(" ");
        let text = words_on(&pages_of(&pdf(&format!("{options} --answer")))[0]).join(" ");
        let cost = &json(&format!("search {options} --json"))["cost"];
        assert!(text.contains(&expected), "{expected} in {text}");
        assert!(text.contains(&format!("way costs {cost};")), "{text}");
    }
}

#[test]
fn the_answer_to_a_maze_with_costs_is_a_cheapest_way() {
    let options = "--layout caves --mud 40 --seed 3";
    let found = json(&format!("search {options} --method bfs --json"));
    assert_ne!(found["cost"], found["cheapest"]);
    let page = &pages_of(&pdf(&format!("{options} --answer")))[0];
    assert!(page.contains(&format!("A cheapest way costs {},", found["cheapest"])));
    assert!(page.contains("Cost to enter a cell"));
}

#[test]
fn paper_is_a4_unless_it_is_letter() {
    for (option, size) in [("", "[0 0 842 595]"), ("--paper Letter", "[0 0 792 612]")] {
        assert!(
            String::from_utf8_lossy(&pdf(&format!("--seed 1 {option}"))).contains(size),
            "{option}"
        );
    }
}

#[test]
fn a_page_of_141_by_141_takes_under_a_two_hundredth_of_twenty_megabytes() {
    for layout in ["winding", "branching", "caves", "rooms", "scatter"] {
        let bytes = pdf(&format!("--size 141x141 --layout {layout} --seed 1 --answer")).len();
        assert!(200 * bytes < 20_000_000, "{layout} takes {bytes} bytes");
    }
}

#[test]
fn a_name_that_the_font_lacks_is_printed_as_a_placeholder() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("迷路.txt"), common::output("generate --seed 1")).unwrap();
    let page = &pages_of(&pdf_in(&folder, "--file 迷路.txt"))[0];
    assert!(page.contains("hot-trail maze --file FILE ") && !page.contains('?'));
}

#[test]
fn every_kind_of_printed_picture_opens_again() {
    let folder = TempDir::new().unwrap();
    for (maze, printing) in [
        ("--layout scatter --size 141x141", ""),
        ("--layout caves --mud 40", "--answer --paper letter"),
        ("--layout scatter --size 401x400 --density 70", "--answer"),
        ("--layout rooms --size 11x7 --density 40 --mud 40", "--method astar --diagonal --answer"),
        ("--layout scatter --size 29x29 --density 40", "--method bfs"),
    ] {
        output_in(&folder, &format!("print {maze} --seed 5 {printing} --out maze.png"));
        let trace =
            |maze| output_in(&folder, &format!("search {maze} --seed 5 --method astar --trace"));
        let walls = |maze| {
            let text = output_in(&folder, &format!("generate {maze} --seed 5"));
            text.chars().filter(|&sign| sign == 'X').count()
        };
        let reopened = "--file maze.png";
        assert_eq!((walls(reopened), trace(reopened)), (walls(maze), trace(maze)), "{maze}");
    }
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    for (options, cause) in [
        ("--method astar --size 31x9", "too fine to write in; the limit is 29 cells a side"),
        ("--paper a3", "--paper takes one of a4, letter"),
        ("--diagonal", "--method"),
    ] {
        let ran = feed(program(&format!("print --out x.pdf {options}")).current_dir(&folder), b"");
        assert!(ran.status != Some(0) && ran.err.contains(cause), "{options}: {}", ran.err);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_key_needs_the_seed_of_its_mazes() {
    let folder = TempDir::new().unwrap();
    let print = |options| feed(program(options).current_dir(&folder), b"");
    assert!(print("print --out sheets.pdf").err.contains("--answer for the key"));
    let key = print("print --out key.pdf --answer");
    assert!(key.status == Some(2) && key.err.contains("--seed"), "{}", key.err);
}

#[test]
fn an_svg_holds_no_letter_that_xml_forbids() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a\u{ffff}.txt"), "S.E").unwrap();
    output_in(&folder, "print --file a\u{ffff}.txt --out maze.svg");
    let svg = fs::read_to_string(folder.path().join("maze.svg")).unwrap();
    assert!(svg.contains("--file FILE") && !svg.contains('\u{ffff}'));
}
