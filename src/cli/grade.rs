//! The `grade` command.

mod feedback;
mod table;

use std::{collections::BTreeMap, fmt::Display, fs, path::Path};

use super::{
    args::{GradeArgs, RecipeArgs},
    batch::{print, progress_bar},
    failure::{Failure, print_warning},
};
use crate::{
    programs::{
        Class, Setup,
        grading::{Graded, Grading, Status, Trial},
    },
    rules::{
        maze::Recipe,
        mouse_maze::MazeSource,
        program::{Ending, open_ground, telling_mazes},
        typed::{counted, shortened},
    },
    store::write_atomically,
    terminal::Signals,
};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn run(args: &GradeArgs) -> Result<(), Failure> {
    let first = args.recipe.source(None);
    let trials = trials(args, &first)?;
    // So that Ctrl-C leaves no temporary folders behind.
    let signals = Signals::catch()?;
    let class = open_class(&args.folder)?;
    check_paths(args)?;
    if args.recipe.seed.is_none() && args.file.is_empty() {
        let seed = first.recipe().seed;
        print_warning(format_args!(
            "picked the seed {seed}; --seed {seed} gives these mazes again"
        ));
    }
    if !trials.iter().any(|trial| trial.maze().shortest_way().is_some()) {
        print_warning(
            "none of the mazes has a way, so a program that only says noWay loses nothing",
        );
    }
    let progress = progress_bar((class.students.len() * trials.len()) as u64);
    let grading = Grading {
        class: &class,
        setup: &Setup {
            build: args.build.clone(),
            run: args.run.clone(),
            files: args.with.clone(),
        },
        trials: &trials,
        search: args.method.map(|strategy| (strategy, args.moves.get())),
        limits: args.limits.limits(),
        logs: args.logs.as_deref(),
        goes_on: &|| !signals.is_interrupted(),
        on_run_finished: &|| progress.inc(1),
    };
    let graded = grading.grade_all();
    progress.finish_and_clear();
    if signals.is_interrupted() {
        return Err(Failure::interrupted());
    }
    let graded = graded
        .map_err(|error| Failure::Other(format!("could not keep a program in --logs: {error}")))?;
    warn_of_those_not_run(&graded);
    let csv = table::to_csv(&grading, &graded, args.each)?;
    match &args.out {
        Some(path) => write(path, &format!("{BYTE_ORDER_MARK}{csv}"))?,
        None => print(csv)?,
    }
    let Some(logs) = &args.logs else { return Ok(()) };
    graded.iter().try_for_each(|graded| {
        write(&logs.join(format!("{}.txt", graded.name)), &feedback::feedback(&grading, graded))
    })
}

fn refusal(path: &Path, why: impl Display) -> Failure {
    Failure::Other(format!("{}: {why}", path.display()))
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    write_atomically(path, text.as_bytes()).map_err(|error| refusal(path, error))
}

fn open_class(path: &Path) -> Result<Class, Failure> {
    let class = Class::open(path).map_err(|error| refusal(path, error))?;
    if class.students.is_empty() {
        return Err(refusal(path, "it has no subfolders, source files or zips to grade"));
    }
    for file in &class.ungraded {
        print_warning(format_args!("{} is not graded, as it is no student's", file.display()));
    }
    Ok(class)
}

/// So that a slip is told before the grading, which may be long.
fn check_paths(args: &GradeArgs) -> Result<(), Failure> {
    if let Some(file) = args.with.iter().find(|file| !file.is_file()) {
        return Err(refusal(file, "there is no such file for --with"));
    }
    if let Some(logs) = &args.logs {
        let (place, class) = (std::path::absolute(logs)?, std::path::absolute(&args.folder)?);
        if place.starts_with(class) {
            return Err(refusal(logs, "logs inside the class would be taken for a student"));
        }
        fs::create_dir_all(logs).map_err(|error| refusal(logs, error))?;
    }
    match &args.out {
        Some(out) if out.is_dir() => Err(refusal(out, "it is a folder, and --out takes a file")),
        Some(out) if !std::path::absolute(out)?.parent().is_some_and(Path::is_dir) => {
            Err(refusal(out, "its folder is not there"))
        }
        _ => Ok(()),
    }
}

fn warn_of_those_not_run(class: &[Graded]) {
    let mut names_by_cause = BTreeMap::<_, Vec<_>>::new();
    for graded in class {
        let run = graded.runs.iter().find(|run| run.status == Status::NotRun);
        if let Some(Ending::NotStarted(why)) = run.and_then(|run| run.report.ending.as_ref()) {
            names_by_cause.entry(why).or_default().push(graded.name.as_str());
        }
    }
    for (why, names) in names_by_cause {
        let (count, names) = (counted(names.len(), "program"), shortened(&names.join(", "), 200));
        print_warning(format_args!("{why}, so {count} could not be run here: {names}"));
    }
}

fn trials(args: &GradeArgs, first: &MazeSource) -> Result<Vec<Trial>, Failure> {
    let made = |source: MazeSource| Trial {
        name: source.arguments(),
        arguments: source.arguments(),
        source,
    };
    let RecipeArgs { size, density, layout, mud, .. } = args.recipe;
    if let Some(strategy) = args.method.filter(|_| args.file.is_empty()) {
        let usual = open_ground(strategy.method(), first.recipe().seed);
        let base = usual.recipe();
        let recipe = Recipe {
            size: size.unwrap_or(base.size),
            density: density.unwrap_or(base.density),
            layout: layout.unwrap_or(base.layout),
            ..base
        };
        let first = usual.with_recipe(recipe).with_mud(mud.unwrap_or(usual.mud()));
        return Ok(telling_mazes(&first, args.trials as usize).into_iter().map(made).collect());
    }
    if args.file.is_empty() {
        let trial = |offset: u32| made(first.with_recipe(first.recipe().with_seed_plus(offset)));
        return Ok((0..args.trials).map(trial).collect());
    }
    let trials = args.file.iter().map(|path| {
        let opened = args.reading.open(path)?;
        if let Some(remark) = opened.remark {
            print_warning(format_args!("{}: {remark}", path.display()));
        }
        Ok(Trial {
            source: first.with_maze(opened.maze.into()),
            name: path.display().to_string(),
            arguments: args.reading.arguments(&path.to_string_lossy()),
        })
    });
    trials.collect()
}
