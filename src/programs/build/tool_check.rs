//! Tries a language's tool on the smallest of programs, so that no student is blamed for the tool.

use std::fs;

use super::compilers::C_PLUS_PLUS_STANDARD;
use super::supervisor::{Outcome, run_build_command};
use crate::{
    arguments::CommandLine,
    programs::{
        Fault,
        run::{RunContext, Sandbox, TemporaryFolder, executable},
    },
    rules::protocol::SharedRecording,
};

/// A source file's name and text, and the commands that build and run it.
type Sample = (&'static str, &'static str, Vec<CommandLine>);

fn sample_for(tool: &str) -> Option<Sample> {
    let call = |arguments: &[&str]| CommandLine::new(tool, arguments.iter().copied());
    let compiled = |arguments| vec![call(arguments), CommandLine::new("./main.exe", [])];
    Some(match tool {
        "python3" | "python" | "py" => ("main.py", "import collections", vec![call(&["main.py"])]),
        "node" => ("main.js", "require('fs')", vec![call(&["main.js"])]),
        "javac" | "java" => (
            "Main.java",
            "class Main { public static void main(String[] words) {} }",
            vec![CommandLine::new("javac", ["Main.java"]), CommandLine::new("java", ["Main"])],
        ),
        "cc" | "gcc" | "clang" => (
            "main.c",
            "#include <stdio.h>\nint main(void) { return 0; }",
            compiled(&["main.c", "-o", "main.exe"]),
        ),
        "c++" | "g++" | "clang++" => (
            "main.cpp",
            "#include <vector>\nint main() {}",
            compiled(&[C_PLUS_PLUS_STANDARD, "main.cpp", "-o", "main.exe"]),
        ),
        "rustc" => ("main.rs", "fn main() {}", compiled(&["main.rs", "-o", "main.exe"])),
        "make" => ("Makefile", "all:", vec![call(&[])]),
        _ => return None,
    })
}

pub fn is_language_tool(name: &str) -> bool {
    sample_for(name).is_some()
}

/// Builds and runs a sample with `tool`. A tool that has no sample need only be installed.
pub fn check_tool(
    tool: &str,
    sandbox: &Sandbox,
    should_continue: &dyn Fn() -> bool,
) -> Result<(), Fault> {
    let Some((name, text, commands)) = sample_for(tool) else {
        if executable::is_path(tool) || which::which(tool).is_ok() {
            return Ok(());
        }
        return Err(Fault::Machine(format!("{tool} was not found")));
    };
    let temporary = TemporaryFolder::new()?;
    let context =
        RunContext { dir: &temporary.files_path(), sandboxed: Some((&temporary, sandbox)) };
    fs::write(context.dir.join(name), text)?;
    for command in &commands {
        let outcome =
            run_build_command(command, context, &SharedRecording::default(), should_continue)?;
        if let Outcome::Failed(why) = outcome {
            return Err(Fault::Machine(format!("a test of {tool} {why}")));
        }
    }
    Ok(())
}
