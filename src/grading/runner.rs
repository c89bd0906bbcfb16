//! Runs every program of a class through the same mazes.

use std::collections::{BTreeSet, HashMap};
use std::{path::Path, sync::Arc};

use rayon::prelude::*;

use super::{
    Class, Graded, Trial,
    marks::{Run, Status},
    submissions::Student,
};
use crate::{
    arguments::{Program, ProgramArgs, WatchArgs},
    programs::{
        Fault, Host,
        build::{Setup, Workspace, check_tool, is_language_tool},
        run::Sandbox,
    },
    rules::{
        protocol::{Arena, Limits, Report, SearchTask, SharedRecording, Task},
        search::Strategy,
    },
};

/// How many lines are kept from the start of a build's output, and from the end of a run's log.
const LINES_KEPT: usize = 100;
const INTERRUPTED: &str = "the grading was interrupted";

pub struct Grading<'a> {
    pub class: &'a Class,
    pub setup: &'a Setup,
    pub sandbox: &'a Sandbox,
    /// The mazes to run. The trials of one strategy are next to each other.
    pub trials: &'a [Trial],
    pub limits: Limits,
    pub keeps_logs: bool,
    /// Once this returns false, every run is stopped.
    pub should_continue: &'a (dyn Fn() -> bool + Sync),
}

/// What a look at every submission shows, before any is run.
pub struct Survey {
    pub without_program: usize,
    /// The compilers and interpreters that the submissions need.
    tools: BTreeSet<String>,
}

type Built = Result<Arc<Workspace>, Fault>;

impl<'a> Grading<'a> {
    fn trials_by_strategy(&self) -> impl Iterator<Item = &'a [Trial]> + use<'a> {
        self.trials.chunk_by(|one, next| one.strategy == next.strategy)
    }

    pub(super) fn strategies(&self) -> impl Iterator<Item = Option<Strategy>> + use<'a> {
        self.trials_by_strategy().map(|trials| trials[0].strategy)
    }

    pub(super) fn workspace(
        &self,
        student: &Student,
        strategy: Option<Strategy>,
    ) -> Result<Workspace, Fault> {
        Workspace::new(&student.submission, self.setup, strategy.map(Strategy::method))
    }

    pub fn survey(&self) -> Survey {
        let tools_of = |student| -> Vec<_> {
            let workspaces =
                self.strategies().flat_map(|strategy| self.workspace(student, strategy));
            workspaces.flat_map(|workspace| workspace.tools()).collect()
        };
        let students = self.class.students.par_iter().filter(|_| (self.should_continue)());
        let needs: Vec<_> = students.map(tools_of).collect();
        Survey {
            without_program: needs.iter().filter(|tools| tools.is_empty()).count(),
            tools: needs.into_iter().flatten().filter(|tool| is_language_tool(tool)).collect(),
        }
    }

    /// Tests each language that the class needs, and each tool that the teacher names. If a tool
    /// that only a student names is missing, that holds up no one else.
    pub fn check_tools(&self, Survey { mut tools, .. }: Survey) -> Result<(), Fault> {
        // On Windows a bare name may also be the student's own file.
        if cfg!(unix) {
            tools.extend(self.setup.commands().map(|command| command.name().to_owned()));
        }
        // The test of `javac` runs `java` too.
        if tools.contains("javac") {
            tools.remove("java");
        }
        tools.par_iter().try_for_each(|tool| check_tool(tool, self.sandbox, self.should_continue))
    }

    /// Grades the students in parallel. Every student has a result, even after an interruption.
    pub fn grade_all(&self, on_student_graded: &(dyn Fn() + Sync)) -> Vec<Graded<'a>> {
        // Each student is a job of their own, or a slow program would hold up a whole batch.
        let students = self.class.students.par_iter().with_max_len(1);
        let graded = students.map(|student| self.grade(student)).inspect(|_| on_student_graded());
        let mut results: Vec<_> = graded.collect();
        // A classmate may have filled the disk for a while, so what was not run is retried alone.
        for graded in results.iter_mut().filter(|graded| graded.why_not_run().is_some()) {
            *graded = self.grade(graded.student);
        }
        results
    }

    /// The command that shows a run in the window. With no `folder`, it has the word FOLDER.
    pub fn command(&self, trial: &Trial, folder: Option<&Path>) -> String {
        let program = Program::Folder(folder.unwrap_or(Path::new("FOLDER")).to_owned());
        let search = trial.strategy.map(|strategy| (strategy, trial.moves));
        let program = ProgramArgs::of(&program, self.limits);
        WatchArgs { program, ..WatchArgs::of(trial.arguments.clone(), search) }.to_string()
    }

    fn grade(&self, student: &'a Student) -> Graded<'a> {
        let mut graded = Graded {
            student,
            runs: Vec::new(),
            build_output: Vec::new(),
            commands: Vec::new(),
            folders: Vec::new(),
        };
        let mut builds = HashMap::new();
        for trials in self.trials_by_strategy() {
            let strategy = trials[0].strategy;
            let workspace = self.unless_interrupted(|| self.workspace(student, strategy));
            let built = workspace.and_then(|workspace| {
                // One program for all the strategies is built once.
                let entry = builds.entry(workspace.identity());
                entry.or_insert_with(|| self.build(workspace, &mut graded.build_output)).clone()
            });
            let command = built.iter().map(|built| (strategy, built.instructions.run.to_string()));
            graded.commands.extend(command);
            let runs = trials.par_iter().with_max_len(1).enumerate();
            graded.runs.par_extend(runs.map(|(index, trial)| self.run(&built, trial, index + 1)));
            // If the teacher adds nothing, the student's own folder can be run again as it is.
            if self.setup.is_empty()
                && let Some(folder) = student.submission.folder_on_disk()
            {
                graded.folders.push((strategy, folder.to_owned()));
            }
        }
        graded
    }

    /// Builds the program, and adds the first lines that the build writes to `output`.
    fn build(&self, workspace: Workspace, output: &mut Vec<String>) -> Built {
        let recording = SharedRecording::default();
        let build = || workspace.build(self.sandbox, &recording, self.should_continue);
        let built = self.unless_interrupted(build);
        output.extend(recording.lock().log.build_output().take(LINES_KEPT).map(str::to_owned));
        built.map(Arc::new)
    }

    /// Work that an interruption cuts short must not count against the student.
    fn unless_interrupted<T>(&self, work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        match (self.should_continue)().then(work) {
            Some(outcome) if (self.should_continue)() => outcome,
            _ => Err(Fault::Machine(INTERRUPTED.to_owned())),
        }
    }

    fn run(&self, built: &Built, trial: &'a Trial, number: usize) -> Run<'a> {
        let outcome = built
            .clone()
            .and_then(|built| self.unless_interrupted(|| self.judge(&built, trial, number)));
        outcome.unwrap_or_else(|fault| Run {
            trial,
            number,
            status: match fault {
                Fault::Submission(_) => Status::NotBuilt,
                Fault::Machine(_) => Status::NotRun,
            },
            report: Report::default(),
            what_happened: fault.to_string(),
            last_lines: Vec::new(),
        })
    }

    fn judge(&self, built: &Workspace, trial: &'a Trial, number: usize) -> Result<Run<'a>, Fault> {
        let (arena, host) = (Arena::new(trial.maze()), Host::default());
        let search =
            SearchTask { maze: arena.maze.clone(), strategy: trial.strategy, moves: trial.moves };
        let task: &dyn Task = if trial.strategy.is_some() { &search } else { &arena };
        let stop_if_asked = || {
            if !(self.should_continue)() {
                host.stop();
            }
        };
        host.run_built(&built.fresh_copy()?, self.sandbox, task, self.limits, &stop_if_asked)?;
        let recording = host.recording.lock();
        let sentences: Vec<_> =
            recording.summary().into_iter().chain(recording.report.advice(&arena)).collect();
        let last_lines =
            if self.keeps_logs { recording.log.last_lines(LINES_KEPT) } else { Vec::new() };
        Ok(Run {
            trial,
            number,
            status: Status::Judged,
            report: recording.report.clone(),
            what_happened: sentences.join(" "),
            last_lines,
        })
    }
}
