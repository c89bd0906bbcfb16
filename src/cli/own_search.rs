//! `search --program`: runs a user's search, and gives the verdict.

use serde_json::json;

use super::{
    console::{print, print_json},
    failure::Failure,
    programs,
    search_figures::Figures,
    source::{maze_of, source_of},
};
use crate::{
    arguments::{Program, SearchArgs},
    rules::{
        grid::Heading,
        protocol::{Limits, Mistake, SearchTask},
        search::cheapest,
        source::MazeSource,
        wording::escape_controls,
    },
};

pub struct Verdict {
    figures: Figures,
    ended: &'static str,
    repeats: usize,
    summary: String,
    /// `None` if the search was right. If it gave no answer, this says how the program ended.
    mistake: Option<Mistake>,
}

pub fn run(args: &SearchArgs, program: &Program) -> Result<(), Failure> {
    let (source, moves) = (source_of(&args.maze)?, args.moves.get());
    let task = SearchTask { maze: maze_of(&source).clone(), strategy: args.method, moves };
    let mut verdict = Verdict::of_run(program, task, args.program.limits.get())?;
    verdict.figures.shows_path = args.path;
    if !args.json {
        return print(verdict.describe(&source));
    }
    let mut json = verdict.figures.to_json(&source);
    json["program"] = json!({
        "ended": verdict.ended,
        "repeats": verdict.repeats,
        "right": verdict.mistake.is_none(),
        "mistake": verdict.mistake,
    });
    print_json(&json)
}

impl Verdict {
    pub fn of_run(program: &Program, task: SearchTask, limits: Limits) -> Result<Self, Failure> {
        let recording = programs::run(program, &task, limits)?;
        let recording = recording.lock();
        let (search, summary) = (&recording.search, recording.summary().unwrap_or_default());
        let steps = |cells: &[_]| {
            cells.windows(2).filter_map(|step| Heading::between(step[0], step[1])).collect()
        };
        let no_answer = || Mistake { text: summary.clone(), ..Mistake::default() };
        Ok(Self {
            figures: Figures {
                strategy: task.strategy,
                moves: task.moves,
                examined: search.examined(),
                largest_frontier: search.largest_frontier.max(1),
                way: search.way.as_ref().map(|(cells, cost)| (steps(cells), *cost)),
                cheapest: cheapest(&task.maze, task.moves),
                shows_path: false,
            },
            ended: recording.report.ending.as_ref().map_or("", Into::into),
            repeats: search.repeats,
            mistake: (!recording.report.is_right())
                .then(|| search.mistake.clone().unwrap_or_else(no_answer)),
            summary,
        })
    }

    pub fn describe(&self, source: &MazeSource) -> String {
        format!(
            "{}Cells expanded again: {}\n{} {}\n",
            self.figures.describe(source),
            self.repeats,
            if self.mistake.is_none() { "Right." } else { "Wrong." },
            escape_controls(&self.summary)
        )
    }
}
