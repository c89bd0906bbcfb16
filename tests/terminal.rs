//! The games as text.
#![cfg(test)]

mod common;

use std::process::Command;

use common::*;

fn messages(ran: &Ran) -> Vec<String> {
    ran.out.replace("Direction: ", "").lines().map(str::to_owned).collect()
}

#[test]
fn the_worked_example() {
    let ran = run("hunt --text --gold 7,4", "n\nw\ne\ne\nn\nr\ne\ns\n");
    assert_eq!(messages(&ran), [&WORKED_EXAMPLE[..], &["Goodbye!"]].concat());
    assert_eq!((ran.status, ran.out.matches("Direction: ").count()), (Some(0), 8));
}

#[test]
fn ouch_on_all_four_edges() {
    for step in ["n\n", "e\n", "s\n", "w\n"] {
        let said = messages(&run("hunt --text --gold 7,4", &step.repeat(6)));
        assert_eq!(said.iter().position(|message| message == "OUCH!"), Some(5));
    }
}

#[test]
fn commands_are_read_as_people_type_them() {
    let mut input = b"\xEF\xBB\xBF  North \r\n\r\nE\n\xFF\n".to_vec();
    input.extend(b"n".repeat(10_000).into_iter().chain(*b"\nQUIT\ne\n"));
    let ran = feed(&mut program("hunt --text --gold 7,4"), &input);
    let invalid = "Invalid input. Try again.";
    assert_eq!(
        messages(&ran),
        ["GETTING WARMER!", "GETTING WARMER!", invalid, invalid, "Goodbye!"]
    );
}

#[test]
fn a_piped_maze_is_printed_once_with_its_trail() {
    let printed = output("maze --text --seed 3 --delay 5s");
    let (picture, outcome) = printed.trim_end().rsplit_once('\n').unwrap();
    assert!(outcome.starts_with("CHEESE!"));
    assert_eq!(picture.replace(['.', ':', '@'], " ") + "\n", output("generate --seed 3"));
    assert_eq!(json("solve --seed 3 --json")["marked"], picture.matches(['.', ':']).count());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_once_and_plays_on() {
    let ran = run("hunt --gold 6,5", "e\n");
    assert_eq!((ran.status, ran.err.lines().count()), (Some(0), 1), "{}", ran.err);
    assert_eq!(messages(&ran), ["HOORAY!", "Total Moves: 1", "Goodbye!"]);
    assert!(run("", "2\n").out.contains("CHEESE!"));
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn ctrl_c_leaves_the_terminal_as_it_was() {
    interrupt("maze --text --density 40 --delay 5s", "q quits");
    // Without `--text` the engine is started first, and must leave no handler behind.
    interrupt("maze --density 40 --delay 5s", "q quits");
    interrupt("hunt", "Direction:");
}

fn interrupt(arguments: &str, once_shown: &str) {
    let folder = tempfile::tempdir().unwrap();
    let tmux = |arguments: &[&str]| {
        let mut tmux = Command::new("tmux");
        tmux.args(["-f", "/dev/null", "-S"]).arg(folder.path().join("socket")).args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    };
    let script = format!(
        "trap : INT; unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET; before=$(stty -g); \
         '{PROGRAM}' {arguments}; echo status $?; \
         [ $before = $(stty -g) ] && echo unchanged; sleep 90"
    );
    tmux(&["new-session", "-d", "sh", "-c", &script]);
    let shows = |text: &str| tmux(&["capture-pane", "-p"]).contains(text);
    eventually("the game", || shows(once_shown));
    tmux(&["send-keys", "C-c"]);
    eventually("the terminal's modes to be back", || shows("unchanged"));
    let (exited, screen) =
        (shows("status 130"), tmux(&["display", "-p", "#{alternate_on} #{cursor_flag}"]));
    tmux(&["kill-server"]);
    assert_eq!((exited, screen.trim()), (true, "0 1"), "{arguments}");
}

#[test]
fn the_bots_lines_win_every_heist_when_typed() {
    for which in (1..=24).map(|level| format!("--level {level}")).chain(["--seed 5".to_owned()]) {
        let demo = json(&format!("heist {which} --demo --json"));
        let lines: String = demo["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| format!("{}\n", line.as_str().unwrap()))
            .collect();
        let said = messages(&run(&format!("heist {which} --text"), &lines.replace('2', "2\n")));
        assert_eq!(said[said.len() - 3], "ESCAPED!", "{which}");
    }
    assert!(
        run("heist --level 1 --text", &"w\n".repeat(300))
            .out
            .ends_with("OUCH!\nTOO LATE!\nGoodbye!\n")
    );
}
