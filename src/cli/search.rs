//! The `search` command.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::{
    args::SearchArgs,
    batch::{print, print_json},
    failure::Failure,
    own_search,
    source::maze_of,
};
use crate::{
    rules::{
        grid::Heading,
        maze::Maze,
        mouse_maze::MazeSource,
        search::{Distance, Moves, Node, Record, Search, Strategy, cheapest},
        wording::counted,
    },
    terminal::Progress,
};

pub fn run(args: &SearchArgs) -> Result<(), Failure> {
    let (None, Some(strategy)) = (&args.program.program, args.method) else {
        return args.program.program()?.map_or(Ok(()), |program| own_search::run(args, &program));
    };
    let (source, moves) = (args.maze.source()?, args.moves.get());
    let maze = maze_of(&source);
    if args.trace {
        let (record, _) =
            Progress::during("Searching", || Record::of_search(maze, strategy, moves));
        return Ok(print_trace(&record)?);
    }
    let figures = Figures::of(strategy, moves, maze);
    if args.json {
        print_json(&figures.to_json(&source, args.path))
    } else {
        print(figures.describe(&source, args.path))
    }
}

/// What `maze --method` gives where there is no window.
pub fn print_reports(
    source: &MazeSource,
    methods: &[Strategy],
    moves: Moves,
) -> Result<(), Failure> {
    let report = |&method| Figures::of(method, moves, maze_of(source)).describe(source, false);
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

/// Of our search or a user's.
pub struct Figures {
    pub strategy: Option<Strategy>,
    pub moves: Moves,
    pub examined: usize,
    pub largest_frontier: usize,
    /// With its cost.
    pub way: Option<(Vec<Heading>, Distance)>,
    pub cheapest: Option<Distance>,
}

impl Figures {
    fn of(strategy: Strategy, moves: Moves, maze: &Maze) -> Self {
        let _progress = Progress::start("Searching");
        let search = Search::with(maze, strategy, moves);
        Self {
            strategy: Some(strategy),
            moves,
            examined: search.examined(),
            largest_frontier: search.largest_frontier(),
            way: search.headings().map(<[_]>::to_vec).zip(search.exact_cost()),
            cheapest: match search.exact_cost() {
                Some(_) if !strategy.finds_cheapest(moves) => cheapest(maze, moves),
                cost => cost,
            },
        }
    }

    fn path(&self) -> Option<String> {
        Some(self.way.as_ref()?.0.iter().map(|step| step.letters()).collect())
    }

    pub fn to_json(&self, source: &MazeSource, with_path: bool) -> serde_json::Value {
        let maze = source.maze();
        let mut report = json!({
            "width": maze.width(),
            "height": maze.height(),
            "seed": source.recipe().seed.0,
            "start": [maze.start().x, maze.start().y],
            "method": self.strategy,
            "examined": self.examined,
            "largest_frontier": self.largest_frontier,
            "length": self.way.as_ref().map(|(steps, _)| steps.len()),
            "cost": self.way.as_ref().map(|(_, cost)| cost),
            "cheapest": self.cheapest,
        });
        if with_path {
            report["path"] = json!(self.path());
        }
        report
    }

    pub fn describe(&self, source: &MazeSource, with_path: bool) -> String {
        let Self { strategy, moves, examined, largest_frontier, way, cheapest } = self;
        let no_length = if cheapest.is_some() { "no way given" } else { "no way" };
        let mut text = format!(
            "Maze {}, seed {}, {}.\nCells examined: {examined}\nLargest frontier: {largest_frontier}\nLength: {}\n",
            source.size(),
            source.recipe().seed,
            strategy.map_or("any method".to_owned(), |strategy| format!("method {strategy}")),
            way.as_ref().map_or(no_length.to_owned(), |(steps, _)| counted(steps.len(), "step")),
        );
        let may_overestimate = strategy.is_some_and(|strategy| strategy.may_overestimate(*moves));
        if let Some(((_, cost), cheapest)) = way.as_ref().zip(*cheapest) {
            text += &format!("Cost: {cost:.4}; the cheapest is {cheapest:.4}\n");
        }
        text += if may_overestimate { "Its h may overestimate.\n" } else { "" };
        text.extend(self.path().filter(|_| with_path).map(|path| format!("Path: {path}\n")));
        text
    }
}
