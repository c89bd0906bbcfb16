//! The options that name a maze.

use std::path::PathBuf;

use clap::Args;

use crate::formats::mazes::GivenCost;
use crate::rules::{
    grid::Cell,
    maze::{Density, Layout, MazeSize, Mud},
    parse::Expected,
    seed::Seed,
};

#[derive(Args, Default)]
pub struct RecipeArgs {
    /// Columns and rows, outer wall included, each 5 to 4096 [default: 29x19]
    #[arg(long, value_name = "WxH")]
    pub size: Option<MazeSize>,
    /// The share of the interior that is wall, 0 to 100 [default: 40]
    #[arg(long, value_name = "PERCENT")]
    pub density: Option<Density>,
    /// winding, branching, caves, rooms or scatter [default: winding]
    #[arg(long, value_name = "NAME")]
    pub layout: Option<Layout>,
    /// The share of the open interior that costs a search 5 to enter, 0 to 100 [default: 0]
    #[arg(long, value_name = "PERCENT")]
    pub mud: Option<Mud>,
    /// Fix the walls, the doors and the mouse's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

#[derive(Args, Default)]
pub struct MazeArgs {
    #[command(flatten)]
    pub recipe: RecipeArgs,
    /// Open this maze instead of making one; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "density", "layout", "mud"])]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Args, Default)]
pub struct ReadingArgs {
    /// Where the mouse starts in the opened maze
    #[arg(long, value_name = "X,Y", requires = "file")]
    pub from: Option<Cell>,
    /// Where the cheese is
    #[arg(long, value_name = "X,Y")]
    pub to: Option<Cell>,
    /// The characters that are wall in the opened maze, or one field such as -1; the rest are open
    #[arg(long, value_name = "SIGNS", requires = "file", value_parser = parse_signs)]
    pub wall: Option<String>,
    /// The character that marks its start
    #[arg(long, value_name = "SIGN", requires = "file", value_parser = parse_sign)]
    pub start: Option<char>,
    /// The character that marks its cheese
    #[arg(long, value_name = "SIGN", requires = "file", value_parser = parse_sign)]
    pub goal: Option<char>,
    /// What a sign costs to enter, 1 to 99, or "numbers" for each number's own; may be repeated. In a made maze, mud is the sign 5
    #[arg(long, value_name = "SIGN=N")]
    pub cost: Vec<GivenCost>,
}

fn parse_signs(text: &str) -> Result<String, Expected> {
    if text.is_empty() {
        Err(Expected::new("one or more characters, such as '#%'"))
    } else {
        Ok(text.to_owned())
    }
}

fn parse_sign(text: &str) -> Result<char, Expected> {
    text.parse().map_err(|_| Expected::new("one character, such as A"))
}
