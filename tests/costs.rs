//! Maze files that give costs, through the real program.
#![cfg(test)]

mod common;

use common::*;

const FOLDER: &str = "tests/data/costs";

/// The rows of the maze as the game saves it, with single spaces, and the remark.
fn converted(text: &str, options: &str) -> (String, String) {
    let ran = run(&format!("generate --file - {options}"), text);
    assert_eq!(ran.status, Some(0), "{text}\n{}", ran.err);
    let rows = ran.out.lines().filter(|line| !line.starts_with("Hot Trail"));
    let rows: Vec<_> =
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    (rows.join("/"), ran.err)
}

#[test]
fn every_search_reports_what_is_expected() {
    let table = std::fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split('\t').collect()).collect();
    for row in &rows[1..] {
        let ran = run(&format!("search --file {FOLDER}/{} {} --json", row[0], row[1]), "");
        assert_eq!(ran.err.is_empty(), row[1].contains("--cost"), "{row:?}: {}", ran.err);
        let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        for (key, expected) in rows[0].iter().zip(row).skip(2).filter(|(_, value)| **value != "any")
        {
            let difference = report[key].as_f64().unwrap() - expected.parse::<f64>().unwrap();
            assert!(difference.abs() < 1e-4, "{row:?}: {key} is {}", report[key]);
        }
    }
}

#[test]
fn a_muddy_maze_opens_again_with_its_costs() {
    let saved = output("generate --mud 40 --seed 1");
    let reopened = run("search --file - --seed 1 --method dijkstra --json", &saved);
    assert_eq!(reopened.err, "");
    assert_eq!(reopened.out, output("search --mud 40 --seed 1 --method dijkstra --json"));
}

#[test]
fn a_field_is_one_sign_whatever_parts_the_fields() {
    for text in [
        "3 12 0\n-1 1 15\n",
        "  3  12   0\n -1   1  15\n",
        "My costs\n2 3\n3,12,0\n-1,1,15\n",
        "3\t12\t0\n-1\t1\t15\n",
        "3.0;12.0;0.0\n-1.0;1.0;15.0\n",
        "[[3, 12, 0], [-1, 1, 15]]",
    ] {
        let opened = converted(text, "--wall -1 --cost numbers --from 0,0 --to 2,1");
        assert_eq!(opened, ("S3 12 ./X . E15".to_owned(), String::new()), "{text}");
    }
}

#[test]
fn signs_take_the_costs_that_they_are_given() {
    let map = "type octile\nheight 1\nwidth 5\nmap\n.SW.T\n";
    for (text, options, expected) in [
        ("#####\n#S=E#\n#####", "--cost ==7", "X X X X X/X S 7 E X/X X X X X"),
        (
            "XXXXXX\nS 55 X\nX 12 E\nXXXXXX",
            "--cost numbers",
            "X X X X X X/S . 5 5 . X/X . . 2 . E/X X X X X X",
        ),
        ("S 0 -1\n1 255 E", "--wall -1 --cost 1=3 --cost 255=9", "S . X/3 9 E"),
        ("S,1,15\n0,2,E", "--wall 15 --cost numbers --cost 2=8", "S . X/. 8 E"),
        ("187\n126\n954", "--cost numbers --from 1,0 --to 2,2", ". S8 7/. 2 6/9 5 E4"),
        ("Hot Trail maze with costs\nS2 7 9 E5", "--from 1,0 --to 2,0", "2 S7 E9 5"),
        (map, "--cost S=3 --cost W=9 --from 0,0 --to 3,0", "S 3 9 E X"),
    ] {
        assert_eq!(converted(text, options), (expected.to_owned(), String::new()), "{text}");
    }
}

#[test]
fn open_signs_that_may_differ_in_cost_are_remarked_on() {
    let map = |row: &str| format!("type octile\nheight 1\nwidth 4\nmap\n{row}\n");
    for (text, options, has_remark) in [
        ("#####\nS.~:E\n#####".to_owned(), "--wall #", true),
        ("S 12 3\n-1 0 E".to_owned(), "--wall -1", true),
        (map(".SS."), "--from 0,0 --to 3,0", true),
        (map("...T"), "--from 0,0 --to 2,0", false),
        ("#####\nS. .E\n#####".to_owned(), "--wall #", false),
        ("S 0 0\n-1 -1 E".to_owned(), "--wall -1", false),
    ] {
        let (_, remark) = converted(&text, options);
        assert_eq!(
            (remark.contains("--cost"), !remark.is_empty()),
            (has_remark, has_remark),
            "{text}"
        );
    }
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let maze = "#####\n#S~E#\n#####";
    for (text, options, status, cause) in [
        (maze, "--cost ~=0", 2, "--cost takes a sign and a cost from 1 to 99"),
        (maze, "--cost ~=100", 2, "--cost takes a sign and a cost from 1 to 99"),
        (maze, "--cost :=2", 1, "--cost names ':', which is not in the maze"),
        (maze, "--cost ~=2 --wall #~", 2, "'~' is given twice"),
        (maze, "--cost ~=2 --cost ~=3", 2, "'~' is given twice"),
        ("S 1 -1\n2 3 E", "--cost numbers", 1, "'-1' is not a whole number from 0 to 99"),
        ("S 1 100\nX 3 E", "--cost numbers --wall X", 1, "'100' is not a whole number"),
        ("S,1,2.5\nX,3,E", "--cost numbers --wall X", 1, "'2.5' is not a whole number"),
        ("S 1 .5\nX 3 E", "--cost numbers --wall X", 1, "'.5' is not a whole number"),
        ("S 1 mud\nX 3 E", "--cost numbers --wall X", 1, "'mud' is not clearly"),
        ("S 0 0\n0 -1 E", "", 1, "'-1' is not clearly"),
        ("S 1 12\n2 3\n4 5 E", "--cost numbers", 1, "this row has 2 cells"),
        ("S 1 12\n2 3 E", "", 1, "--cost numbers"),
        ("version 1\n0\tfield.map\t9\t9\t1\t1\t2\t2\t1.41\n", "", 1, "Moving AI scenario"),
    ] {
        let ran = run(&format!("solve --file - {options}"), text);
        assert_eq!((ran.status, ran.err.lines().count()), (Some(status), 1), "{text} {options}");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}
