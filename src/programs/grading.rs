//! Runs every mouse of a class through the same mazes.

use std::{
    io,
    path::{Path, PathBuf},
};

use rayon::prelude::*;

use super::{Host, Program, folder, workspace::Workspace};
use crate::rules::{
    mouse_maze::MazeSource,
    program::{Arena, Ending, Grade, Limits, Report, SearchTask, SharedRecording, Task},
    search::{Moves, Strategy},
};

pub struct Trial {
    pub source: MazeSource,
    /// The options that show this maze.
    pub arguments: String,
}

pub struct Graded {
    pub name: String,
    pub grade: Grade,
    pub first_failure: Option<FailedTrial>,
}

pub struct FailedTrial {
    pub what_happened: String,
    /// Shows it in the window.
    pub command: String,
}

pub struct Grading<'a> {
    pub trials: &'a [Trial],
    /// For a class of searches, and not of mice.
    pub search: Option<(Strategy, Moves)>,
    pub limits: Limits,
    /// Once this is false, every run is stopped.
    pub goes_on: &'a (dyn Fn() -> bool + Sync),
    pub on_run_finished: &'a (dyn Fn() + Sync),
}

struct Finished {
    report: Report,
    shortest: Option<usize>,
    what_happened: String,
}

/// The subfolders of `class`, by name, and any source files or archives that lie beside them.
pub fn mice_in(class: &Path) -> io::Result<(Vec<PathBuf>, Vec<PathBuf>)> {
    let (mice, mut loose): (Vec<_>, Vec<_>) =
        folder::entries(class)?.into_iter().partition(|path| path.is_dir());
    loose.retain(|path| {
        folder::is_source_file(path) || path.extension().is_some_and(|ending| ending == "zip")
    });
    Ok((mice, loose))
}

impl Grading<'_> {
    pub fn grade_all(&self, mice: &[PathBuf]) -> Vec<Graded> {
        // One at a time, or a slow mouse would hold up those that were dealt out with it.
        mice.par_iter().with_max_len(1).map(|mouse| self.grade(mouse)).collect()
    }

    fn grade(&self, mouse: &Path) -> Graded {
        let built = Workspace::build(mouse, &SharedRecording::default(), self.goes_on);
        let run_unless_stopped = |trial| (self.goes_on)().then(|| self.run(&built, trial));
        let runs: Vec<_> =
            self.trials.par_iter().with_max_len(1).filter_map(run_unless_stopped).collect();

        let mut graded =
            Graded { name: folder::name_of(mouse), grade: Grade::default(), first_failure: None };
        for (number, (run, trial)) in (1..).zip(runs.iter().zip(self.trials)) {
            if !graded.grade.add(&run.report, run.shortest) && graded.first_failure.is_none() {
                let program = Program::Folder(mouse.to_owned()).arguments();
                let search = self
                    .search
                    .map(|(strategy, moves)| format!(" --method {strategy}{}", moves.argument()))
                    .unwrap_or_default();
                graded.first_failure = Some(FailedTrial {
                    what_happened: format!("Maze {number}: {}", run.what_happened),
                    command: format!(
                        "hot-trail maze {}{search} {program}{}",
                        trial.arguments,
                        self.limits.arguments()
                    ),
                });
            }
        }
        graded
    }

    fn run(&self, built: &Result<Workspace, String>, trial: &Trial) -> Finished {
        // Made afresh, or a long series of large mazes would all stay in memory.
        let source = trial.source.with_origin(trial.source.origin().clone());
        let (arena, host) = (Arena::new(source.maze().clone()), Host::default());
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
        match built.as_ref().map_err(String::clone).and_then(Workspace::fresh_copy) {
            Ok(copy) => host.run_built(&copy, task, self.limits, &stop_if_asked),
            Err(why) => host.end(Ending::NotStarted(why)),
        }
        (self.on_run_finished)();
        let recording = host.recording.lock();
        let sentences: Vec<_> =
            recording.summary().into_iter().chain(recording.report.advice(&arena)).collect();
        Finished {
            report: recording.report.clone(),
            shortest: arena.maze.shortest_way().map(|way| way.len()),
            what_happened: sentences.join(" "),
        }
    }
}
