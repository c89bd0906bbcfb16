//! Where the marks and the feedback go, and that nothing is lost on the way.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may stop at the first surprise")]

mod common;

use std::{
    fs,
    io::Read,
    os::unix::fs::{PermissionsExt, symlink},
    process::{Command, Stdio},
};

use common::{folders::*, *};
use tempfile::TempDir;

const GOOD: &str = "print('go e')\ninput()";
const BAD: &str = "raise SystemExit('<b>')";

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn grade(folder: &TempDir, options: &str) -> Ran {
    fs::write(folder.path().join("maze.txt"), ONE_STEP).unwrap();
    run_in(folder.path(), &format!("grade class --file maze.txt {options}"))
}

#[test]
fn no_command_writes_over_an_input_or_a_read_only_file() {
    let files = [
        ("m.txt", ONE_STEP),
        ("m.svg", ONE_STEP),
        ("flat/ann.py", GOOD),
        ("own/main.py", GOOD),
        ("locked.png", "kept"),
    ];
    let folder = folder_with(&files);
    let path = |name| folder.path().join(name);
    fs::write(path("sub.zip"), zipped(&[("ann/main.py", GOOD.as_bytes())])).unwrap();
    symlink("m.txt", path("link.png")).unwrap();
    fs::hard_link(path("m.txt"), path("hard.png")).unwrap();
    fs::set_permissions(path("locked.png"), PermissionsExt::from_mode(0o444)).unwrap();
    for (line, cause) in [
        ("solve --file m.txt --png ./m.txt", "the input m.txt"),
        ("solve --file m.txt --png link.png", "the input m.txt"),
        ("solve --file m.txt --png hard.png", "the input m.txt"),
        ("solve --program own --png own/main.py", "the input own/main.py"),
        ("solve --program 'python3 main.py' --dir own --png own/main.py", "the input own/main.py"),
        ("print --file m.svg --out m.svg", "the input m.svg"),
        ("grade sub.zip --out sub.zip", "the input sub.zip"),
        ("grade flat --out flat/ann.py", "the input flat/ann.py"),
        ("grade flat --file m.txt --out m.txt", "the input m.txt"),
        ("grade flat --logs . --out ann.txt", "would replace ann.txt"),
        ("solve --png locked.png", "read-only"),
        ("grade flat --out locked.png", "read-only"),
    ] {
        let ran = run_in(folder.path(), line);
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{line}: {}", ran.err);
    }
    files.iter().for_each(|(name, text)| assert_eq!(read(&folder, name), *text));
}

#[test]
fn an_interruption_keeps_the_finished_marks_apart_from_earlier_ones() {
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("marks.csv", "whole"),
        ("logs/ann.txt", "ann: right in 1 of 1 maze."),
        ("class/ann/main.py", GOOD),
        (
            "class/bo/main.py",
            "import os\nopen(os.environ['TMPDIR'] + '/started', 'w')\nwhile True: pass",
        ),
        ("temporary/kept", ""),
    ]);
    let temporary = folder.path().join("temporary");
    let mut command =
        command_in(folder.path(), "grade class --file maze.txt --out marks.csv --logs logs");
    command.env("RAYON_NUM_THREADS", "1").env("TMPDIR", &temporary);
    let mut grading = command.stderr(Stdio::null()).spawn().unwrap();
    eventually("the second student to start", || {
        fs::read_dir(&temporary)
            .unwrap()
            .flatten()
            .any(|copy| copy.path().join("scratch/started").exists())
    });
    Command::new("kill").args(["-s", "INT", &grading.id().to_string()]).status().unwrap();
    assert_eq!(grading.wait().unwrap().code(), Some(130));
    let rows = rows_of(&read(&folder, "marks-partial.csv"));
    let marks: Vec<_> = rows.iter().map(|row| [&row["mark"], &row["status"]]).collect();
    assert_eq!(marks, [["100", "judged"], ["", "not run"]]);
    assert!(read(&folder, "logs/partial-1/ann.txt").contains("The mark is 100"));
    assert_eq!(
        [read(&folder, "marks.csv"), read(&folder, "logs/ann.txt")],
        ["whole", "ann: right in 1 of 1 maze."]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn marks_that_cannot_be_saved_at_the_end_are_printed() {
    let ran = grade(&folder_with(&[("class/ann/main.py", GOOD)]), "--out /dev/full");
    assert_eq!(marks(&ran, 1)["ann"]["mark"], "100");
}

#[test]
fn one_students_files_never_stop_the_class() {
    let long = format!("long/{}.py", "x".repeat(330));
    let names =
        ["odd/mouse.toml/notes.txt", "odd/main.py", &long, ".dot/main.py", "bell\x07/main.py"];
    let folder = folder_with(&[]);
    fs::write(folder.path().join("class"), zipped(&names.map(|name| (name, GOOD.as_bytes()))))
        .unwrap();
    let marks = marks(&grade(&folder, "--logs logs"), 0);
    assert_eq!(["odd", ".dot", "long"].map(|name| &marks[name]["mark"]), ["100", "100", "0"]);
    assert!(marks["long"]["first_failure"].contains("is too long"), "{marks:?}");
    assert!(read(&folder, "logs/bell_.txt").contains("The mark is 100"));
}

#[test]
fn earlier_logs_are_moved_into_a_numbered_folder() {
    let folder =
        folder_with(&[("class/ann.py", GOOD), ("class/bo.py", BAD), ("logs/notes.txt", "mine")]);
    grade(&folder, "--logs logs");
    fs::rename(folder.path().join("class/bo.py"), folder.path().join("class/cy.py")).unwrap();
    assert!(grade(&folder, "--logs logs").err.contains("moved the earlier logs to logs/earlier-1"));
    assert_eq!(read(&folder, "logs/earlier-1/programs/bo/bo.py"), BAD);
    assert!(read(&folder, "logs/earlier-1/bo.txt").contains("right in 0 of 1"));
    assert!(
        !folder.path().join("logs/programs/bo").exists()
            && read(&folder, "logs/notes.txt") == "mine"
    );
}

#[test]
fn a_mouses_mark_falls_with_its_steps_and_crashes() {
    let crashing = |times| {
        format!(
            "for _ in range({times}): print('go n'); input()\nfor _ in range(5): print('go e'); input()"
        )
    };
    let folder = folder_with(&[
        ("row.txt", "S....E"),
        ("class/ann.py", &crashing(1)),
        ("class/bo.py", &crashing(1195)),
    ]);
    let ran = run_in(folder.path(), "grade class --file row.txt --file row.txt --logs logs");
    assert!(ran.out.starts_with("name,id,mark,") && ran.err.contains("Plain files: 2 students"));
    let marks = marks(&ran, 0);
    assert_eq!(
        [&marks["ann"]["mark"], &marks["bo"]["mark"], &marks["ann"]["score"]],
        ["100", "0.5", ""]
    );
    let feedback = read(&folder, "logs/bo.txt");
    assert!(
        feedback.contains("2400 steps and crashes, where the brain flood takes 10"),
        "{feedback}"
    );
    assert_eq!(feedback.matches("go n").count(), 1, "{feedback}");
}

#[test]
fn moodles_worksheet_comes_back_filled_in_with_a_zip_of_feedback() {
    let sheet = |[first, second]: [&str; 2], comment: &str| {
        format!(
            "\u{feff}ID;Name;Status;Bewertung;Bestwertung;Geändert;Kommentar\r\n\
             Teilnehmer/in501;Ada;ok;{first};20,00;-;\r\n\
             Teilnehmer/in502;\"Ben; B.\";ok;{second};20,00;-;Late.{comment}\r\n\
             Teilnehmer/in504;Dee;none;3,50;20,00;-;\r\n"
        )
    };
    let folder = folder_with(&[
        ("sheet.csv", &sheet(["", ""], "")),
        ("class/Ada_501_assignsubmission_file/main.py", GOOD),
        ("class/Ben_502_assignsubmission_file/main.py", BAD),
        ("class/Cy_503_assignsubmission_onlinetext/onlinetext.html", ""),
    ]);
    let ran = grade(&folder, "--gradebook sheet.csv --out filled.csv --logs logs");
    for line in ["Cy (503) has no row", "Moodle: 3 students, 1 with no program"] {
        assert!(ran.err.contains(line), "{}", ran.err);
    }
    let comment = " [First failure] Maze 1: The program exited with status 1. It said: &lt;b&gt;";
    let expected =
        sheet(["20,00", "0,00"], comment).replace("Late.", "\"Late.").replace("&gt;", "&gt;\"");
    assert_eq!(read(&folder, "filled.csv"), expected);

    let mut zip = zip::ZipArchive::new(
        fs::File::open(folder.path().join("logs/feedback-for-moodle.zip")).unwrap(),
    )
    .unwrap();
    let mut feedback = String::new();
    zip.by_name("Ada_501_assignsubmission_file/feedback.txt")
        .unwrap()
        .read_to_string(&mut feedback)
        .unwrap();
    assert_eq!(feedback, read(&folder, "logs/Ada.txt"));
}

#[test]
fn canvass_gradebook_is_matched_by_id_and_checked_first() {
    let sheet = |mark: &str| {
        let text = format!(
            "Student,ID,SIS Login ID,Lab 30 (1),Lab 3 (2),Total\n    Points Possible,,,10.00,20.00,(read only)\n\"Zo?, A\",1201,x,9.00,{mark},007\nDee,1204,1201,EX,,\n"
        );
        Vec::from_iter(text.bytes().map(|byte| if byte == b'?' { 0xEB } else { byte }))
    };
    let folder = folder_with(&[("class/zoea_1201_88001_main.py", GOOD)]);
    fs::write(folder.path().join("book.csv"), sheet("")).unwrap();
    for (options, cause) in [
        ("", "'Lab 30 (1)', 'Lab 3 (2)'"),
        ("--column Lab", "more than one heading"),
        ("--column Total", "give --points"),
        ("--column 'lab 3' --points 5", "is out of 20"),
        ("--column 'lab 3' --out book.csv", "would replace the input"),
    ] {
        let ran = grade(&folder, &format!("--gradebook book.csv {options}"));
        assert!(
            ran.status == Some(1) && ran.err.contains(cause) && !ran.err.contains("Canvas:"),
            "{}",
            ran.err
        );
    }
    grade(&folder, "--gradebook book.csv --column 'Lab 3' --out filled.csv");
    assert_eq!(fs::read(folder.path().join("filled.csv")).unwrap(), sheet("20.00"));

    let out_of_a_thousand = "Student,ID,Lab\nPoints Possible,,\"1,000\"\nZoë,1201,\n";
    fs::write(folder.path().join("book.csv"), out_of_a_thousand).unwrap();
    let refusal = grade(&folder, "--gradebook book.csv --column Lab").err;
    assert!(refusal.contains("1,000, which could be thousands or decimals"), "{refusal}");
    let filled = grade(&folder, "--gradebook book.csv --column Lab --points 1000").out;
    assert!(filled.ends_with("Zoë,1201,1000.00\n"), "{filled}");
}

#[test]
fn blackboards_table_stays_utf_16_with_tabs() {
    let sheet = |mark: &str| {
        let text = format!(
            "\u{feff}Last Name\tFirst Name\tUsername\tLab 3 [Total Pts: 7.5 Score] |12\nByron\tZoë\t712\t{mark}\n"
        );
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let folder = folder_with(&[("class/Lab 3_00712_attempt_2026-10-05-14-22-31_a.py", GOOD)]);
    fs::write(folder.path().join("book.xls"), sheet("Needs Grading")).unwrap();
    grade(&folder, "--gradebook book.xls --column Lab --out filled.xls");
    assert_eq!(fs::read(folder.path().join("filled.xls")).unwrap(), sheet("7.50"));
}
