//! The command line: parses the arguments, runs the command, and reports any error.

mod batch;
mod console;
mod failure;
mod grade;
mod heist;
mod output;
mod own_search;
mod play;
mod print;
mod programs;
mod search;
mod search_figures;
mod solve;
mod source;
mod starter;
#[cfg_attr(not(feature = "window"), path = "no_window.rs")]
mod window;

use std::{env, process::ExitCode};

use clap::Parser;

use failure::Failure;

use crate::{
    arguments::{Arguments, Command},
    programs::{StarterKind, run::run_as_helper},
    rules::wording::escape_controls,
};

/// What came of asking for the window. Without one, a game is played in the terminal.
#[derive(PartialEq)]
enum Window {
    Shown,
    Unavailable,
}

/// Runs the `hot-trail` program with this process's arguments.
pub fn main() -> ExitCode {
    let mut words: Vec<_> = env::args_os().collect();
    if let Some(status) = run_as_helper(&words) {
        return status;
    }
    // Help and usage lines repeat the name that the program was called by.
    if let Some(name) = words.first_mut() {
        *name = escape_controls(&name.to_string_lossy()).into();
    }
    let outcome = Arguments::try_parse_from(words)
        .map_err(Failure::from)
        .and_then(|arguments| run(arguments.command));
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(command: Option<Command>) -> Result<(), Failure> {
    match command {
        None => play::menu(),
        Some(Command::Hunt(args)) => play::hunt(&args),
        Some(Command::Maze(args)) => play::maze(&args),
        Some(Command::Heist(args)) => play::heist(&args),
        Some(Command::Generate(args)) => batch::generate(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::NewMouse(args)) => starter::write(&args, StarterKind::Mouse),
        Some(Command::NewSearch(args)) => starter::write(&args, StarterKind::Search),
        Some(Command::Grade(args)) => grade::run(&args),
        Some(Command::Search(args)) => search::run(&args),
        Some(Command::Print(args)) => print::run(&args),
        Some(Command::Completions { shell }) => batch::completions(shell),
        Some(Command::Par(args)) => batch::par(&args),
        Some(Command::Sweep(args)) => batch::sweep(&args),
    }
}
