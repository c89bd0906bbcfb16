//! Turns a request to print mazes into pages. At the foot of each is the command that opens its maze.

use std::{io, sync::Arc};

use rayon::prelude::*;

use super::{Page, Paper, Tracing, page::width_of, plain};
use crate::arguments::{MazeArgs, WatchArgs};
use crate::rules::{maze::Maze, source::MazeSource};

/// In a larger maze, a printed cell is under half a millimetre wide.
const LONGEST_SIDE: u16 = 401;
/// The limit on cells over all pages, which keeps a file to some tens of megabytes.
const MAX_CELLS: usize = 4_000_000;
const COMMAND_SIZE: f32 = 9.0;
const NUMBER_SIZE: f32 = 11.0;

pub struct Printout {
    pub source: MazeSource,
    /// For a maze that is not generated, the options that open its file, if it has one.
    pub file_arguments: Option<MazeArgs>,
    pub with_answer: bool,
    /// The number of pages. Each takes the next seed.
    pub count: u32,
    pub paper: Paper,
    /// The search to trace by hand, or `None` for a plain maze.
    pub tracing: Option<Tracing>,
}

impl Printout {
    pub fn pages(&self) -> io::Result<Vec<Page>> {
        self.check_size().map_err(io::Error::other)?;
        if !self.source.is_generated() {
            return Ok(vec![self.page_of(self.source.maze(), self.file_arguments.clone())]);
        }
        let page = |offset| {
            let source = self.source.with_recipe(self.source.recipe().with_seed_plus(offset));
            let mut page = self.page_of(source.maze(), Some(MazeArgs::of(&source)));
            if self.count > 1 {
                // Numbering the pages lets a sheet be matched with its answer.
                let number = format!("No. {}", offset + 1);
                let [right, bottom] = page.size.map(|side| side - Page::MARGIN);
                let in_margin = [right - width_of(&number, NUMBER_SIZE), bottom + 14.0];
                page.text(in_margin, NUMBER_SIZE, number);
            }
            page
        };
        Ok((0..self.count).into_par_iter().map(page).collect())
    }

    fn check_size(&self) -> Result<(), String> {
        let size = self.source.size();
        let (purpose, limit) = match self.tracing {
            Some(_) => ("write in", Tracing::LONGEST_SIDE),
            None => ("print", LONGEST_SIDE),
        };
        if size.width.max(size.height) > limit {
            return Err(format!(
                "a maze of {size} is too fine to {purpose}; the limit is {limit} cells a side"
            ));
        }
        let most = MAX_CELLS / size.cell_count();
        if self.count as usize > most {
            return Err(format!("at {size}, one file holds at most {most} mazes"));
        }
        Ok(())
    }

    fn page_of(&self, maze: &Arc<Maze>, arguments: Option<MazeArgs>) -> Page {
        let mut page = match self.tracing {
            Some(tracing) => tracing.sheet(maze, self.paper, self.with_answer),
            None => plain::page_of(maze, self.paper, self.with_answer),
        };
        if let Some(arguments) = arguments {
            let search = self.tracing.map(|tracing| (tracing.strategy, tracing.moves));
            let foot = [Page::MARGIN, page.size[1] - Page::MARGIN];
            page.set_command(foot, COMMAND_SIZE, WatchArgs::of(arguments, search).to_string());
        }
        page
    }
}
