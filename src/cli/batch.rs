//! The non-interactive commands: `generate`, `solve`, `sweep`, `par` and `completions`.

use std::{
    io::{self, BufWriter, Write},
    path::Path,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
    time::Duration,
};

use clap::CommandFactory;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{
    args::{Arguments, MazeArgs, ParArgs, SolveArgs, SweepArgs},
    failure::{Failure, print_warning},
};
use crate::rules::{
    hunt::Solver,
    mouse::{BrainKind, Outcome, Run},
    seed::Seed,
    sweep::{Sweep, Table},
    typed::distinct,
};
use crate::{
    store::{self, mazes},
    terminal::Progress,
};

const SWEEP_REDRAW_INTERVAL: Duration = Duration::from_millis(250);

pub fn print(text: impl std::fmt::Display) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{text}")?;
    Ok(out.flush()?)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(io::Error::from)? + "\n")
}

pub fn generate(args: &MazeArgs) -> Result<(), Failure> {
    let source = args.source()?;
    match source.opened {
        Some(maze) => print(Progress::during("Converting the maze", || mazes::as_text(&maze))),
        None => print(Progress::during("Making the maze", || source.recipe.generate().to_string())),
    }
}

/// What `solve --json` prints.
#[derive(Serialize)]
struct Solution {
    width: u16,
    height: u16,
    seed: u64,
    brain: BrainKind,
    start: [u16; 2],
    outcome: Outcome,
    steps: u64,
    marked: usize,
    shortest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

pub fn solve(args: &SolveArgs) -> Result<(), Failure> {
    let source = args.maze.source()?;
    let seed = source.recipe.seed;
    let maze = source.into_maze();
    let progress = Progress::start("Finding a shortest way");
    let shortest = maze.shortest_way().map(|way| way.len());
    let mut run = Run::new(&maze, args.brain, seed);
    let mut path = args.path.then(String::new);
    let outcome = progress.finish_run(&mut run, &maze, |step| {
        if let Some(path) = &mut path {
            path.push(step.letter());
        }
    });
    if let Some(path) = &args.png {
        progress.set_stage("Saving the picture");
        let saved = mazes::as_png(&maze, &[run.entrant()])
            .and_then(|bytes| store::write_atomically(path, &bytes));
        saved.map_err(|error| {
            Failure::Other(format!("could not save {}: {error}", path.display()))
        })?;
    }
    drop(progress);
    if let Some(path) = &args.png {
        warn_if_misnamed(path);
    }

    let steps = run.steps();
    let marked = run.walker().marked();
    if args.json {
        return print_json(&Solution {
            width: maze.width(),
            height: maze.height(),
            seed: seed.0,
            brain: args.brain,
            start: [maze.start().x, maze.start().y],
            outcome,
            steps,
            marked,
            shortest,
            path,
        });
    }
    let headline = outcome.headline();
    let explanation = outcome.explain(&maze, steps, shortest);
    let path = path.map(|path| format!("Path: {path}\n")).unwrap_or_default();
    print(format_args!(
        "Maze {}, seed {seed}, brain {}.\n{headline} {explanation}\nCells marked: {marked}\n{path}",
        maze.size(),
        args.brain
    ))
}

fn warn_if_misnamed(picture: &Path) {
    if let Some(extension) = picture.extension()
        && !extension.eq_ignore_ascii_case("png")
    {
        print_warning(format_args!(
            "{} was saved as a PNG picture, though its name ends in .{}",
            picture.display(),
            extension.display()
        ));
    }
}

pub fn sweep(args: &SweepArgs) -> Result<(), Failure> {
    let SweepArgs { layout, size, densities, trials, .. } = *args;
    let sweep = Sweep {
        layout,
        size,
        densities,
        trials,
        brains: distinct(&args.brain),
        methods: distinct(&args.method),
        seed: args.seed.unwrap_or_else(Seed::fresh),
    };

    // indicatif draws only when standard error is a terminal.
    let progress = ProgressBar::new(sweep.maze_count());
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} ({elapsed})") {
        progress.set_style(style);
    }
    // One large maze can take minutes.
    if !progress.is_hidden() {
        progress.enable_steady_tick(SWEEP_REDRAW_INTERVAL);
    }
    let table = Mutex::new(Table::new(sweep.clone()));
    sweep.run(&AtomicBool::new(false), |trial| {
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
    // Into memory first, as clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "hot-trail", &mut script);
    print(String::from_utf8_lossy(&script))
}
