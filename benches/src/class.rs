//! Grading a class's searches, beside the least that running the same programs could cost.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use crate::{Table, timing::millis_once};

const STUDENTS: usize = 120;
const METHODS: &str = "--method bfs --method dfs --method dijkstra --method astar";
/// Ten mazes for each method.
const RUNS_A_STUDENT: usize = 40;

pub fn measure(table: &mut Table, program: &str) {
    let folder = tempfile::tempdir().unwrap();
    let (class, records) = (folder.path().join("class"), folder.path().join("records"));
    for student in (0..STUDENTS).map(|number| class.join(number.to_string())) {
        fs::create_dir_all(&student).unwrap();
        fs::write(student.join("main.py"), include_str!("search.py")).unwrap();
    }
    let grade = |class: &Path, options: &[&str]| {
        let mut command = Command::new(program);
        command.args(["grade", "--seed", "1"]).args(METHODS.split(' ')).args(options).arg(class);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };

    fs::create_dir(&records).unwrap();
    let recording = format!("python3 main.py {}", records.display());
    grade(&class.join("0"), &["--unconfined", "--run", &recording]);
    let files = fs::read_dir(&records).unwrap();
    let runs: Vec<_> =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(runs.len(), RUNS_A_STUDENT);

    let ours = millis_once(|| {
        let marks = grade(&class, &[]);
        let has_full_marks = |row: &&str| row.split(',').nth(2).unwrap().parse() == Ok(100.0);
        assert_eq!(marks.lines().filter(has_full_marks).count(), STUDENTS);
    });
    let python = real_python();
    let bare = millis_once(|| replay_class(&python, &class, &runs));
    let what = "Grading 120 students' four searches, against running them bare";
    table.at_most(what, ours / bare, 1.3, "×", format!("{ours:.0} and {bare:.0} ms"));
}

/// `python3` may be a version manager's script, which `grade` does not pay for on each run.
fn real_python() -> String {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(asked.unwrap().stdout).unwrap().trim().to_owned()
}

/// Replays every run of every student, on as many threads as `grade` has.
fn replay_class(python: &str, class: &Path, runs: &[String]) {
    let threads = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| {
        for first in 0..threads {
            scope.spawn(move || {
                for student in (first..STUDENTS).step_by(threads) {
                    let folder = class.join(student.to_string());
                    runs.iter().for_each(|replies| replay(python, &folder, replies));
                }
            });
        }
    });
}

fn replay(python: &str, folder: &Path, replies: &str) {
    let mut command = Command::new(python);
    command.arg("main.py").current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut requests = BufReader::new(child.stdout.take().unwrap()).lines();
    for reply in replies.split_inclusive('\n') {
        requests.next().unwrap().unwrap();
        input.write_all(reply.as_bytes()).unwrap();
    }
    let answer = requests.next().unwrap().unwrap();
    assert!(answer.starts_with("path") || answer == "noWay");
    child.kill().unwrap();
    child.wait().unwrap();
}
