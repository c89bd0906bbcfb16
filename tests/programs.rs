//! Users' own mice, run by the real program.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test may stop at the first surprise")]

mod common;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use common::{folders::*, *};
use serde_json::{Value, json};
use tempfile::TempDir;

/// Runs a shell script as the mouse, and gives the JSON and standard error.
fn solve(script: &str, options: &str) -> (Value, String) {
    let folder = folder_with(&[("my mouse/m.sh", script), ("maze.txt", ONE_STEP)]);
    let line =
        format!("solve --json --file maze.txt --program 'sh m.sh' --dir 'my mouse' {options}");
    let ran = run_in(folder.path(), &line);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    (serde_json::from_str(&ran.out).unwrap(), ran.err)
}

#[test]
fn solve_reports_on_the_program_and_passes_its_log_on() {
    let script = r"printf 'hello\ngo w\r\n'; read r; printf '\033%s\n' $r >&2; echo go e; read r";
    let (solution, log) = solve(script, "--path");
    assert_eq!(
        (&solution["brain"], &solution["outcome"], &solution["path"]),
        (&json!("program"), &json!("cheese"), &json!("e"))
    );
    let figures = json!({
        "ended": "cheese", "crashes": 1, "ignored_lines": 1, "score": null,
        "first_arrival": {"steps": 1, "turns": 0},
    });
    assert_eq!(solution["program"], figures);
    assert!(log.contains("'hello'") && log.contains("\\u{1b}crash"), "{log}");
}

#[test]
fn each_way_of_failing_has_its_name() {
    for (script, options, ended) in [
        ("echo noWay; read r", "", "no_way"),
        ("printf 'go e'", "", "exited"),
        ("exit 3", "", "died"),
        ("kill -s SEGV $$", "", "died"),
        ("yes turnLeft", "--move-limit 50000", "move_limit"),
        ("sleep 100", "--time-limit 0.2", "time_limit"),
        ("echo hello; read r", "", "silent"),
        ("yes look", "--time-limit 0.2", "time_limit"),
        ("cat /dev/zero", "--time-limit 200ms", "time_limit"),
    ] {
        let (solution, _) = solve(script, options);
        assert_eq!(
            (&solution["outcome"], &solution["program"]["ended"]),
            (&json!("gave_up"), &json!(ended)),
            "{script}"
        );
        assert_eq!(solution["program"]["first_arrival"], Value::Null);
    }
}

#[test]
fn requests_may_be_sent_far_ahead_of_reading_the_replies() {
    let script =
        "yes mazeWidth | head -n 100000; [ $(head -n 100000 | grep -cx 4) = 100000 ] && echo go e";
    assert_eq!(solve(script, "").0["outcome"], "cheese");
}

#[test]
fn python_need_not_flush() {
    let mouse =
        "import sys\nprint('look')\nsys.stdin.readline()\nprint('go e')\nsys.stdin.readline()";
    let folder = folder_with(&[("m.py", mouse), ("maze.txt", ONE_STEP)]);
    let ran = run_in(folder.path(), "solve --file maze.txt --program 'python3 m.py'");
    assert!(ran.out.contains("CHEESE!"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_traceback_names_the_file_and_not_its_temporary_copy() {
    let folder = folder_with(&[("mouse/main.py", "1 / 0")]);
    let ran = run_in(folder.path(), "solve --program mouse");
    assert!(ran.err.contains("File \"main.py\", line 1"), "{}", ran.err);
}

#[test]
fn the_sample_for_mms_makes_its_speed_runs() {
    let line = "solve --json --file cellar-open.txt --program 'python3 flood_fill.py'";
    let ran = run_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("mazes"), line);
    let solution: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        (&solution["outcome"], &solution["program"]["ended"]),
        (&json!("cheese"), &json!("exited"))
    );
    assert!(solution["steps"].as_u64() > solution["program"]["first_arrival"]["steps"].as_u64());
}

#[test]
fn a_wrong_call_names_its_cause() {
    let folder =
        folder_with(&[("empty/notes.txt", ""), ("mine/MAIN.PY", "keep"), ("bare/.DS_Store", "")]);
    for (line, status, cause) in [
        ("solve --program no-such-mouse", 1, "no-such-mouse was not found"),
        ("solve --program true --dir nowhere", 1, "no folder nowhere"),
        ("solve --program empty", 1, "no main.py"),
        ("solve --program \"python3 'm.py\"", 2, "quote"),
        ("solve --program ''", 2, "--program takes a command"),
        ("solve --program true --time-limit 0", 2, "--time-limit takes"),
        ("solve --program true --brain flood", 2, "--brain"),
        ("solve --move-limit 5", 2, "--program"),
        ("new-mouse cobol new", 2, "python, c, java, javascript"),
        ("new-mouse python mine", 1, "has a program already"),
        ("grade bare", 1, "no subfolders"),
    ] {
        let ran = run_in(folder.path(), line);
        assert!(ran.status == Some(status) && ran.err.contains(cause), "{line}: {}", ran.err);
    }
}

#[test]
fn no_child_outlives_its_run() {
    let (_, pid) = solve("sleep 1000 & echo $! >&2; echo go e; trap '' TERM; sleep 1000", "");
    eventually("the child to go", || !is_running(&pid));
}

#[test]
fn no_child_outlives_a_game_that_is_killed() {
    let folder = folder_with(&[("m.sh", "sleep 1000 & echo $! > new; mv new pid; wait")]);
    let mut command = program("solve --program");
    let mut game =
        command.arg("sh m.sh").current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    eventually("the child to start", || folder.path().join("pid").exists());
    let pid = fs::read_to_string(folder.path().join("pid")).unwrap();
    assert!(is_running(&pid));
    game.kill().unwrap();
    game.wait().unwrap();
    eventually("the child to go", || !is_running(&pid));
}

#[test]
fn a_signal_leaves_no_temporary_folder_and_a_later_run_clears_what_a_kill_left() {
    let folder = folder_with(&[
        ("slow/mouse.toml", "run = 'sleep 1000'"),
        ("quick/mouse.toml", "run = 'true'"),
    ]);
    let temporary = TempDir::new().unwrap();
    let count = || fs::read_dir(&temporary).unwrap().count();
    let start = |mouse: &str| {
        let mut command = program(&format!("maze --text --program {mouse}"));
        command.current_dir(&folder).env("TMPDIR", temporary.path());
        command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap()
    };
    for (signal, left) in [("INT", 0), ("TERM", 0), ("HUP", 0), ("KILL", 1)] {
        let mut game = start("slow");
        eventually("the copy", || {
            let mut copies = fs::read_dir(&temporary).unwrap();
            copies.any(|copy| copy.unwrap().path().join("files/mouse.toml").exists())
        });
        // A run that is going on keeps its folder while another comes and goes.
        assert!(start("quick").wait().unwrap().success());
        assert_eq!(count(), 1);
        Command::new("kill").args(["-s", signal, &game.id().to_string()]).status().unwrap();
        game.wait().unwrap();
        assert_eq!(count(), left, "{signal}");
    }
    start("quick").wait().unwrap();
    assert_eq!(count(), 0);
}
