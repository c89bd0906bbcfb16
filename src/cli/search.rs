//! The `search` command.

use std::io::{self, BufWriter, Write};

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
        mouse_maze::MazeSource,
        search::{Distance, Moves, Node, Record, Search, Strategy, cheapest},
        typed::counted,
    },
    terminal::Progress,
};

pub fn run(args: &SearchArgs) -> Result<(), Failure> {
    let (source, moves) = (args.maze.source()?, args.moves.get());
    let maze = maze_of(&source);
    if args.trace {
        let (record, _) =
            Progress::during("Searching", || Record::of_search(maze, args.method, moves));
        return Ok(print_trace(&record)?);
    }
    let found = Found::by(args.method, moves, maze);
    let path = found
        .search
        .headings()
        .map(|way| way.iter().map(|step| step.letters()).collect::<String>());
    if args.json {
        let mut report = json!({
            "width": maze.width(),
            "height": maze.height(),
            "seed": source.recipe().seed.0,
            "start": [maze.start().x, maze.start().y],
            "method": args.method,
            "examined": found.search.examined(),
            "largest_frontier": found.search.largest_frontier(),
            "length": found.search.headings().map(<[_]>::len),
            "cost": found.search.exact_cost(),
            "cheapest": found.cheapest,
        });
        if args.path {
            report["path"] = json!(path);
        }
        return print_json(&report);
    }
    print(found.describe(&source))?;
    match path {
        Some(path) if args.path => print(format_args!("Path: {path}\n")),
        _ => Ok(()),
    }
}

/// What `maze --method` gives where there is no window.
pub fn print_reports(
    source: &MazeSource,
    methods: &[Strategy],
    moves: Moves,
) -> Result<(), Failure> {
    let report = |&method| Found::by(method, moves, maze_of(source)).describe(source);
    print(methods.iter().map(report).collect::<Vec<_>>().join("\n"))
}

fn print_trace(record: &Record) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "step,x,y,g,h,f,from_x,from_y")?;
    for (step, node @ Node { cell, g, h, .. }) in (1..).zip(record.nodes()) {
        let (f, from) = (
            node.priority.distance(),
            node.parent().map_or(",".to_owned(), |from| from.to_string()),
        );
        writeln!(out, "{step},{cell},{g:.6},{h:.6},{f:.6},{from}")?;
    }
    out.flush()
}

struct Found {
    strategy: Strategy,
    moves: Moves,
    search: Search,
    cheapest: Option<Distance>,
}

impl Found {
    fn by(strategy: Strategy, moves: Moves, maze: &Maze) -> Self {
        let _progress = Progress::start("Searching");
        let search = Search::with(maze, strategy, moves);
        let cheapest = match search.exact_cost() {
            Some(_) if !strategy.finds_cheapest(moves) => cheapest(maze, moves),
            cost => cost,
        };
        Self { strategy, moves, search, cheapest }
    }

    fn describe(&self, source: &MazeSource) -> String {
        let Self { strategy, moves, search, cheapest } = self;
        let mut text = format!(
            "Maze {}, seed {}, method {strategy}.\nCells examined: {}\nLargest frontier: {}\nLength: {}\n",
            source.size(),
            source.recipe().seed,
            search.examined(),
            search.largest_frontier(),
            search.headings().map_or("no way".to_owned(), |way| counted(way.len(), "step")),
        );
        let may_overestimate = strategy.may_overestimate(*moves);
        // Elsewhere the cost is only the length again.
        if let Some((cost, cheapest)) = search.exact_cost().zip(*cheapest)
            && (source.has_costs() || *moves == Moves::Diagonal || may_overestimate)
        {
            text += &format!("Cost: {cost:.4}; the cheapest is {cheapest:.4}\n");
        }
        text + if may_overestimate { "Its h may overestimate.\n" } else { "" }
    }
}
