//! Users' programs: the cost of a request, the memory of drawing, and grading. This executable is
//! also the mouse.

use std::{
    collections::VecDeque,
    env, fs,
    io::{self, BufRead, BufReader, BufWriter, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    Table,
    desktop::peak_megabytes_of,
    timing::{least, median, millis_once},
};

pub const AS_MOUSE: &str = "--as-mouse";
const REQUESTS: u32 = 50_000;
/// Its open cells are about as many as the requests.
const SEARCHED_SIDE: u32 = 225;
const DRAWING_LINES: u32 = 5_000_000;

pub fn measure(table: &mut Table, program: &str) {
    for (what, job) in [("A mouse's", "asks"), ("A search's", "expands")] {
        let pairs: Vec<_> = (0..9).map(|_| (hosted(program, job), echoed())).collect();
        let (ours, bare): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let (ours, bare) = (median(&ours), median(&bare));
        let what = format!("{what} request and reply, against a bare echo");
        table.at_most(what, ours / bare, 1.5, "×", format!("{ours:.1} and {bare:.1} µs"));
    }
    let judged = |side| median(&[0; 5].map(|_| millis_once(|| searched(program, side))));
    let (small, large) = (judged(SEARCHED_SIDE), judged(3162 * SEARCHED_SIDE / 1000));
    let behind = format!("{small:.0} and {large:.0} ms");
    table.at_most("Growth of judging a search", large / small, 15.0, "×", behind);

    let peak = hosted(program, "draws");
    table.at_most(
        "Peak memory under five million drawing lines",
        peak,
        100.0,
        " MB",
        "resident, in `solve`",
    );

    measure_confinement(table, program);
    measure_large_class(table, program);

    let class = tempfile::tempdir().unwrap();
    for student in 0..8 {
        let mut starter = Command::new(program);
        starter.args(["new-mouse", "python"]).arg(class.path().join(student.to_string()));
        assert!(starter.output().unwrap().status.success());
    }
    let grade_on = |cores: &str| {
        let mut command = Command::new("taskset");
        command
            .args(["-c", cores, program, "grade", "--seed", "1", "--size", "61x41"])
            .arg(class.path());
        millis_once(|| assert!(command.output().unwrap().status.success()))
    };
    let (one, two): (Vec<_>, Vec<_>) = (0..3).map(|_| (grade_on("0"), grade_on("0,1"))).unzip();
    let (one, two) = (least(one), least(two));
    table.at_least(
        "`grade` on two cores",
        one / two,
        1.7,
        "×",
        format!("{one:.0} and {two:.0} ms"),
    );
}

fn measure_large_class(table: &mut Table, program: &str) {
    let measure = |students: u32| {
        let folder = tempfile::tempdir().unwrap();
        for id in 1..=students {
            let student = folder.path().join(format!("class/Student_{id}_assignsubmission_file"));
            fs::create_dir_all(&student).unwrap();
            fs::write(student.join("m.sh"), "echo look; read reply; echo go w; echo noWay")
                .unwrap();
        }
        let mut command = Command::new(program);
        command.args(["grade", "class", "--seed", "1", "--run", "sh m.sh", "--logs", "logs"]);
        command.current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        let mut peak = 0.0;
        let millis = millis_once(|| {
            let mut grading = command.spawn().unwrap();
            while grading.try_wait().unwrap().is_none() {
                peak = peak_megabytes_of(grading.id()).max(peak);
                thread::sleep(Duration::from_millis(10));
            }
            assert!(grading.wait().unwrap().success());
        });
        (millis, peak)
    };
    let ((small, _), (large, peak)) = (measure(120), measure(1200));
    let behind = format!("{small:.0} and {large:.0} ms");
    table.at_most("Grading 1,200 students, against 120", large / small, 12.0, "×", behind);
    table.at_most("Peak memory of grading 1,200 students", peak, 100.0, " MB", "resident");
}

fn measure_confinement(table: &mut Table, program: &str) {
    const RUNS: u32 = 200;
    let class = tempfile::tempdir().unwrap();
    fs::create_dir(class.path().join("student")).unwrap();
    let millis_a_run = |options: &[&str]| {
        let mut command = Command::new("taskset");
        command.args(["-c", "0", program, "grade", "--seed", "1", "--run", "true", "--trials"]);
        command.arg(RUNS.to_string()).args(options).arg(class.path());
        millis_once(|| assert!(command.output().unwrap().status.success())) / f64::from(RUNS)
    };
    let pairs = (0..5).map(|_| (millis_a_run(&[]), millis_a_run(&["--unconfined"])));
    let (confined, open): (Vec<_>, Vec<_>) = pairs.unzip();
    let (confined, open) = (median(&confined), median(&open));
    let behind = format!("{confined:.1} and {open:.1} ms");
    table.at_most("What confinement adds to a run", confined - open, 5.0, " ms", behind);
}

/// The number that the mouse writes to standard error, when the game runs it.
fn hosted(program: &str, job: &str) -> f64 {
    if job == "expands" {
        searched(program, SEARCHED_SIDE)
    } else {
        run(program, "solve --seed 1", job)
    }
}

fn searched(program: &str, side: u32) -> f64 {
    run(
        program,
        &format!("search --method dijkstra --seed 1 --density 0 --size {side}x{side}"),
        "expands",
    )
}

fn run(program: &str, call: &str, job: &str) -> f64 {
    let mouse = format!("'{}' {AS_MOUSE} {job}", env::current_exe().unwrap().display());
    let output =
        Command::new(program).args(call.split(' ')).args(["--program", &mouse]).output().unwrap();
    assert!(!String::from_utf8(output.stdout).unwrap().contains("Expansion"));
    String::from_utf8(output.stderr).unwrap().trim().parse().unwrap()
}

/// The same, when each of its lines is only sent back.
fn echoed() -> f64 {
    let mut command = Command::new(env::current_exe().unwrap());
    command
        .args([AS_MOUSE, "asks"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut mouse = command.spawn().unwrap();
    let (mut input, mut output) =
        (mouse.stdin.take().unwrap(), BufReader::new(mouse.stdout.take().unwrap()));
    let mut line = String::new();
    while output.read_line(&mut line).unwrap() > 0 {
        input.write_all(line.as_bytes()).unwrap();
        line.clear();
    }
    String::from_utf8(mouse.wait_with_output().unwrap().stderr).unwrap().trim().parse().unwrap()
}

/// Searches breadth first as far as the cheese, which in open ground is nearly every cell.
fn act_as_search() {
    let (mut requests, mut replies) = (io::stdout().lock(), io::stdin().lock());
    let mut reply = String::new();
    let mut ask = |request: String| -> Vec<u16> {
        requests.write_all(request.as_bytes()).unwrap();
        reply.clear();
        replies.read_line(&mut reply).unwrap();
        reply.split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    let (start, goal) = (ask("start\n".to_owned()), ask("goals\n".to_owned()));
    let (mut queue, mut count) = (VecDeque::from([[start[0], start[1]]]), 0);
    let mut is_seen = vec![false; 1 << 24];
    let index = |[x, y]: [u16; 2]| usize::from(y) << 12 | usize::from(x);
    is_seen[index(queue[0])] = true;
    let millis = millis_once(|| {
        while let Some([x, y]) = queue.pop_front().filter(|cell| cell[..] != goal) {
            count += 1;
            let told = ask(format!("expand {x} {y}\n"));
            let cells = told.chunks(3).map(|step| [step[0], step[1]]);
            queue.extend(cells.filter(|&cell| !std::mem::replace(&mut is_seen[index(cell)], true)));
        }
    });
    eprintln!("{:.3}", millis * 1e3 / f64::from(count));
}

pub fn act_as_mouse(job: &str) {
    if job == "expands" {
        return act_as_search();
    }
    let (mut requests, mut replies) = (BufWriter::new(io::stdout().lock()), io::stdin().lock());
    let mut ask = |lines: &str| {
        writeln!(requests, "{lines}").and_then(|()| requests.flush()).unwrap();
        replies.skip_until(b'\n').unwrap();
    };
    if job == "asks" {
        let round = ["look", "go e", "wallFront", "go w"].into_iter().cycle();
        let millis = millis_once(|| round.take(REQUESTS as usize).for_each(&mut ask));
        return eprintln!("{:.3}", millis * 1e3 / f64::from(REQUESTS));
    }
    // Every line changes what is shown, and every 250 are at a step of their own.
    for step in 0..DRAWING_LINES / 250 {
        let lines: String =
            (0..250).map(|cell| format!("setText {} {} {step}\n", cell % 25, cell / 25)).collect();
        ask(&(lines + if step % 2 == 0 { "go e" } else { "go w" }));
    }
    eprintln!("{:.1}", peak_megabytes_of(std::os::unix::process::parent_id()));
}
