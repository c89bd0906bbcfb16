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
        if let Some(why) = self.refusal() {
            return Err(io::Error::other(why));
        }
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
                page.text([right - width_of(&number, 11.0), bottom + 14.0], 11.0, number);
            }
            page
        };
        Ok((0..self.count).into_par_iter().map(page).collect())
    }

    /// Why this printout is too large to make, if it is.
    fn refusal(&self) -> Option<String> {
        let size = self.source.size();
        let (purpose, limit) = match self.tracing {
            Some(_) => ("write in", Tracing::LONGEST_SIDE),
            None => ("print", LONGEST_SIDE),
        };
        if size.width.max(size.height) > limit {
            return Some(format!(
                "a maze of {size} is too fine to {purpose}; the limit is {limit} cells a side"
            ));
        }
        let most = MAX_CELLS / size.cell_count();
        (self.count as usize > most)
            .then(|| format!("at {size}, one file holds at most {most} mazes"))
    }

    fn page_of(&self, maze: &Arc<Maze>, arguments: Option<MazeArgs>) -> Page {
        let mut page = match self.tracing {
            Some(tracing) => tracing.sheet(maze, self.paper, self.with_answer),
            None => plain::page_of(maze, self.paper, self.with_answer),
        };
        if let Some(arguments) = arguments {
            let search = self.tracing.map(|tracing| (tracing.strategy, tracing.moves));
            let foot = [Page::MARGIN, page.size[1] - Page::MARGIN];
            page.set_command(foot, 9.0, WatchArgs::of(arguments, search).to_string());
        }
        page
    }
}
