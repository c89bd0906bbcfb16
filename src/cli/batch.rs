//! The smaller non-interactive commands (`generate`, `sweep`, `par` and `completions`), and the
//! printing and the progress bar that other commands share.

use std::{
    io::{self, BufWriter, Write},
    sync::{Mutex, PoisonError, atomic::AtomicBool},
    time::Duration,
};

use clap::CommandFactory;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    failure::Failure,
    source::{maze_of, source_of},
};
use crate::arguments::{Arguments, MazeArgs, ParArgs, SweepArgs};
use crate::rules::{
    hunt::Solver,
    parse::distinct,
    seed::Seed,
    sweep::{Sweep, Table},
};
use crate::{formats::mazes, terminal::Progress};

const REDRAW_INTERVAL: Duration = Duration::from_millis(250);

pub fn print(text: impl std::fmt::Display) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(io::Error::from)? + "\n")
}

/// A bar that is drawn only when standard error is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let progress = ProgressBar::new(length);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} ({elapsed})") {
        progress.set_style(style);
    }
    // One piece of the work can take minutes, and the elapsed time should go on moving.
    if !progress.is_hidden() {
        progress.enable_steady_tick(REDRAW_INTERVAL);
    }
    progress
}

pub fn generate(args: &MazeArgs) -> Result<(), Failure> {
    let source = source_of(args)?;
    let maze = maze_of(&source);
    if source.is_generated() && !source.has_costs() {
        return print(maze);
    }
    print(Progress::during("Converting the maze", || mazes::as_text(maze)))
}

pub fn sweep(args: &SweepArgs) -> Result<(), Failure> {
    let SweepArgs { layout, size, densities, trials, mud, .. } = *args;
    let sweep = Sweep {
        layout,
        size,
        densities,
        trials,
        brains: distinct(&args.brain),
        strategies: distinct(&args.method),
        mud: mud.unwrap_or_default(),
        moves: args.moves.get(),
        seed: args.seed.unwrap_or_else(Seed::fresh),
    };

    let progress = progress_bar(sweep.maze_count());
    let table = Mutex::new(Table::new(sweep.clone()));
    let is_cancelled = AtomicBool::new(false);
    sweep.run(&is_cancelled, |trial| {
        table.lock().unwrap_or_else(PoisonError::into_inner).record(&trial);
        progress.inc(1);
    });
    progress.finish_and_clear();
    print(table.into_inner().unwrap_or_else(PoisonError::into_inner).to_csv())
}

pub fn par(args: &ParArgs) -> Result<(), Failure> {
    let par = Progress::during("Working out par", || Solver::new(args.size).par());
    if args.json {
        return print_json(&par);
    }
    print(format_args!(
        "placements: {}\ntotal_moves: {}\nmean: {:.3}\nworst: {}\n",
        par.placements, par.total_moves, par.mean, par.worst
    ))
}

pub fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The script is made in memory first, as clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "hot-trail", &mut script);
    print(String::from_utf8_lossy(&script))
}
