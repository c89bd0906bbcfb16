//! Runs the real program.
#![allow(dead_code, clippy::unwrap_used, reason = "each test crate uses its own part of this")]

pub mod folders;

use std::{
    io::{Read, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hot-trail");

pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

/// The program with no display, and `arguments` split at spaces.
pub fn program(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace()).env("HOT_TRAIL_HOME", env!("CARGO_TARGET_TMPDIR"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "RUST_LOG"] {
        command.env_remove(variable);
    }
    command
}

pub fn feed(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may end without reading it all.
    _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn run(arguments: &str, input: &str) -> Ran {
    feed(&mut program(arguments), input.as_bytes())
}

/// Standard output of a call that must succeed.
pub fn output(arguments: &str) -> String {
    let ran = run(arguments, "");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{arguments}");
    ran.out
}

pub fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&output(arguments)).unwrap()
}

/// What a PDF's pages draw, with their text as `(words) Tj`, inflated and read as Latin-1.
pub fn pages_of(pdf: &[u8]) -> Vec<String> {
    let opening = b">>\nstream\n";
    let starts = (0..pdf.len()).filter(|&at| pdf[..at].ends_with(opening));
    let inflated = |start: usize| {
        let mut bytes = Vec::new();
        flate2::read::ZlibDecoder::new(&pdf[start..]).read_to_end(&mut bytes).unwrap();
        bytes.into_iter().map(char::from).collect()
    };
    starts.map(inflated).collect()
}

/// Waits for something that must happen; the limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() {
        assert!(started.elapsed() < Duration::from_secs(90), "still waiting for {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

pub const WORKED_EXAMPLE: [&str; 9] = [
    "GETTING WARMER!",
    "GETTING COLDER!",
    "GETTING WARMER!",
    "GETTING WARMER!",
    "GETTING COLDER!",
    "Invalid input. Try again.",
    "GETTING WARMER!",
    "HOORAY!",
    "Total Moves: 7",
];
