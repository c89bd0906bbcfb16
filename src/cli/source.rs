//! The maze that a command's options name, with progress and remarks on standard error.

use std::{
    io::{self, IsTerminal},
    sync::Arc,
};

use super::{console::print_warning, failure::Failure};
use crate::{
    arguments::MazeArgs,
    formats::mazes::MazeFile,
    rules::{maze::Maze, source::MazeSource},
    terminal::Progress,
};

/// The source's maze. Progress is shown if it has yet to be made.
pub fn maze_of(source: &MazeSource) -> &Arc<Maze> {
    Progress::during("Making the maze", || source.maze())
}

pub fn read_file(args: &MazeArgs) -> Result<Option<MazeFile>, Failure> {
    // Progress would be drawn over a maze that is being typed.
    let is_typed = args.file == Some("-".into()) && io::stdin().is_terminal();
    let _progress = (!is_typed).then(|| Progress::start("Opening the maze"));
    Ok(args.read_file()?)
}

pub fn source_of(args: &MazeArgs) -> Result<MazeSource, Failure> {
    source_with(args, read_file(args)?)
}

/// As [`source_of`], for a `file` that has been read already.
pub fn source_with(args: &MazeArgs, file: Option<MazeFile>) -> Result<MazeSource, Failure> {
    let Some(file) = file else { return Ok(args.recipe.source(None)) };
    let opened = args.reading.to_maze(&file)?;
    opened.remark.iter().for_each(print_warning);
    Ok(args.recipe.source(opened.seed).with_maze(opened.maze.into()))
}
