//! Runs every program of a class through the same mazes, and gives the marks and the feedback.

mod class;
pub mod feedback;
pub mod table;

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::prelude::*;

pub use class::Class;
use class::Student;

use crate::programs::{
    Fault, Host, Program,
    build::{Setup, Workspace, check_tool, is_language_tool},
    run::Sandbox,
};
use crate::rules::{
    maze::Maze,
    mouse_maze::MazeSource,
    program::{
        Arena, Ending, Grade, Limits, LineKind, Log, Report, SearchTask, SharedRecording, Task,
    },
    search::{Moves, Strategy},
};

/// Of a build's first lines, and of a run's last.
const LINES_KEPT: usize = 100;

pub struct Trial {
    pub source: MazeSource,
    /// Its file, or else the options that make it.
    pub name: String,
    /// The options that show this maze.
    pub arguments: String,
}

impl Trial {
    /// Made afresh, or a long series of large mazes would all stay in memory.
    pub fn maze(&self) -> Arc<Maze> {
        self.source.with_origin(self.source.origin().clone()).maze().clone()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Status {
    #[strum(to_string = "judged")]
    Judged,
    /// No program was found in it, or its build failed.
    #[strum(to_string = "not built")]
    NotBuilt,
    /// The machine failed, so there is no mark.
    #[strum(to_string = "not run")]
    NotRun,
}

pub struct Graded {
    pub name: String,
    /// What `--program` can be given to run it again.
    pub folder: Option<PathBuf>,
    pub build_output: Vec<String>,
    /// One for each trial.
    pub runs: Vec<Run>,
}

impl Graded {
    pub fn status(&self) -> Status {
        self.runs.iter().map(|run| run.status).max().unwrap_or(Status::Judged)
    }

    /// The machine's fault that left it with no mark.
    pub fn why_not_run(&self) -> Option<&str> {
        match &self.runs.iter().find(|run| run.status == Status::NotRun)?.report.ending {
            Some(Ending::NotStarted(why)) => Some(why),
            _ => None,
        }
    }
}

pub struct Run {
    pub status: Status,
    pub report: Report,
    shortest: Option<usize>,
    pub what_happened: String,
    /// Empty unless logs are kept.
    pub last_lines: Vec<String>,
}

pub fn grade_of(runs: &[Run]) -> Grade {
    let mut grade = Grade::default();
    runs.iter().for_each(|run| grade.add(&run.report, run.shortest));
    grade
}

pub struct Grading<'a> {
    pub class: &'a Class,
    pub setup: &'a Setup,
    pub sandbox: &'a Sandbox,
    pub trials: &'a [Trial],
    /// For a class of searches, and not of mice.
    pub search: Option<(Strategy, Moves)>,
    pub limits: Limits,
    /// If logs are kept. Programs that have no folder to be run from are given one under it.
    pub logs: Option<&'a Path>,
    /// Once this is false, every run is stopped.
    pub goes_on: &'a (dyn Fn() -> bool + Sync),
    pub on_run_finished: &'a (dyn Fn() + Sync),
}

impl Grading<'_> {
    /// Tries each language that the class needs, and each tool that the teacher names. Any other
    /// tool that a student names is that student's alone to need.
    pub fn check_tools(&self) -> Result<(), Fault> {
        let students = self.class.students.par_iter().filter(|_| (self.goes_on)());
        let workspaces =
            students.flat_map(|student| Workspace::new(&student.submission, self.setup));
        let tools = workspaces.flat_map(|workspace| workspace.tools());
        let mut tools: BTreeSet<_> = tools.filter(|tool| is_language_tool(tool)).collect();
        // On Windows a bare name may also be the student's own file.
        if cfg!(unix) {
            tools.extend(self.setup.commands().map(|command| command.name().to_owned()));
        }
        if tools.contains("javac") {
            tools.remove("java");
        }
        tools.par_iter().try_for_each(|tool| check_tool(tool, self.sandbox, self.goes_on))
    }

    /// Fails only if a program cannot be written among the logs.
    pub fn grade_all(&self) -> io::Result<Vec<Graded>> {
        // One at a time, or a slow mouse would hold up those that were dealt out with it.
        let students = self.class.students.par_iter().with_max_len(1);
        let students = students.filter(|_| (self.goes_on)());
        let mut class =
            students.map(|student| self.grade(student)).collect::<io::Result<Vec<_>>>()?;
        // A classmate may have filled the disk for a while, so these get a turn by themselves.
        for (graded, student) in class.iter_mut().zip(&self.class.students) {
            if graded.status() == Status::NotRun && (self.goes_on)() {
                *graded = self.grade(student)?;
            }
        }
        Ok(class)
    }

    /// Shows a run in the window. With no `folder`, the word FOLDER stands for one.
    pub fn command(&self, trial: &Trial, folder: Option<&Path>) -> String {
        let program = Program::Folder(folder.unwrap_or(Path::new("FOLDER")).to_owned()).arguments();
        let search = self
            .search
            .map(|(strategy, moves)| format!(" --method {strategy}{}", moves.argument()))
            .unwrap_or_default();
        format!("hot-trail maze {}{search} {program}{}", trial.arguments, self.limits.arguments())
    }

    fn grade(&self, student: &Student) -> io::Result<Graded> {
        let workspace = Workspace::new(&student.submission, self.setup);
        let folder = match (self.class.folder_of(student), self.logs, &workspace) {
            (Some(folder), ..) if self.setup.is_empty() => Some(folder.to_owned()),
            (_, Some(logs), Ok(workspace)) => {
                Some(workspace.keep(&logs.join("programs").join(&student.name))?)
            }
            _ => None,
        };
        let recording = SharedRecording::default();
        let built =
            workspace.and_then(|workspace| workspace.build(self.sandbox, &recording, self.goes_on));
        let run_unless_stopped = |trial| (self.goes_on)().then(|| self.run(&built, trial));
        let runs = self.trials.par_iter().with_max_len(1).filter_map(run_unless_stopped).collect();
        let log = &recording.lock().log;
        let build_output = log.build_output().take(LINES_KEPT).map(str::to_owned).collect();
        Ok(Graded { name: student.name.clone(), folder, build_output, runs })
    }

    fn run(&self, built: &Result<Workspace, Fault>, trial: &Trial) -> Run {
        let (arena, host) = (Arena::new(trial.maze()), Host::default());
        let search = self.search.map(|(strategy, moves)| SearchTask {
            maze: arena.maze.clone(),
            strategy: Some(strategy),
            moves,
        });
        let task: &dyn Task = search.as_ref().map_or(&arena, |search| search);
        let stop_if_asked = || {
            if !(self.goes_on)() {
                host.stop();
            }
        };
        let copy = built.as_ref().map_err(Fault::clone).and_then(Workspace::fresh_copy);
        let outcome = copy.and_then(|copy| {
            host.run_built(&copy, self.sandbox, task, self.limits, &stop_if_asked)
        });
        if let Err(fault) = &outcome {
            host.end(Ending::NotStarted(fault.to_string()));
        }
        (self.on_run_finished)();
        let recording = host.recording.lock();
        let sentences: Vec<_> =
            recording.summary().into_iter().chain(recording.report.advice(&arena)).collect();
        Run {
            status: match outcome {
                Ok(()) => Status::Judged,
                Err(Fault::Submission(_)) => Status::NotBuilt,
                Err(Fault::Machine(_)) => Status::NotRun,
            },
            report: recording.report.clone(),
            shortest: arena.maze.shortest_way().map(|way| way.len()),
            what_happened: sentences.join(" "),
            last_lines: self.logs.map(|_| last_lines(&recording.log)).unwrap_or_default(),
        }
    }
}

fn last_lines(log: &Log) -> Vec<String> {
    let latest: Vec<_> = log.up_to(u64::MAX).rev().take(LINES_KEPT).collect();
    let lines = latest.into_iter().rev().map(|line| match line.kind {
        LineKind::StandardError => line.text.clone(),
        LineKind::Ignored => format!("(not a request) {}", line.text),
        LineKind::Crash => format!("(ran into a wall) {}", line.text),
    });
    lines.collect()
}
