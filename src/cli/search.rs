//! The `search` command, which does a whole search at once and prints its figures.

use std::io::{self, BufWriter, Write};

use super::{
    console::{print, print_json},
    failure::Failure,
    own_search,
    search_figures::Figures,
    source::{maze_of, source_of},
};
use crate::{
    arguments::{SearchArgs, WatchArgs},
    rules::{
        search::{Node, Record},
        source::MazeSource,
    },
    terminal::Progress,
};

pub fn run(args: &SearchArgs) -> Result<(), Failure> {
    if let Some(program) = args.program.program()? {
        return own_search::run(args, &program);
    }
    // The parser makes sure that there is a `--method` if there is no `--program`.
    let Some(strategy) = args.method else { return Ok(()) };
    let (source, moves) = (source_of(&args.maze)?, args.moves.get());
    let maze = maze_of(&source);
    if args.trace {
        let (record, _) =
            Progress::during("Searching", || Record::of_search(maze, strategy, moves));
        return Ok(print_trace(&record)?);
    }
    let figures = Figures { shows_path: args.path, ..Figures::of(strategy, moves, maze) };
    if args.json { print_json(&figures.to_json(&source)) } else { print(figures.describe(&source)) }
}

/// What `maze --method` gives where there is no window.
pub fn print_reports(args: &WatchArgs, source: &MazeSource) -> Result<(), Failure> {
    let report = |&method| Figures::of(method, args.moves.get(), maze_of(source)).describe(source);
    print(args.method.iter().map(report).collect::<Vec<_>>().join("\n"))
}

fn print_trace(record: &Record) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "step,x,y,g,h,f,from_x,from_y")?;
    for (step, node @ Node { cell, g, h, .. }) in (1..).zip(record.nodes()) {
        let f = node.priority.distance();
        let from = node.parent().map_or(",".to_owned(), |from| from.to_string());
        writeln!(out, "{step},{cell},{g:.6},{h:.6},{f:.6},{from}")?;
    }
    out.flush()
}
