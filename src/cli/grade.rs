//! The `grade` command.

use std::{collections::BTreeMap, fmt::Display, fs, path::Path};

use super::{
    args::{GradeArgs, RecipeArgs},
    batch::{print, progress_bar},
    failure::{Failure, print_warning},
};
use crate::{
    grading::{Class, Graded, Grading, Trial, feedback, table},
    programs::{
        build::Setup,
        run::{NoSandbox, Sandbox},
    },
    rules::{
        maze::Recipe,
        mouse_maze::MazeSource,
        program::{open_ground, telling_mazes},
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
    let setup =
        Setup { build: args.build.clone(), run: args.run.clone(), files: args.with.clone() };
    let sandbox = sandbox(args, &setup)?;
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
        setup: &setup,
        sandbox: &sandbox,
        trials: &trials,
        search: args.method.map(|strategy| (strategy, args.moves.get())),
        limits: args.limits.limits(),
        logs: args.logs.as_deref(),
        goes_on: &|| !signals.is_interrupted(),
        on_run_finished: &|| progress.inc(1),
    };
    if let Err(why) = grading.check_tools()
        && !signals.is_interrupted()
    {
        return Err(Failure::Other(format!("nothing was graded, as {why}")));
    }
    let graded = grading.grade_all();
    progress.finish_and_clear();
    if signals.is_interrupted() {
        return Err(Failure::interrupted());
    }
    let graded = graded
        .map_err(|error| Failure::Other(format!("could not keep a program in --logs: {error}")))?;
    let csv = table::to_csv(&grading, &graded, args.each)?;
    match &args.out {
        Some(path) => write(path, &format!("{BYTE_ORDER_MARK}{csv}"))?,
        None => print(csv)?,
    }
    if let Some(logs) = &args.logs {
        for graded in &graded {
            write(
                &logs.join(format!("{}.txt", graded.name)),
                &feedback::feedback(&grading, graded),
            )?;
        }
    }
    check_all_were_run(&graded)
}

fn sandbox(args: &GradeArgs, setup: &Setup) -> Result<Sandbox, Failure> {
    if args.unconfined {
        return Ok(Sandbox::unconfined());
    }
    let private = [&args.folder].into_iter().chain(&args.file).chain(&args.logs).chain(&args.out);
    Sandbox::confined(private.cloned().collect(), &setup.paths_named()).map_err(|refusal| match refusal {
        NoSandbox::Unsupported(why) => Failure::Other(format!(
            "nothing was graded, as programs cannot be confined here: {why}. Grade on a current \
             Linux, which on Windows is WSL 2, or give --unconfined to let every program do all \
             that you can"
        )),
        NoSandbox::Failed(error) => error.into(),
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

fn check_all_were_run(class: &[Graded]) -> Result<(), Failure> {
    let mut names_by_cause = BTreeMap::<_, Vec<_>>::new();
    for graded in class {
        if let Some(why) = graded.why_not_run() {
            names_by_cause.entry(why).or_default().push(graded.name.as_str());
        }
    }
    for (why, names) in &names_by_cause {
        let (count, names) = (counted(names.len(), "program"), shortened(&names.join(", "), 200));
        print_warning(format_args!("{why}, so {count} could not be run here: {names}"));
    }
    match names_by_cause.values().flatten().count() {
        0 => Ok(()),
        count => Err(Failure::Other(format!("there is no mark for {}", counted(count, "student")))),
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
