//! The commands and their options, as clap parses them. The doc comments on the commands and the
//! fields are the text of `--help`.

use std::{path::PathBuf, str::FromStr, sync::LazyLock, time::SystemTime};

use clap::{Args, Parser, Subcommand, builder::Resettable};

use super::{GradeArgs, MazeArgs, MovesArgs, ProgramArgs, StarterArgs, WatchArgs, given};
use crate::rules::{
    blackout::campaign,
    day::Day,
    grid::Cell,
    heist::RoomNumber,
    hunt::BoardSize,
    maze::{Layout, MazeSize, Mud},
    mouse::BrainKind,
    parse::{self, Expected},
    search::Strategy,
    seed::Seed,
    sweep::{Densities, MAX_TRIALS, Sweep},
};

pub const MAX_PAGES: u32 = 200;
static TODAY: LazyLock<String> = LazyLock::new(|| Day::of(SystemTime::now()).to_string());

const EXAMPLES: &str = "\
Examples:
  hot-trail                                  the window, at the menu
  hot-trail hunt --text                      Gold Hunt in the terminal
  hot-trail maze --density 23% --delay 0.5s  watch a mouse
  hot-trail maze --method bfs --method astar
  hot-trail maze --mud 40 --method dijkstra --method astar:2
  hot-trail heist --room 7
  hot-trail generate --layout caves --seed 7
  hot-trail solve --brain flood --json
  hot-trail new-mouse python my-mouse
  hot-trail maze --program my-mouse
  hot-trail print --seed 7 --count 30 --out class.pdf
  hot-trail sweep --layout scatter --densities 36..45";

/// A game about searching: hunt gold by warmer and colder, and watch mice solve mazes.
#[derive(Parser)]
#[command(name = "hot-trail", version, after_help = EXAMPLES)]
// With this, `--delay -5` is told what a delay is, and not that there is no option `-5`.
#[command(mut_subcommands = |command| command.mut_args(allow_negative_values))]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

fn allow_negative_values(option: clap::Arg) -> clap::Arg {
    let takes_value = option.get_action().takes_values() && !option.is_positional();
    // After a value that may be left out, a hyphen begins the next option.
    let is_optional = option.get_num_args().is_some_and(|count| count.min_values() == 0);
    option.allow_hyphen_values(takes_value && !is_optional)
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Gold Hunt
    Hunt(HuntArgs),
    /// Watch a mouse in Mouse Maze
    Maze(WatchArgs),
    /// Play Heist
    Heist(HeistArgs),
    /// Print a maze as text
    Generate(MazeArgs),
    /// Do a whole run at once, with no window
    Solve(SolveArgs),
    /// Write a starter for a mouse of your own
    NewMouse(StarterArgs),
    /// Write a starter for a search of your own
    NewSearch(StarterArgs),
    /// Run each student's mouse or search through the same mazes, and print the results as CSV
    Grade(GradeArgs),
    /// Do a whole search at once, and count the cells it examines
    Search(SearchArgs),
    /// Save a maze for printing, as PDF, SVG or PNG
    Print(PrintArgs),
    /// Run many mazes at each density, and print the figures as CSV
    Sweep(SweepArgs),
    /// Work out how many moves perfect play needs in Gold Hunt
    Par(ParArgs),
    /// Print a script that completes this program's commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args, Default)]
pub struct HuntArgs {
    /// Columns and rows, each 3 to 51 [default: 11x11]
    #[arg(long, value_name = "WxH")]
    pub size: Option<BoardSize>,
    /// Put the gold on this cell
    #[arg(long, value_name = "X,Y")]
    pub gold: Option<Cell>,
    /// Fix where the gold is hidden
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// backtrack, left-hand, random, flood or shortest
    #[arg(long, value_name = "NAME", default_value_t, conflicts_with = "program")]
    pub brain: BrainKind,
    #[command(flatten)]
    pub program: ProgramArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also give every step, as n, e, s and w
    #[arg(long)]
    pub path: bool,
    /// Also save a picture of the maze and the trail
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
}

#[derive(Args)]
// A program may step diagonally with no `--method`, which `--diagonal` needs elsewhere.
#[command(mut_arg("diagonal", |diagonal| diagonal.requires(Resettable::Reset)))]
pub struct SearchArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// bfs, dfs, dijkstra, greedy or astar. The last two take a heuristic (manhattan, euclidean,
    /// octile, chebyshev or zero), and astar a weight from 0 to 100, as in astar:octile:1.5
    #[arg(long, value_name = "NAME[:HEURISTIC][:WEIGHT]", required_unless_present = "program")]
    pub method: Option<Strategy>,
    #[command(flatten)]
    pub program: ProgramArgs,
    #[command(flatten)]
    pub moves: MovesArgs,
    /// Print CSV, with a row for each cell examined
    #[arg(long, conflicts_with_all = ["json", "path", "program"])]
    pub trace: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also give the way that was found, as n, e, s and w, and a diagonal as (ne)
    #[arg(long)]
    pub path: bool,
}

#[derive(Args)]
#[command(mut_arg("to", |to| to.requires(given::FILE)), mut_arg("cost", |cost| cost.requires(given::FILE)))]
#[command(mut_arg("size", |size| size.help("Columns and rows, outer wall included, each 5 to 401 [default: 29x19]")))]
pub struct PrintArgs {
    #[command(flatten)]
    pub maze: MazeArgs,
    /// The file to save, ending in .pdf, .svg or .png
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Make a sheet for tracing this search by hand, as `search` names it; the maze is then
    /// 13x9 at a density of 25 by default
    #[arg(long, value_name = "NAME")]
    pub method: Option<Strategy>,
    #[command(flatten)]
    pub moves: MovesArgs,
    /// Draw a cheapest way, or with --method, fill in the sheet
    #[arg(long)]
    pub answer: bool,
    /// a4 or letter
    #[arg(long, value_name = "NAME", default_value = "a4")]
    pub paper: Paper,
    /// Make a PDF of this many mazes, with one seed after another
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_count, conflicts_with = "file")]
    pub count: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl FromStr for Paper {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        let name = |paper| if paper == Self::A4 { "a4" } else { "letter" };
        parse::choice(text, <Self as strum::VariantArray>::VARIANTS, name)
    }
}

#[derive(Args, Debug, PartialEq)]
pub struct SweepArgs {
    /// winding, branching, caves, rooms or scatter
    #[arg(long, value_name = "NAME", default_value_t)]
    pub layout: Layout,
    /// Columns and rows, outer wall included, each 5 to 4096
    #[arg(long, value_name = "WxH", default_value_t)]
    pub size: MazeSize,
    /// The densities to try, both ends included
    #[arg(long, value_name = "LOW..HIGH", default_value = "0..100")]
    pub densities: Densities,
    /// Mazes at each density
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = parse_trials)]
    pub trials: u32,
    /// Also run this brain in each maze; may be repeated
    #[arg(long, value_name = "NAME")]
    pub brain: Vec<BrainKind>,
    /// Also count the cells that this search examines; may be repeated
    #[arg(long, value_name = "NAME")]
    pub method: Vec<Strategy>,
    #[command(flatten)]
    pub moves: MovesArgs,
    /// The share of the open interior that costs a search 5 to enter [default: 0]
    #[arg(long, value_name = "PERCENT")]
    pub mud: Option<Mud>,
    /// Fix all the mazes
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

impl SweepArgs {
    /// The options that run `sweep` again.
    pub fn of(sweep: &Sweep) -> Self {
        let Sweep { layout, size, densities, trials, mud, moves, seed, .. } = *sweep;
        let (brain, method) = (sweep.brains.clone(), sweep.strategies.clone());
        let moves = if method.is_empty() { MovesArgs::default() } else { moves.into() };
        let mud = (mud != Mud::default()).then_some(mud);
        Self { layout, size, densities, trials, brain, method, moves, mud, seed: Some(seed) }
    }
}

#[derive(Args)]
pub struct ParArgs {
    /// Columns and rows, each 3 to 51
    #[arg(long, value_name = "WxH", default_value_t)]
    pub size: BoardSize,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Default)]
pub struct HeistArgs {
    /// A puzzle room, 1 to 24, locked or not
    #[arg(long, value_name = "N", group = "which")]
    pub room: Option<RoomNumber>,
    /// Today's puzzle room, or that of another day
    #[arg(long, value_name = "YYYY-MM-DD", group = "which")]
    #[arg(num_args = 0..=1, default_missing_value = TODAY.as_str())]
    pub daily_room: Option<Day>,
    /// A puzzle room that was sent to you as one line
    #[arg(long, value_name = "LINE", group = "which")]
    pub room_code: Option<String>,
    /// A file of puzzle rooms, each as rows of # . @ $ M C _ = under a title; - reads standard input
    #[arg(long, value_name = "FILE", group = "which")]
    pub room_file: Option<PathBuf>,
    /// A level of Blackout, the extra game, 1 to 24, locked or not
    #[arg(long, value_name = "N", group = "which", value_parser = parse_level)]
    pub level: Option<u8>,
    /// Today's level of Blackout, the same for everyone
    #[arg(long, group = "which")]
    pub daily: bool,
    /// A generated level of Blackout
    #[arg(long, value_name = "N", group = "which")]
    pub seed: Option<Seed>,
    /// Play in the terminal
    #[arg(long)]
    pub text: bool,
    /// Show a win
    #[arg(long)]
    pub demo: bool,
    /// Print that win as one JSON object
    #[arg(long, requires = "demo")]
    pub json: bool,
}

fn parse_from_one_to(max: u32, text: &str) -> Result<u32, Expected> {
    let number = text.trim().parse().ok().filter(|number| (1..=max).contains(number));
    number.ok_or_else(|| Expected(format!("a whole number from 1 to {max}")))
}

fn parse_level(text: &str) -> Result<u8, Expected> {
    Ok(parse_from_one_to(campaign::level_count().into(), text)? as u8)
}

fn parse_count(text: &str) -> Result<u32, Expected> {
    parse_from_one_to(MAX_PAGES, text)
}

pub(super) fn parse_trials(text: &str) -> Result<u32, Expected> {
    parse_from_one_to(MAX_TRIALS, text)
}
