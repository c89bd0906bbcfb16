//! The commands that do a job and end.
#![cfg(test)]

mod common;

use std::process::Stdio;

use common::*;

#[test]
fn a_wrong_value_gets_one_line_that_names_the_option() {
    for (call, option) in [
        ("generate --density 23.5", "--density"),
        ("generate --density 101", "--density"),
        ("generate --density -1", "--density"),
        ("generate --size 4x9", "--size"),
        ("generate --size 5x4097", "--size"),
        ("generate --layout spiral", "--layout"),
        ("solve --brain owl", "--brain"),
        ("solve --seed x", "--seed"),
        ("search --method owl", "--method"),
        ("print --out maze.doc", "--out"),
        ("print --out maze.svg --count 2", "--out"),
        ("print --out maze.pdf --count 0", "--count"),
        ("maze --delay 6s", "--delay"),
        ("hunt --gold 5,5", "--gold"),
        ("hunt --gold 11,0", "--gold"),
        ("sweep --densities 50..40", "--densities"),
        ("sweep --trials 0", "--trials"),
    ] {
        let ran = run(call, "");
        assert_eq!(
            (ran.status, ran.out.as_str(), ran.err.lines().count()),
            (Some(2), "", 1),
            "{call}"
        );
        assert!(ran.err.contains(&format!("{option} takes ")), "{}", ran.err);
    }
}

#[test]
fn values_are_read_as_people_type_them() {
    assert_eq!(
        output("generate --seed 1 --density 23% --size 29X19 --layout Caves"),
        output("generate --seed 1 --density 23 --layout caves")
    );
    assert!(feed(program("hunt --text --gold").arg("6, 5"), b"e\n").out.contains("HOORAY!"));
}

#[test]
fn a_solution_walks_the_generated_maze_to_its_exit() {
    let maze: Vec<Vec<u8>> = output("generate --seed 9").lines().map(Vec::from).collect();
    let solution = json("solve --seed 9 --json --path");
    let keys: Vec<_> = solution.as_object().unwrap().keys().map(String::as_str).collect();
    assert_eq!(
        keys,
        [
            "brain", "height", "marked", "outcome", "path", "seed", "shortest", "start", "steps",
            "width"
        ]
    );
    let (mut x, mut y) = (0_usize, solution["start"][1].as_u64().unwrap() as usize);
    let path = solution["path"].as_str().unwrap();
    for step in path.chars() {
        match step {
            'n' => y -= 1,
            'e' => x += 1,
            's' => y += 1,
            'w' => x -= 1,
            _ => panic!("{step} is not a step"),
        }
        assert_eq!(maze[y][x], b' ');
    }
    assert_eq!(
        (x, &solution["outcome"], &solution["steps"]),
        (28, &"cheese".into(), &path.len().into())
    );
    let sealed = json("solve --density 100 --json");
    assert_eq!((&sealed["outcome"], sealed["shortest"].is_null()), (&"no_way".into(), true));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = program("generate --size 900x900")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn crossing_passes_one_half_at_the_percolation_threshold() {
    let csv =
        output("sweep --layout scatter --size 130x130 --densities 40..42 --trials 400 --seed 1");
    let crossing: Vec<f64> =
        csv.lines().skip(1).map(|row| row.split(',').nth(3).unwrap().parse().unwrap()).collect();
    assert!(crossing.len() == 3 && crossing[0] > 0.5 && crossing[2] < 0.5, "{csv}");
}

#[test]
fn a_sweep_does_not_depend_on_the_number_of_threads() {
    let call = "sweep --layout scatter --densities 30..45 --trials 40 --brain flood --brain random --seed 5";
    let [one, many] =
        ["1", "5"].map(|threads| feed(program(call).env("RAYON_NUM_THREADS", threads), b"").out);
    assert!(one.starts_with(
        "density,trials,solvable,crossing,flood_cheese,flood_gave_up,flood_mean_steps,random_"
    ));
    assert_eq!((one.lines().count(), &one), (17, &many));
}

/// Each `$` line is a call, and its output follows.
fn calls_and_outputs(text: &str) -> Vec<(&str, &str)> {
    text.split("$ hot-trail ").skip(1).map(|entry| entry.split_once('\n').unwrap()).collect()
}

#[test]
fn released_commands_print_what_they_did() {
    let outputs = include_str!("data/outputs.txt").replace('\r', "");
    let entries = calls_and_outputs(&outputs);
    assert!(entries.len() > 20);
    for (line, expected) in entries {
        let (call, typed) = line.split_once(" < ").unwrap_or((line, ""));
        let ran = run(call, &typed.replace('|', "\n"));
        let printed = format!("{}{}status {}\n", ran.out, ran.err, ran.status.unwrap());
        assert_eq!(printed, expected, "{line}");
    }
}

#[test]
fn seeds_make_what_the_catalogue_says() {
    let catalogue = include_str!("data/catalogue.txt").replace('\r', "");
    let entries = calls_and_outputs(&catalogue);
    assert!(entries.len() > 40);
    for (call, expected) in entries {
        assert_eq!(output(call), expected, "{call}");
    }
}

#[test]
fn typed_files_give_the_ways_they_should() {
    let solve = |name: &str| format!("solve --json --file tests/data/typed/{name}");
    for name in [
        "clean.txt",
        "notepad.txt",
        "utf16.txt",
        "trimmed.txt",
        "titled.txt",
        "double-spaced.txt",
        "dots.txt",
        "blocks.txt",
        "ones.csv",
    ] {
        assert_eq!(json(&solve(name))["shortest"], 18, "{name}");
    }
    assert_eq!(json(&solve("marked.txt"))["shortest"], 16);
    assert_eq!(json(&solve("empty-corridor.txt"))["shortest"], 6);
    assert_eq!(json(&solve("no-doors.txt --from 1,2 --to 5,2"))["shortest"], 6);
    assert_eq!(json(&solve("blocked.txt"))["outcome"], "no_way");
    for (name, status, advice) in [
        ("no-doors.txt", 1, "--from"),
        ("not-a-maze.txt", 1, "micromouse"),
        ("clean.txt --to 0,0", 2, "--to takes"),
    ] {
        let ran = run(&solve(name), "");
        assert!(ran.status == Some(status) && ran.err.contains(advice), "{}", ran.err);
    }
}

#[test]
fn a_maze_from_standard_input_can_be_solved_into_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.png");
    assert_eq!(
        feed(program("solve --file - --png").arg(&path), output("generate").as_bytes()).status,
        Some(0)
    );
    let picture =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap())).read_info().unwrap();
    assert_eq!(
        (picture.info().size(), folder.path().read_dir().unwrap().count()),
        ((29 * 16, 19 * 16), 1)
    );
}

#[test]
fn a_picture_named_as_another_format_gets_a_remark() {
    let folder = tempfile::tempdir().unwrap();
    for (name, remark) in [
        (
            "key.svg",
            "hot-trail: key.svg was saved as a PNG picture, though its name ends in .svg\n",
        ),
        ("key.PNG", ""),
        ("key", ""),
    ] {
        let ran = feed(program("solve --seed 1 --png").arg(name).current_dir(&folder), b"");
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), remark));
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(b"\x89PNG"));
    }
}

#[test]
fn an_end_outside_the_maze_is_told_its_size() {
    for (option, cell) in [("--from", "7,2"), ("--to", "1,4")] {
        let ran = run(&format!("solve --file tests/data/typed/no-doors.txt {option} {cell}"), "");
        let expected = format!(
            "hot-trail: {option} takes a cell of the 7x4 maze, from 0,0 to 6,3, not '{cell}'\n"
        );
        assert_eq!((ran.status, ran.err), (Some(2), expected));
    }
}

#[test]
fn control_characters_are_escaped_in_every_message() {
    let hostile = "\x1b]0;a\x07\u{9b}\r\u{202e}";
    for call in [
        "@",
        "help @",
        "solve @",
        "solve --@",
        "solve -@",
        "solve --json=@",
        "solve --seed @",
        "solve --file @",
        "solve --png missing/@",
        "completions @",
        "completions --@",
    ] {
        let words = call.split(' ').map(|word| word.replace('@', hostile));
        // Without colour, clap would strip escape sequences itself.
        let ran =
            feed(program("").args(words).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1"), b"");
        assert!(ran.err.contains("\\u{1b}"), "{call}: {:?}", ran.err);
        let unstyled = ran.err.replace("\x1b[", "");
        assert!(
            !unstyled.contains(['\x1b', '\x07', '\u{9b}', '\r', '\u{202e}']),
            "{call}: {unstyled:?}"
        );
    }
    let ran = run("solve --file -", "XXXXX\nXS\x1bEX\nXXXXX");
    assert!(ran.err.contains("\\u{1b}") && !ran.err.contains('\x1b'), "{:?}", ran.err);
}

#[test]
fn par_is_nine_on_the_classic_board() {
    assert_eq!(
        json("par --json"),
        serde_json::json!({"placements": 120, "total_moves": 1080, "mean": 9.0, "worst": 15})
    );
    assert_eq!(json("par --size 51x51 --json")["placements"], 2600);
}

#[test]
fn it_describes_itself() {
    assert_eq!(output("--version"), format!("hot-trail {}\n", env!("CARGO_PKG_VERSION")));
    assert!(output("--help").contains("Examples:"));
    assert!(output("completions bash").contains("--densities"));
}

#[test]
fn a_search_reports_what_can_be_counted_by_hand() {
    // Breadth first takes the start, its three neighbours, 2,1 and then the cheese.
    for (method, examined, largest) in
        [("bfs", 6, 4), ("dfs", 5, 3), ("greedy", 3, 5), ("astar", 3, 5)]
    {
        let ran = run(
            &format!("search --file - --method {method} --json --path"),
            "XXXXX\nX...X\nXS.EX\nX...X\nXXXXX\n",
        );
        let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(
            [&report["examined"], &report["largest_frontier"]],
            [examined, largest],
            "{method}"
        );
        assert_eq!(report["path"], if method == "dfs" { "nees" } else { "ee" });
    }
    assert!(json("search --seed 1 --density 100 --method astar --json")["length"].is_null());
}

#[test]
fn a_sweep_counts_fewer_cells_for_a_star_than_for_breadth_first() {
    let csv = output(
        "sweep --layout scatter --densities 10 --trials 5 --seed 1 --method bfs --method astar",
    );
    let (header, row) = csv.trim().split_once('\n').unwrap();
    assert!(header.ends_with(",bfs_mean_examined,astar_mean_examined"));
    let figures: Vec<f64> = row.split(',').map(|figure| figure.parse().unwrap()).collect();
    assert!(figures[5] < figures[4], "{row}");
}

#[test]
fn a_drawings_seed_is_used_unless_another_is_given() {
    let file = format!("Hot Trail maze, seed 7\r\n{}", output("generate --seed 7"));
    let solve = |more: &str| run(&format!("solve --file - --brain random --json{more}"), &file).out;
    assert_eq!(solve(""), output("solve --seed 7 --brain random --json"));
    assert!(solve(" --seed 8").contains("\"seed\":8"));
}

#[test]
fn a_doubtful_file_gets_one_line_and_the_options_settle_it() {
    let inside_out = "00000\n0u1v0\n00000\n";
    let doubtful = run("solve --json --file -", inside_out);
    assert!(
        doubtful.err.lines().count() == 1 && doubtful.err.contains("--wall 0"),
        "{}",
        doubtful.err
    );
    let settled = run("generate --file - --wall 0 --start v --goal u", inside_out);
    assert_eq!((&*settled.out, &*settled.err), ("XXXXX\nXE.SX\nXXXXX\n", ""));
    for wrong in ["--start uv", "--wall u --goal u", "--start u --goal u"] {
        assert_eq!(
            run(&format!("generate --file - {wrong}"), inside_out).status,
            Some(2),
            "{wrong}"
        );
    }
}
