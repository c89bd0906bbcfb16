//! One student's results. A *run* is their program in one maze. Its *strategy* is the search that
//! the program is judged as, and is `None` for a mouse.

use std::path::PathBuf;

use super::{Trial, submissions::Student};
use crate::rules::{
    protocol::{Grade, Report},
    search::Strategy,
};

pub const FULL_MARKS: f64 = 100.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Status {
    #[strum(to_string = "judged")]
    Judged,
    /// No program was found in the submission, or its build failed.
    #[strum(to_string = "not built")]
    NotBuilt,
    /// The machine failed, or the grading was interrupted, so there is no mark.
    #[strum(to_string = "not run")]
    NotRun,
}

pub struct Run<'a> {
    pub trial: &'a Trial,
    /// The maze's number, from 1, among the mazes of its strategy.
    pub number: usize,
    pub status: Status,
    pub report: Report,
    /// Whole sentences if it was judged, and otherwise the phrase that says why it was not.
    pub what_happened: String,
    /// The end of the program's log, which is empty unless logs are kept.
    pub last_lines: Vec<String>,
}

pub struct Graded<'a> {
    pub student: &'a Student,
    /// A run for each trial. The runs of one strategy are next to each other.
    pub runs: Vec<Run<'a>>,
    /// The first lines of each build.
    pub build_output: Vec<String>,
    /// For each strategy that was built, the command that its program was run with.
    pub commands: Vec<(Option<Strategy>, String)>,
    /// For each strategy, the folder that `--program` can be given to run the program again.
    pub folders: Vec<(Option<Strategy>, PathBuf)>,
}

impl<'a> Graded<'a> {
    pub fn by_strategy(&self) -> impl Iterator<Item = &[Run<'a>]> {
        self.runs.chunk_by(|one, next| one.trial.strategy == next.trial.strategy)
    }

    pub fn why_not_run(&self) -> Option<&str> {
        Some(&self.runs.iter().find(|run| run.status == Status::NotRun)?.what_happened)
    }

    pub fn mark(&self) -> Option<f64> {
        Some(grade_of(&self.runs)?.mark())
    }

    /// What went wrong in `run`, after the words that say which run it is.
    pub fn describe(&self, run: &Run) -> String {
        let strategy = if self.by_strategy().count() > 1 { run.trial.strategy } else { None };
        let (number, mut what) = (run.number, run.what_happened.clone());
        if let (Status::NotBuilt, Some(attempt)) = (run.status, &self.student.attempt) {
            what += &format!(". This is {attempt}");
        }
        let of_strategy = strategy.map(|strategy| format!("{strategy}: ")).unwrap_or_default();
        match (run.status, strategy) {
            (Status::Judged, Some(strategy)) => format!("{strategy}, maze {number}: {what}"),
            (Status::Judged, None) => format!("Maze {number}: {what}"),
            (Status::NotBuilt, _) => format!("{of_strategy}There is nothing to run: {what}."),
            (Status::NotRun, _) => format!("It could not be run here: {what}."),
        }
    }
}

pub fn status_of(runs: &[Run]) -> Status {
    runs.iter().map(|run| run.status).max().unwrap_or(Status::Judged)
}

/// Adds up `runs`. Gives `None` if one was not run, as a partial figure could be taken for a mark.
pub fn grade_of(runs: &[Run]) -> Option<Grade> {
    let mut grade = Grade::default();
    runs.iter().for_each(|run| grade.add(&run.report, run.trial.reference()));
    (status_of(runs) != Status::NotRun).then_some(grade)
}

/// The first run that could not be carried out, or else the first that was wrong.
pub fn first_failure<'r, 'a>(runs: &'r [Run<'a>]) -> Option<&'r Run<'a>> {
    let not_run = runs.iter().find(|run| run.status == Status::NotRun);
    not_run.or_else(|| runs.iter().find(|run| !run.report.is_right()))
}
