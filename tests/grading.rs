//! Whole classes, graded by the real program.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may stop at the first surprise")]

mod common;

use std::{collections::HashMap, fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use common::{folders::*, *};

const GOOD: &str = "print('go e')\ninput()";
const USES_API: &str = "import API\nAPI.go()";
const API: &str = "def go():\n    print('go e')\n    input()";

fn rows(ran: &Ran) -> Vec<Row> {
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    rows_of(&ran.out)
}

fn grades(folder: &Path, options: &str) -> HashMap<String, Row> {
    marks(&run_in(folder, &format!("grade class {options}")), 0)
}

/// Asserts that just these students are graded, and are right in `maze.txt`. Gives standard error.
#[track_caller]
fn all_right(folder: &Path, line: &str, names: &[&str]) -> String {
    fs::write(folder.join("maze.txt"), ONE_STEP).unwrap();
    let ran = run_in(folder, &format!("grade --file maze.txt {line}"));
    let rows = rows(&ran);
    assert_eq!(rows.iter().map(|row| &row["name"]).collect::<Vec<_>>(), names);
    assert!(rows.iter().all(|row| row["right"] == "1" && row["status"] == "judged"), "{}", ran.out);
    ran.err
}

fn tarred(name: &str, text: &str) -> Vec<u8> {
    let mut archive =
        tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(text.len() as u64);
    archive.append_data(&mut header, name, text.as_bytes()).unwrap();
    archive.into_inner().unwrap().finish().unwrap()
}

#[test]
#[ignore = "needs python3, cc, javac and node"]
fn every_starter_solves_mazes_and_knows_when_there_is_no_way() {
    let folder = folder_with(&[]);
    for language in ["python", "c", "java", "javascript"] {
        let ran = run_in(folder.path(), &format!("new-mouse {language} class/{language}"));
        assert!(
            ran.out.contains(&format!("hot-trail maze --program class/{language}")),
            "{}",
            ran.err
        );
    }
    let class = folder.path().join("class");
    fs::rename(class.join("java/Main.java"), class.join("java/MAIN.JAVA")).unwrap();
    fs::rename(class.join("c/main.c"), class.join("c/Main.C")).unwrap();
    let contest = concat!(env!("CARGO_MANIFEST_DIR"), "/mazes/staircase.txt");
    for mazes in [
        "--trials 3 --seed 1",
        "--trials 3 --seed 1 --layout scatter --density 60",
        &format!("--file '{contest}'"),
    ] {
        let grades = grades(folder.path(), mazes);
        assert_eq!(grades.len(), 4);
        for row in grades.values() {
            assert_eq!(
                (&row["right"], &row["steps"]),
                (&row["mazes"], &grades["c"]["steps"]),
                "{row:?}"
            );
        }
    }
}

#[test]
fn good_and_bad_mice_are_graded_truly() {
    let mice = [
        ("good", "echo go n; read r; echo go e; read r"),
        ("=1+1", "echo go e"),
        ("remembers", "[ -e seen ] || echo go e; touch seen"),
        ("lying", "echo noWay"),
        ("silent", "sleep 1000"),
        ("endless", "yes turnLeft"),
        ("babbling", "yes chatter >&2 & yes chatter | head -n 50000; echo go e; wait"),
        ("dying", "echo 'ValueError: oh' >&2; exit 1"),
    ];
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("class/broken/main.c", "int main(void) { return }"),
        ("class/empty/notes.txt", ""),
        ("class/mistyped/mouse.toml", "\nrnu = 'sh m.sh'"),
        ("class/zipped/project/mouse.toml", "\u{feff}build = 'cp a b'\r\nrun = 'sh b'"),
        ("class/zipped/project/a", "echo go e"),
        ("class/.git/config", ""),
    ]);
    for (name, script) in mice {
        let mouse = folder.path().join("class").join(name);
        fs::create_dir(&mouse).unwrap();
        fs::write(mouse.join("mouse.toml"), "run = 'sh m.sh'").unwrap();
        fs::write(mouse.join("m.sh"), script).unwrap();
    }
    let grades =
        grades(folder.path(), "--file maze.txt --file maze.txt --time-limit 4 --move-limit 1000");
    assert_eq!(grades.len(), 12);
    for name in ["good", "'=1+1", "remembers", "babbling", "zipped"] {
        let row = &grades[name];
        assert_eq!(
            [&row["mazes"], &row["right"], &row["times_shortest"], &row["first_failure"]],
            ["2", "2", "1.00", ""],
            "{name}"
        );
    }
    assert_eq!(grades["good"]["crashes"], "2");
    assert!(!folder.path().join("class/remembers/seen").exists());
    for (name, cause) in [
        ("lying", "no way. There is one"),
        ("silent", "after 5 s without computing"),
        ("endless", "1000 moves"),
        ("dying", "status 1. It said: ValueError: oh"),
        ("broken", "main.c:1"),
        ("empty", "no main.py"),
        ("mistyped", "line 2: unknown field `rnu`"),
    ] {
        let row = &grades[name];
        assert!(row["right"] == "0" && row["first_failure"].contains(cause), "{row:?}");
    }
    let again = grades["endless"]["command"].replace("hot-trail ", "") + " --text";
    assert!(run_in(folder.path(), &again).out.contains("1000 moves"));
}

#[test]
fn a_submission_may_be_laid_out_in_many_ways() {
    let folder = folder_with(&[
        ("class/any name/hw 3.py", GOOD),
        ("class/docs/src/main.py", GOOD),
        ("class/docs/docs/main.js", ""),
        ("class/imports/solver.py", USES_API),
        ("class/imports/API.py", API),
        ("class/loose.py", GOOD),
        ("class/plus/include/api.h", "int go();"),
        ("class/plus/lib/api.cpp", "#include <stdio.h>\nint go() { puts(\"go e\"); }"),
        (
            "class/plus/src/run.cpp",
            "#include \"api.h\"\nconsteval int no() { return 0; }\nint main() { go(); }",
        ),
        ("class/plus/src/old/run.cpp", "int main() { old(); }"),
        ("class/zip/report.pdf", ""),
        ("class/zip/test_it.py", ""),
    ]);
    let zip = zipped(&[("hw\\mouse.py", GOOD.as_bytes()), ("__MACOSX/hw/main.py", b"")]);
    fs::write(folder.path().join("class/zip/HW.ZIP"), zip).unwrap();
    let err = all_right(folder.path(), "class", &["any name", "docs", "imports", "plus", "zip"]);
    assert!(err.contains("class/loose.py is not graded"), "{err}");
}

#[test]
fn a_class_may_be_flat_files_or_a_zip() {
    let inner = zipped(&[("src/main.py", GOOD.as_bytes())]);
    let canvas = [
        ("ann_1_10_mouse.py", USES_API.as_bytes()),
        ("ann_1_11_API-2.py", API.as_bytes()),
        ("cy_5_15_work.tar.gz", &tarred("work/main.py", GOOD)),
        ("bo_LATE_2_12_my_work.zip", &inner),
        ("de_la_cruz_3_13_a.py", GOOD.as_bytes()),
        ("de_la_cruz_4_14_a.py", GOOD.as_bytes()),
    ];
    let moodle = [
        ("all/José_7_assignsubmission_file/hw.zip", &inner[..]),
        ("all/Li_8_assignsubmission_file/li.py", GOOD.as_bytes()),
    ];
    let folder = folder_with(&[("flat/index.html", ""), ("plain/ann.py", GOOD)]);
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    canvas.iter().for_each(|(name, bytes)| write(&format!("flat/{name}"), bytes));
    write("canvas.zip", &zipped(&canvas));
    write("moodle.zip", &zipped(&moodle));
    write("plain/bo.zip", &inner);
    for class in ["flat", "canvas.zip"] {
        all_right(folder.path(), class, &["ann", "bo", "cy", "de_la_cruz", "de_la_cruz"]);
    }
    all_right(folder.path(), "moodle.zip", &["José", "Li"]);
    all_right(folder.path(), "plain", &["ann", "bo"]);
}

#[test]
#[ignore = "needs javac"]
fn java_may_have_any_name_and_lie_in_packages() {
    let main = "public static void main(String[] a)";
    let lone = format!("public class Rat {{ {main} {{ System.out.println(\"go e\"); }} }}");
    let packaged = format!("package a;\npublic class App {{ {main} {{ b.Api.go(); }} }}");
    let api = "package b;\npublic class Api { public static void go() { System.out.println(\"go e\"); } }";
    let folder = folder_with(&[
        ("class/lone/hw (1).java", &lone),
        (
            "class/lone/RatTest.java",
            "import org.junit.Test;\nclass RatTest { @Test void runs() {} }",
        ),
        ("class/marked/Main.java", &format!("\u{feff}{lone}")),
        ("class/marked/Main - Copy.java", &lone),
        ("class/packaged/pom.xml", ""),
        ("class/packaged/src/a/App.java", &packaged),
        ("class/packaged/src/b/Api.java", api),
    ]);
    let utf16 = format!("\u{feff}{lone}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("utf16", utf16), ("windows", [b"// Zo\xEB\n", lone.as_bytes()].concat())]
    {
        fs::create_dir(folder.path().join("class").join(name)).unwrap();
        fs::write(folder.path().join(format!("class/{name}/Rat.java")), bytes).unwrap();
    }
    all_right(folder.path(), "class", &["lone", "marked", "packaged", "utf16", "windows"]);
    let marks = grades(folder.path(), "--file maze.txt --run 'java rat'");
    assert_eq!([&marks["lone"]["mark"], &marks["packaged"]["status"]], ["100", "not built"]);
}

#[test]
fn the_teacher_may_set_the_commands_and_give_files() {
    let folder = folder_with(&[
        ("API.py", API),
        ("given/lacks/src/rat.py", USES_API),
        ("given/spoilt/main.py", USES_API),
        ("given/spoilt/API.py", ""),
        ("set/deep/hw/src/m.txt", "echo go e"),
        ("set/flat/src/m.txt", "echo go e"),
    ]);
    all_right(folder.path(), "given --with API.py", &["lacks", "spoilt"]);
    all_right(folder.path(), "set --build 'cp src/m.txt m.sh' --run 'sh m.sh'", &["deep", "flat"]);
    for (line, cause) in [
        ("given --with nothing.py", "nothing.py: there is no such file"),
        ("given --out nowhere/marks.csv", "its folder is not there"),
        ("given --logs given/logs", "inside the class"),
        ("API.py", "cannot be unpacked"),
    ] {
        let ran = run_in(folder.path(), &format!("grade {line}"));
        assert!(ran.status == Some(1) && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}

#[test]
fn a_file_that_run_names_may_be_in_any_letter_case_but_must_be_there() {
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("class/ann/hw/Solver.PY", GOOD),
        ("class/bo/other.py", GOOD),
    ]);
    let marks = grades(folder.path(), "--file maze.txt --run 'python3 solver.py'");
    assert_eq!([&marks["ann"]["mark"], &marks["bo"]["status"]], ["100", "not built"]);
    assert!(marks["bo"]["first_failure"].contains("solver.py was not found"), "{marks:?}");
}

#[test]
fn the_status_says_whose_problem_it_is() {
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("class/dies/main.c", "#warning Error\nint main(void) { return 3; }"),
        ("class/escapes/notes.txt", ""),
        ("class/no compiler/mouse.toml", "build = 'no-such-javac'\nrun = 'true'"),
        ("class/no program/mouse.toml", "run = './missing'"),
        ("class/twice/main.c", "int x = 1; int main(void) { return 0; }"),
        ("class/twice/error.c", "int x = 2;"),
        ("class/unclear/a.py", GOOD),
        ("class/unclear/b.py", GOOD),
    ]);
    fs::write(folder.path().join("class/escapes/a.zip"), zipped(&[("../out.py", b"")])).unwrap();
    let ran = run_in(folder.path(), "grade class --file maze.txt");
    let grades = marks(&ran, 1);
    for (name, status, cause) in [
        ("dies", "judged", "exited with status 3."),
        ("escapes", "not built", "the path ../out.py leaves the folder"),
        ("no compiler", "not run", "no-such-javac was not found"),
        ("no program", "not built", "missing was not found"),
        ("twice", "not built", "x'"),
        ("unclear", "not built", "which of a.py, b.py to run"),
    ] {
        let (row, failure) = (&grades[name], &grades[name]["first_failure"]);
        assert!(row["status"] == status && failure.contains(cause), "{row:?}");
        assert!(!failure.contains("It said") && !failure.contains("ld returned"), "{failure}");
    }
    assert_eq!([&grades["no compiler"]["right"], &grades["no program"]["right"]], ["", "0"]);
    assert!(ran.err.contains("no-such-javac was not found, so 1 program could not"), "{}", ran.err);
}

#[test]
fn the_teacher_is_told_of_the_seed_and_of_mazes_with_no_way() {
    let folder = folder_with(&[("class/a/m.sh", "echo noWay")]);
    let grade = |options: &str| {
        run_in(folder.path(), &format!("grade class --run 'sh m.sh' --trials 2 --each {options}"))
    };
    let picked = grade("");
    let seed = picked.err.split("--seed ").nth(1).unwrap().split(' ').next().unwrap();
    let again = grade(&format!("--seed {seed}"));
    assert!(again.out == picked.out && !again.err.contains("picked"), "{}", again.err);
    assert!(
        grade("--seed 1 --layout scatter --density 80").err.contains("none of the mazes has a way")
    );
}

#[test]
fn a_run_that_meets_a_limit_is_told_what_it_did() {
    let folder = folder_with(&[
        ("maze.txt", "######\n#S..E#\n######"),
        ("class/circles/m.sh", "while :; do echo go e; echo go w; done"),
        ("class/spins/m.sh", "yes turnLeft"),
        ("stuck/looked/m.sh", "echo look; read r; sleep 1000"),
    ]);
    let options = "--run 'sh m.sh' --file maze.txt";
    let mut grades = grades(folder.path(), &format!("{options} --move-limit 1000"));
    grades.extend(marks(
        &run_in(folder.path(), &format!("grade stuck {options} --time-limit 0.5")),
        0,
    ));
    for (name, cause) in [
        ("circles", "in circles, and reached no new block after step 1."),
        ("spins", "got no further than step 0."),
        ("looked", "Its last request, 'look', was answered"),
    ] {
        let row = &grades[name];
        assert!(row["cut_off"] == "1" && row["first_failure"].contains(cause), "{row:?}");
    }
}

#[test]
fn a_program_that_waits_in_vain_is_ended_and_quoted() {
    let cases = [
        ("print('start'); input()", "'start' is a search's request"),
        ("print(7, end=' '); print('look'); input()", "'7 look' is not a request"),
        ("input('look')", "Its last line, 'look', has no newline"),
        ("print('setColor 0 0 G'); input()", "Its last line, 'setColor 0 0 G', only draws"),
    ];
    std::thread::scope(|scope| {
        for (program, cause) in cases {
            scope.spawn(move || {
                let folder = folder_with(&[("maze.txt", ONE_STEP), ("class/a/main.py", program)]);
                let failure = &grades(folder.path(), "--file maze.txt")["a"]["first_failure"];
                assert!(failure.contains("after 5 s") && failure.contains(cause), "{failure}");
            });
        }
    });
}

#[test]
fn a_tool_that_is_missing_or_broken_stops_the_grading_at_once() {
    let folder = folder_with(&[("class/ann/main.js", ""), ("stubs/node", "#!/bin/sh\nexit 49")]);
    let stubs = folder.path().join("stubs");
    fs::set_permissions(stubs.join("node"), PermissionsExt::from_mode(0o755)).unwrap();
    for (path, options, cause) in [
        (folder.path(), "", "node was not found"),
        (&stubs, "", "a test of node exited with status 49"),
        (&stubs, "--run 'no-such-ruby main.rb'", "no-such-ruby was not found"),
    ] {
        let ran = feed(
            command_in(folder.path(), &format!("grade class {options}")).env("PATH", path),
            b"",
        );
        assert!(
            ran.status == Some(1) && ran.out.is_empty() && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}

/// The disk is a small one of the test's own, where the system lets it mount one.
#[test]
fn a_full_disk_is_nobodys_mark() {
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("class/a hog/m.sh", "head -c 30000000 /dev/zero > log; sleep 1; exit 1"),
        ("class/b/m.sh", "sleep 0.5; head -c 100000 /dev/zero > notes && echo go e"),
        ("disk/kept", ""),
    ]);
    let mut grade = command_in(folder.path(), "grade class --file maze.txt --run 'sh m.sh'");
    let ran = feed(grade.env("TMPDIR", "no such folder"), b"");
    assert!(ran.status == Some(1) && ran.err.contains("no temporary folder"), "{}", ran.err);

    let on_small_disk = |command: &Command| {
        let mut outer = Command::new("sh");
        let mount = r#"mount -t tmpfs -o size=20m none disk && TMPDIR=$PWD/disk exec "$@""#;
        outer.args(["-c", r#"exec unshare -rm sh -c "$0" sh "$@""#, mount]).current_dir(&folder);
        feed(outer.arg(command.get_program()).args(command.get_args()), b"")
    };
    if on_small_disk(&Command::new("true")).status == Some(0) {
        let ran = on_small_disk(&grade);
        let marks = marks(&ran, 1);
        assert_eq!([&marks["a hog"]["status"], &marks["a hog"]["right"]], ["not run", ""]);
        assert_eq!(marks["b"]["right"], "1");
        assert!(
            ran.err.contains("is full, so 1 program could not be run here: a hog"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn endless_speed_runs_are_cut_off_with_the_same_best_run() {
    let maze = "o---o---o---o\n|           |\no   o---o   o\n|       |   |\no   o   o   o\n|   |       |\no---o---o---o";
    let laps = "while :; do echo moveForward; echo turnRight; echo moveForward; echo turnRight; echo turnRight
        echo moveForward; echo turnLeft; echo moveForward; echo turnLeft; echo turnLeft; done";
    let folder = folder_with(&[("maze.txt", maze), ("class/a/m.sh", laps)]);
    let mut scores = Vec::new();
    for limit in [100, 1000] {
        let options = format!("--run 'sh m.sh' --file maze.txt --move-limit {limit}");
        let row = &grades(folder.path(), &options)["a"];
        let columns = [
            "right",
            "cut_off",
            "best_run_distance",
            "best_run_turns",
            "best_run_effective_distance",
        ];
        assert_eq!(columns.map(|column| &row[column]), ["1", "1", "4.0", "1.0", "4.0"]);
        scores.push(row["score"].clone());
    }
    assert_eq!(scores, ["5.5", "5.5"]);
}

#[test]
fn each_maze_has_a_row_and_each_student_a_log() {
    let folder = folder_with(&[
        ("near.txt", ONE_STEP),
        ("far.txt", "#####\n#S.E#\n#####"),
        ("class/ann_1_2_m.py", &format!("{GOOD}\n1 / 0")),
    ]);
    let line = "grade class --file near.txt --file far.txt --each --logs logs";
    let rows = rows(&run_in(folder.path(), line));
    let marks: Vec<_> =
        rows.iter().map(|row| [&row["name"], &row["maze"], &row["right"]]).collect();
    assert_eq!(marks, [["ann", "near.txt", "1"], ["ann", "far.txt", "0"]]);
    let log = fs::read_to_string(folder.path().join("logs/ann.txt")).unwrap();
    for words in ["right in 1 of 2 mazes", "Maze 2: far.txt\nWrong.", "File \"m.py\", line 3"] {
        assert!(log.contains(words), "{log}");
    }
    let again = rows[1]["command"].replace("hot-trail ", "") + " --text";
    assert!(run_in(folder.path(), &again).err.contains("ZeroDivisionError"));
}

#[test]
fn searches_are_graded_from_flat_files_too() {
    let folder = folder_with(&[
        ("class/ann_1_2_s.sh", "echo expand 1 1; read r; echo path 1 1 2 1; read r"),
        ("class/bo_3_4_s.sh", "echo noWay"),
        ("maze.txt", ONE_STEP),
    ]);
    let grades = grades(folder.path(), "--method bfs --file maze.txt --run 'sh s.sh' --logs logs");
    assert_eq!(
        [&grades["ann"]["right"], &grades["ann"]["score"], &grades["bo"]["right"]],
        ["1", "", "0"]
    );
    let log = fs::read_to_string(folder.path().join("logs/bo.txt")).unwrap();
    assert!(log.contains("still waiting") && log.contains("--method bfs"), "{log}");
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let folder = folder_with(&[
        ("maze.txt", ONE_STEP),
        ("class/a;=1+1;/m.py", "raise SystemExit('x;=3*7; \"@y')"),
        ("class/José/m.py", GOOD),
    ]);
    let ran = run_in(folder.path(), "grade class --file maze.txt --out marks.csv");
    let csv = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(ran.out.is_empty() && csv.starts_with("\u{feff}name,id,mark,"), "{csv}");
    assert!(csv.contains("\nJosé,") && csv.contains("\n\"a;'=1+1;\","), "{csv}");
    assert!(!csv.contains(";=") && csv.contains("' \"\"@y"), "{csv}");
    let command = &grades(folder.path(), "--file maze.txt")["a;'=1+1;"]["command"];
    assert_eq!(shlex::split(command).unwrap().last().unwrap(), "class/a;=1+1;");
}
