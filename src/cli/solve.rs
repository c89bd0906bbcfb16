//! The `solve` command, which runs a built-in brain or a user's program through one maze, and
//! prints the result.

use std::{path::PathBuf, sync::Arc};

use serde::Serialize;

use super::{
    console::{print, print_json, print_warning},
    failure::Failure,
    output::Output,
    programs,
    source::{maze_of, source_of},
};
use crate::{
    arguments::{Program, SolveArgs},
    art::picture_of,
    programs::build::files::{files_under, has_extension},
    rules::{
        maze::Maze,
        mouse::{Entrant, Outcome, Race, Run},
        protocol::{Arrival, Recording},
        seed::Seed,
        source::MazeSource,
        wording::{counted, escape_controls},
    },
    terminal::Progress,
};

/// The result of a run. Its fields are those of `solve --json`.
#[derive(Serialize)]
struct Solution {
    width: u16,
    height: u16,
    seed: u64,
    brain: &'static str,
    start: [u16; 2],
    outcome: Outcome,
    steps: u64,
    marked: usize,
    shortest: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<ProgramFigures>,
}

/// What is reported only for a user's program.
#[derive(Serialize)]
struct ProgramFigures {
    ended: &'static str,
    crashes: u64,
    ignored_lines: u64,
    /// The score as the micromouse simulator mms would give it.
    score: Option<f64>,
    first_arrival: Option<Arrival>,
    #[serde(skip)]
    summary: String,
}

impl Solution {
    fn of(entrant: Entrant, maze: &Maze, seed: Seed) -> Self {
        Self {
            width: maze.width(),
            height: maze.height(),
            seed: seed.0,
            brain: entrant.racer.name(),
            start: [maze.start().x, maze.start().y],
            outcome: entrant.outcome.unwrap_or(Outcome::GaveUp),
            steps: entrant.walker.steps(),
            marked: entrant.walker.marked(),
            shortest: Progress::during("Finding a shortest way", || maze.shortest_way())
                .map(|way| way.len()),
            path: None,
            program: None,
        }
    }

    fn as_text(&self, source: &MazeSource) -> String {
        let Self { seed, brain, outcome, marked, shortest, .. } = self;
        let arrival = self.program.as_ref().and_then(|program| program.first_arrival);
        let steps = arrival.map_or(self.steps, |arrival| arrival.steps);
        let headline = outcome.headline();
        let explanation = outcome.explain(steps, *shortest, source.why_no_way());
        let mut text = format!("Maze {}, seed {seed}, brain {brain}.\n", source.size());
        text += &format!("{headline} {explanation}\n");
        if let Some(ProgramFigures { summary, crashes, ignored_lines, score, .. }) = &self.program {
            let score = score.map(|score| format!(" mms score: {score}.")).unwrap_or_default();
            text +=
                &format!("{}\nIn all: {}. ", escape_controls(summary), counted(self.steps, "step"));
            text += &format!("Crashes: {crashes}. Ignored lines: {ignored_lines}.{score}\n");
        }
        text += &format!("Cells marked: {marked}\n");
        if let Some(path) = &self.path {
            text += &format!("Path: {path}\n");
        }
        text
    }
}

impl ProgramFigures {
    fn of(recording: &Recording) -> Self {
        let report = &recording.report;
        Self {
            ended: report.ending.as_ref().map_or("", Into::into),
            crashes: report.crashes,
            ignored_lines: report.ignored_lines,
            score: report.score,
            first_arrival: report.first_arrival,
            summary: recording.summary().unwrap_or_default(),
        }
    }
}

pub fn run(args: &SolveArgs) -> Result<(), Failure> {
    let program = args.program.program()?;
    let inputs = program.iter().flat_map(files_of).chain(args.maze.file.clone());
    let picture = args.png.as_deref().map(|path| Output::check(path, inputs)).transpose()?;
    let source = source_of(&args.maze)?;
    let (seed, maze) = (source.recipe().seed, maze_of(&source));
    let solution = match program {
        Some(program) => solve_by_program(args, &program, maze, seed, picture)?,
        None => solve_by_brain(args, maze, seed, picture)?,
    };
    if args.json { print_json(&solution) } else { print(solution.as_text(&source)) }
}

/// The files that a program may be made of. A picture in its folder is an earlier run's output.
fn files_of(program: &Program) -> Vec<PathBuf> {
    match program {
        Program::Command { line, dir } => {
            line.words().map(|word| dir.clone().unwrap_or_default().join(word)).collect()
        }
        Program::Folder(path) => {
            let files = files_under(path).into_iter().filter(|file| !has_extension(file, &["png"]));
            files.chain([path.clone()]).collect()
        }
    }
}

fn solve_by_brain(
    args: &SolveArgs,
    maze: &Maze,
    seed: Seed,
    picture: Option<Output>,
) -> Result<Solution, Failure> {
    let progress = Progress::start("Running the mouse");
    let mut run = Run::new(maze, args.brain, seed);
    let mut path = args.path.then(String::new);
    while let Some(step) = run.step(maze) {
        if let Some(path) = &mut path {
            path.push(step.letter());
        }
        progress.set_steps(run.steps());
    }
    drop(progress);
    save_picture(picture, maze, run.entrant())?;
    Ok(Solution { path, ..Solution::of(run.entrant(), maze, seed) })
}

fn solve_by_program(
    args: &SolveArgs,
    program: &Program,
    maze: &Arc<Maze>,
    seed: Seed,
    picture: Option<Output>,
) -> Result<Solution, Failure> {
    let recording = programs::record(program, maze.clone(), args.program.limits.get())?;
    let mut race = Race::new(maze, &[], seed).with_program(maze, recording.clone());
    while !race.mice_have_stopped() {
        race.advance(maze);
    }
    save_picture(picture, maze, race.first())?;
    let recording = recording.lock();
    Ok(Solution {
        steps: recording.report.steps,
        path: args.path.then(|| recording.path()),
        program: Some(ProgramFigures::of(&recording)),
        ..Solution::of(race.first(), maze, seed)
    })
}

fn save_picture(output: Option<Output>, maze: &Maze, entrant: Entrant) -> Result<(), Failure> {
    let Some(output) = output else { return Ok(()) };
    Progress::during("Saving the picture", || {
        output.write(picture_of(maze, &[entrant]).into_png())
    })?;
    let picture = output.path;
    if let Some(extension) = picture.extension()
        && !extension.eq_ignore_ascii_case("png")
    {
        print_warning(format_args!(
            "{} was saved as a PNG picture, though its name ends in .{}",
            picture.display(),
            extension.display()
        ));
    }
    Ok(())
}
