//! The options for users' own programs: running one, writing a starter, and grading a class. The
//! doc comments on the fields are the text of `--help`.

use std::{num::NonZeroU64, path::PathBuf, str::FromStr};

use clap::Args;
use strum::VariantArray;

use super::{
    ArgumentError, CommandLine, MovesArgs, Program, ReadingArgs, RecipeArgs,
    commands::parse_trials, given,
};
use crate::rules::{
    parse::{self, Expected},
    protocol::{Limits, TimeLimit},
    search::Strategy,
};

const MAX_POINTS: f64 = 1e6;

/// The flags that messages about a class tell the teacher to give.
pub mod flag {
    pub const COLUMN: &str = "--column";
    pub const POINTS: &str = "--points";
    pub const RUN: &str = "--run";
}

#[derive(Args, Debug, Clone, Default, PartialEq)]
#[command(mut_arg("move_limit", |limit| limit.requires(given::PROGRAM)))]
#[command(mut_arg("time_limit", |limit| limit.requires(given::PROGRAM)))]
pub struct ProgramArgs {
    /// Your own mouse or search: a command such as "python3 mouse.py", or its folder or zip, which is confined
    #[arg(long, value_name = "COMMAND", group = given::PROGRAM)]
    pub program: Option<String>,
    /// The folder that the command is run in
    #[arg(long, value_name = "FOLDER", requires = given::PROGRAM)]
    pub dir: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args, Debug, Clone, Default, PartialEq)]
pub struct LimitArgs {
    /// End a program after this many moves and turns, or expansions [default: 250000, or 10 a block if that is more]
    #[arg(long, value_name = "N", value_parser = parse_move_limit)]
    pub move_limit: Option<NonZeroU64>,
    /// End a program that has used this much processor time in one maze [default: 60]
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<TimeLimit>,
}

impl ProgramArgs {
    pub fn of(program: &Program, limits: Limits) -> Self {
        let dir = program.dir().map(Into::into);
        Self { program: Some(program.text()), dir, limits: limits.into() }
    }

    pub fn program(&self) -> Result<Option<Program>, ArgumentError> {
        let parse = |text| {
            Program::new(text, self.dir.as_deref())
                .map_err(|expected| ArgumentError::refused("--program", expected, text))
        };
        self.program.as_deref().map(parse).transpose()
    }
}

impl LimitArgs {
    pub fn get(&self) -> Limits {
        Limits { moves: self.move_limit, time: self.time_limit.unwrap_or_default() }
    }
}

impl From<Limits> for LimitArgs {
    fn from(Limits { moves, time }: Limits) -> Self {
        Self { move_limit: moves, time_limit: (time != TimeLimit::default()).then_some(time) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Python,
    C,
    Java,
    JavaScript,
}

impl FromStr for Language {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        parse::choice(text, Self::VARIANTS, Into::into)
    }
}

#[derive(Args)]
pub struct StarterArgs {
    /// python, c, java or javascript
    pub language: Language,
    /// Where to write it; made if it is not there
    pub folder: PathBuf,
}

#[derive(Args)]
#[command(mut_arg("to", |to| to.requires(given::FILE)), mut_arg("cost", |cost| cost.requires(given::FILE)))]
pub struct GradeArgs {
    /// A course's download, a folder or zip with a subfolder or a file for each student, or your own program's folder
    #[arg(value_name = "CLASS")]
    pub folder: PathBuf,
    /// Make this many mazes, for each method
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = parse_trials)]
    pub trials: u32,
    #[command(flatten)]
    pub recipe: RecipeArgs,
    /// Judge searches by this method, in place of mice; may be repeated. The mazes are then chosen
    /// to show the usual slips
    #[arg(long, value_name = "NAME[:HEURISTIC][:WEIGHT]")]
    pub method: Vec<Strategy>,
    #[command(flatten)]
    pub moves: MovesArgs,
    /// Open this maze instead of making them; may be repeated
    #[arg(long, value_name = "FILE", group = given::FILE, conflicts_with_all = ["size", "density", "layout", "mud", "trials"])]
    pub file: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub limits: LimitArgs,
    /// Build every program with this command
    #[arg(long, value_name = "COMMAND")]
    pub build: Option<CommandLine>,
    /// Run every program with this command
    #[arg(long, value_name = "COMMAND")]
    pub run: Option<CommandLine>,
    /// Put this file, such as API.py, beside every program; may be repeated
    #[arg(long, value_name = "FILE")]
    pub with: Vec<PathBuf>,
    /// Grade where programs cannot be confined, as on Windows. They can then do all that you can
    #[arg(long)]
    pub unconfined: bool,
    /// Give a row for each student and maze
    #[arg(long)]
    pub each: bool,
    /// Write what each student should be sent into this folder
    #[arg(long, value_name = "FOLDER")]
    pub logs: Option<PathBuf>,
    /// Write the CSV to this file, in the form that spreadsheets read rightly
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Fill the marks into this table from Moodle, Canvas or Blackboard, and give that as the CSV
    #[arg(long, value_name = "FILE", group = given::GRADEBOOK, conflicts_with = "each")]
    pub gradebook: Option<PathBuf>,
    /// The start of the heading of the gradebook's column for the marks; Moodle needs none
    #[arg(long, value_name = "NAME", requires = given::GRADEBOOK)]
    pub column: Option<String>,
    /// What that column is out of, if the gradebook does not say
    #[arg(long, value_name = "N", requires = given::GRADEBOOK, value_parser = parse_points)]
    pub points: Option<f64>,
}

fn parse_points(text: &str) -> Result<f64, Expected> {
    let points = text.trim().parse().ok().filter(|&points| points > 0.0 && points <= MAX_POINTS);
    points.ok_or_else(|| Expected::new("a number above 0, such as 20 or 7.5"))
}

fn parse_move_limit(text: &str) -> Result<NonZeroU64, Expected> {
    text.trim().parse().map_err(|_| Expected::new("a whole number from 1 up"))
}
