//! The `grade` command. It checks all that it can before any program runs, then grades the class,
//! and delivers the marks.

mod destinations;
mod trials;

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use super::{
    console::{print_warning, progress_bar},
    failure::Failure,
};
use crate::arguments::GradeArgs;
use crate::{
    grading::{Class, Grading, Layout, TeachersInputs, Trial, summary},
    programs::{
        build::Setup,
        run::{NoSandbox, Sandbox},
    },
    rules::{seed::Seed, wording::counted},
    terminal::{Progress, Signals},
};
use destinations::Destinations;

pub fn run(args: &GradeArgs) -> Result<(), Failure> {
    if let Some(file) = args.with.iter().find(|file| !file.is_file()) {
        return Err(refusal(file, "there is no such file for --with"));
    }
    let setup =
        Setup { build: args.build.clone(), run: args.run.clone(), files: args.with.clone() };
    let named = args.file.iter().chain(&args.with).chain(&args.gradebook).chain([&args.folder]);
    let inputs: Vec<_> = named.cloned().collect();
    let class = open_class(args, &setup, &inputs)?;
    let first_maze = args.recipe.source(None);
    let trials = Progress::during("Choosing the mazes", || trials::trials(args, &first_maze))?;
    // Ctrl-C is caught, so that it leaves no temporary folders behind and keeps the marks so far.
    let signals = Signals::catch()?;
    let sandbox = sandbox(args, &setup, &class, &inputs)?;
    let harnesses = setup.paths_named().into_iter().filter(|path| path.is_file());
    let destinations = Destinations::check(args, &class, &[inputs, harnesses.collect()].concat())?;
    let grading = Grading {
        class: &class,
        setup: &setup,
        sandbox: &sandbox,
        trials: &trials,
        limits: args.limits.get(),
        keeps_logs: args.logs.is_some(),
        should_continue: &|| !signals.is_interrupted(),
    };

    check_languages(&grading, &signals)?;
    remark_on_mazes(args, first_maze.recipe().seed, &trials);
    grade_and_deliver(&grading, destinations, &signals)
}

/// Says what the class holds, and fails if a language that it needs does not work here.
fn check_languages(grading: &Grading, signals: &Signals) -> Result<(), Failure> {
    let survey = Progress::during("Reading the class", || grading.survey());
    print_warning(summary::of_class(grading.class, &survey));
    let checked = Progress::during("Trying the languages", || grading.check_tools(survey));
    if signals.is_interrupted() {
        return Err(Failure::interrupted());
    }
    checked.map_err(|why| Failure::Other(format!("nothing was graded, as {why}")))
}

fn remark_on_mazes(args: &GradeArgs, seed: Seed, trials: &[Trial]) {
    if args.recipe.seed.is_none() && args.file.is_empty() {
        print_warning(format!("picked the seed {seed}; --seed {seed} gives these mazes again"));
    }
    if !trials.iter().any(|trial| trial.maze().shortest_way().is_some()) {
        print_warning(
            "none of the mazes has a way, so a program that only says noWay loses nothing",
        );
    }
}

/// Delivers the marks that were reached, and then fails if any student has none.
fn grade_and_deliver(
    grading: &Grading,
    destinations: Destinations,
    signals: &Signals,
) -> Result<(), Failure> {
    let progress = progress_bar(grading.class.students.len() as u64);
    let mut graded = grading.grade_all(&|| progress.inc(1));
    progress.finish_and_clear();
    let unmarked = graded.iter().filter(|graded| graded.mark().is_none()).count();
    let is_interrupted = signals.is_interrupted() && unmarked > 0;
    let delivered = destinations.deliver(grading, &mut graded, is_interrupted);
    summary::of_marks(&graded).into_iter().for_each(print_warning);
    delivered?;
    match unmarked {
        0 => Ok(()),
        _ if is_interrupted => Err(Failure::interrupted()),
        count => Err(Failure::Other(format!("there is no mark for {}", counted(count, "student")))),
    }
}

fn refusal(path: &Path, why: impl Display) -> Failure {
    Failure::Other(format!("{}: {why}", path.display()))
}

fn open_class(args: &GradeArgs, setup: &Setup, inputs: &[PathBuf]) -> Result<Class, Failure> {
    let teachers = TeachersInputs {
        own_files: inputs.to_vec(),
        words: setup.words().map(str::to_owned).collect(),
    };
    let class =
        Class::open(&args.folder, &teachers).map_err(|error| refusal(&args.folder, error))?;
    if class.students.is_empty() {
        return Err(refusal(&args.folder, "it has no subfolders or files to grade"));
    }
    for name in &class.strays {
        let file = args.folder.join(name);
        print_warning(format_args!("{} is not graded, as it is no student's", file.display()));
    }
    Ok(class)
}

fn sandbox(
    args: &GradeArgs,
    setup: &Setup,
    class: &Class,
    inputs: &[PathBuf],
) -> Result<Sandbox, Failure> {
    if args.unconfined {
        return Ok(Sandbox::unconfined());
    }
    let private = inputs.iter().chain(&args.logs).chain(&args.out).cloned().collect();
    match Sandbox::confined(private, &setup.paths_named()) {
        Ok(sandbox) => Ok(sandbox),
        // The user has named that one program, as with `--program`.
        Err(NoSandbox::Unsupported(_)) if class.layout == Layout::OneProgram => {
            Ok(Sandbox::unconfined())
        }
        Err(NoSandbox::Unsupported(why)) => Err(Failure::Other(format!(
            "nothing was graded, as programs cannot be confined here: {why}. Grade on a current \
             Linux, which on Windows is WSL 2, or give --unconfined to let every program do all \
             that you can"
        ))),
        Err(NoSandbox::Failed(error)) => Err(error.into()),
    }
}
