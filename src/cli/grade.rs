//! The `grade` command.

use std::io;

use super::{
    args::{GradeArgs, RecipeArgs},
    batch::{print, progress_bar},
    escape::escape_controls,
    failure::{Failure, print_warning},
};
use crate::{
    programs::grading::{Graded, Grading, Trial, mice_in},
    rules::program::telling_mazes,
    terminal::Signals,
};

const COLUMNS: [&str; 10] = [
    "name",
    "mazes",
    "right",
    "steps",
    "shortest",
    "times_shortest",
    "crashes",
    "score",
    "first_failure",
    "command",
];

pub fn run(args: &GradeArgs) -> Result<(), Failure> {
    let refuse = |why| Failure::Other(format!("{}: {why}", args.folder.display()));
    let (mice, loose_files) = mice_in(&args.folder).map_err(|error| refuse(error.to_string()))?;
    if mice.is_empty() {
        return Err(refuse("it has no subfolders; each mouse needs one of its own".to_owned()));
    }
    for file in loose_files {
        print_warning(format_args!("{} is not graded, as it is not a folder", file.display()));
    }
    let trials = trials(args)?;
    // So that Ctrl-C leaves no temporary folders behind.
    let signals = Signals::catch()?;
    let progress = progress_bar((mice.len() * trials.len()) as u64);
    let grading = Grading {
        trials: &trials,
        search: args.method.map(|strategy| (strategy, args.moves.get())),
        limits: args.limits.limits(),
        goes_on: &|| !signals.is_interrupted(),
        on_run_finished: &|| progress.inc(1),
    };
    let graded = grading.grade_all(&mice);
    progress.finish_and_clear();
    if signals.is_interrupted() {
        return Err(Failure::interrupted());
    }
    print(to_csv(&graded, args.method.is_none())?)
}

fn trials(args: &GradeArgs) -> Result<Vec<Trial>, Failure> {
    let first = args.recipe.source(None);
    let RecipeArgs { size, density, layout, mud, .. } = args.recipe;
    let is_chosen = size.is_some() || density.is_some() || layout.is_some() || mud.is_some();
    if let Some(strategy) = args.method.filter(|_| !is_chosen && args.file.is_empty()) {
        let sources = telling_mazes(strategy.method(), first.recipe().seed, args.trials as usize);
        return Ok(sources
            .into_iter()
            .map(|source| Trial { arguments: source.arguments(), source })
            .collect());
    }
    if args.file.is_empty() {
        let trial = |offset: u32| {
            let source = first.with_recipe(first.recipe().with_seed_plus(offset));
            Trial { arguments: source.arguments(), source }
        };
        return Ok((0..args.trials).map(trial).collect());
    }
    let trials = args.file.iter().map(|path| {
        let opened = args.reading.open(path)?;
        if let Some(remark) = opened.remark {
            print_warning(format_args!("{}: {remark}", path.display()));
        }
        Ok(Trial {
            source: first.with_maze(opened.maze.into()),
            arguments: args.reading.arguments(&path.to_string_lossy()),
        })
    });
    trials.collect()
}

fn to_csv(graded: &[Graded], has_score: bool) -> io::Result<String> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for Graded { name, grade, first_failure } in graded {
        let failure = first_failure.as_ref();
        csv.write_record([
            as_text_cell(name),
            grade.mazes.to_string(),
            grade.right.to_string(),
            grade.steps.to_string(),
            grade.shortest.to_string(),
            grade.times_shortest().map(|times| format!("{times:.2}")).unwrap_or_default(),
            grade.crashes.to_string(),
            if has_score { format!("{:.1}", grade.mean_score()) } else { String::new() },
            as_text_cell(failure.map_or("", |failure| &failure.what_happened)),
            as_text_cell(failure.map_or("", |failure| &failure.command)),
        ])?;
    }
    csv.flush()?;
    Ok(String::from_utf8_lossy(csv.get_ref()).into_owned())
}

/// A spreadsheet takes a cell that starts like a formula for one, unless an apostrophe comes first.
fn as_text_cell(text: &str) -> String {
    let text = escape_controls(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
