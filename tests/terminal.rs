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
    let tmux = Tmux::run(&format!(
        "trap : INT; unset DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET; before=$(stty -g); \
         '{PROGRAM}' {arguments}; echo status $?; [ $before = $(stty -g) ] && echo unchanged"
    ));
    tmux.wait_for(once_shown);
    tmux.press(&["C-c"]);
    tmux.wait_for("unchanged");
    assert!(tmux.screen().contains("status 130"), "{arguments}");
    assert!(tmux.is_restored(), "{arguments}");
}

/// A terminal of its own, running a script in an empty folder.
struct Tmux {
    folder: tempfile::TempDir,
}

impl Tmux {
    fn run(script: &str) -> Self {
        Self::run_in_columns(80, script)
    }

    fn run_in_columns(columns: u16, script: &str) -> Self {
        let tmux = Self { folder: tempfile::tempdir().unwrap() };
        let script = format!("{script}; sleep 90");
        tmux.call(&[
            "new-session",
            "-d",
            "-x",
            &columns.to_string(),
            "-y",
            "40",
            "sh",
            "-c",
            &script,
        ]);
        tmux
    }

    fn call(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.current_dir(&self.folder).args(["-f", "/dev/null", "-S"]);
        tmux.arg(self.folder.path().join("socket")).args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    fn press(&self, keys: &[&str]) {
        self.call(&[&["send-keys", "--"], keys].concat());
    }

    fn screen(&self) -> String {
        self.call(&["capture-pane", "-p"])
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        eventually(text, || self.screen().contains(text));
    }

    /// Whether the main screen and the cursor are showing.
    fn is_restored(&self) -> bool {
        self.call(&["display", "-p", "#{alternate_on} #{cursor_flag}"]).trim() == "0 1"
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        self.call(&["kill-server"]);
    }
}

const SLOW_MAZE: &str = "maze --text --seed 3 --density 40 --delay 5s";

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn closing_the_terminal_ends_the_maze() {
    // The shell outlives the terminal, so the program is sent no signal. Paused, it writes nothing.
    let tmux = Tmux::run(&format!("trap : HUP; '{PROGRAM}' {SLOW_MAZE}; echo $? >status; exit"));
    tmux.wait_for("q quits");
    tmux.press(&["Space"]);
    tmux.wait_for("Paused");
    tmux.call(&["kill-server"]);
    let status = tmux.folder.path().join("status");
    eventually("status 130", || std::fs::read_to_string(&status).is_ok_and(|text| text == "130\n"));
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn ctrl_z_stops_the_whole_job_and_fg_redraws() {
    let tmux = Tmux::run("PS1='ready ' sh -i");
    tmux.wait_for("ready");
    tmux.press(&[&format!("sh -c \"'{PROGRAM}' {SLOW_MAZE}; true\""), "Enter"]);
    tmux.wait_for("q quits");
    tmux.press(&["Space", "C-z"]);
    tmux.wait_for("Stopped");
    assert!(tmux.is_restored());
    tmux.press(&["fg", "Enter"]);
    tmux.wait_for("Paused");
    assert!(!tmux.is_restored());
    tmux.press(&["q"]);
    tmux.wait_for("Goodbye!");
    assert!(tmux.is_restored());
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn keys_pause_step_change_speed_and_skip() {
    let tmux = Tmux::run(&format!("'{PROGRAM}' {SLOW_MAZE}"));
    tmux.wait_for("q quits  Space pauses  . steps  + faster  - slower  End skips");
    tmux.press(&["Space"]);
    tmux.wait_for("Delay 5000ms  Paused");
    let screen = tmux.screen();
    let steps: u64 = screen
        .split_whitespace()
        .skip_while(|&word| word != "Steps")
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    // With no shell to continue it, Ctrl-Z must not stop it.
    tmux.press(&["C-z"]);
    tmux.press(&[".", ".", "+", "=", "+", "-"]);
    tmux.wait_for("Delay 1000ms  Paused");
    tmux.wait_for(&format!("Steps {} ", steps + 2));
    tmux.press(&["Space"]);
    tmux.wait_for("Space pauses");
    tmux.press(&["-", "-", "End"]);
    tmux.wait_for(output(SLOW_MAZE).lines().last().unwrap());
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn q_quits_at_either_question() {
    for (given, prompt) in [("", "Density ["), ("--density 40", "Delay [")] {
        let tmux = Tmux::run(&format!("'{PROGRAM}' maze --text {given}; echo status $?"));
        tmux.wait_for(prompt);
        tmux.press(&["q", "Enter"]);
        tmux.wait_for(": q\nGoodbye!\nstatus 0");
    }
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn a_heists_map_is_cut_to_a_narrow_terminal() {
    let tmux = Tmux::run_in_columns(20, &format!("'{PROGRAM}' heist --text --level 24"));
    tmux.wait_for("Direction:");
    // `-J` joins the lines that wrapped.
    let screen = tmux.call(&["capture-pane", "-p", "-J"]);
    let above = screen.split_once("Columns 1-20 of 29").unwrap().0;
    let map: Vec<_> = above.lines().rev().take(19).collect();
    assert!(map.iter().all(|row| row.len() == 20) && map.concat().contains('@'), "{screen}");
}

#[test]
#[ignore = "needs tmux; scripts/test runs it"]
fn slow_work_shows_progress_and_erases_it() {
    let tmux = Tmux::run(&format!(
        "(read line; '{PROGRAM}' generate --seed 1) | '{PROGRAM}' solve --file - --seed 1; echo end"
    ));
    tmux.wait_for("Opening the maze (");
    tmux.press(&["C-d"]);
    tmux.wait_for("end");
    assert_eq!(tmux.screen().trim(), output("solve --seed 1") + "end");

    for command in ["solve", "maze --text --delay 0"] {
        let options = "--size 2048x2048 --layout rooms --density 40 --brain flood --seed 1";
        let tmux = Tmux::run(&format!("'{PROGRAM}' {command} {options} >/dev/null"));
        tmux.wait_for("Running the mouse, step ");
    }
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
