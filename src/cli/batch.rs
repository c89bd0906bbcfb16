//! The smaller non-interactive commands: `generate`, `sweep`, `par` and `completions`.

use std::sync::{Mutex, PoisonError, atomic::AtomicBool};

use clap::CommandFactory;

use super::{
    console::{print, print_json, progress_bar},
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
