//! The `search` command.

use serde_json::json;

use super::{
    args::SearchArgs,
    batch::{print, print_json},
    failure::Failure,
    source::maze_of,
};
use crate::{
    rules::{
        maze::Maze,
        search::{Method, Search},
        seed::Seed,
        typed::counted,
    },
    terminal::Progress,
};

pub fn run(args: &SearchArgs) -> Result<(), Failure> {
    let source = args.maze.source()?;
    let (seed, maze) = (source.recipe().seed, maze_of(&source));
    let search = Progress::during("Searching", || Search::new(maze, args.method));
    let path = search.way().map(|way| way.iter().map(|step| step.letter()).collect::<String>());
    if args.json {
        let mut report = json!({
            "width": maze.width(),
            "height": maze.height(),
            "seed": seed.0,
            "start": [maze.start().x, maze.start().y],
            "method": args.method,
            "examined": search.examined(),
            "largest_frontier": search.largest_frontier(),
            "length": search.way().map(<[_]>::len),
        });
        if args.path {
            report["path"] = json!(path);
        }
        return print_json(&report);
    }
    print(describe(maze, seed, &search))?;
    match path {
        Some(path) if args.path => print(format_args!("Path: {path}\n")),
        _ => Ok(()),
    }
}

/// What `maze --method` gives where there is no window.
pub fn print_reports(maze: &Maze, seed: Seed, methods: &[Method]) -> Result<(), Failure> {
    let report = |&method| {
        describe(maze, seed, &Progress::during("Searching", || Search::new(maze, method)))
    };
    print(methods.iter().map(report).collect::<Vec<_>>().join("\n"))
}

fn describe(maze: &Maze, seed: Seed, search: &Search) -> String {
    format!(
        "Maze {}, seed {seed}, method {}.\nCells examined: {}\nLargest frontier: {}\nLength: {}\n",
        maze.size(),
        search.method(),
        search.examined(),
        search.largest_frontier(),
        search.way().map_or("no way".to_owned(), |way| counted(way.len(), "step")),
    )
}
