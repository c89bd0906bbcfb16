//! Turns a request to print mazes into pages. Most have at their foot the command for their maze.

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
    /// The number of pages, each with a later seed.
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
        let (first, count) = (&self.source, self.count as usize);
        let sources: Vec<_> = match self.tracing {
            Some(tracing) if count > 1 => tracing.fair_mazes(first).take(count).collect(),
            _ => (0..self.count)
                .map(|offset| first.with_recipe(first.recipe().with_seed_plus(offset)))
                .collect(),
        };
        let page = |(index, source): (usize, MazeSource)| {
            let mut page = self.page_of(source.maze(), Some(MazeArgs::of(&source)));
            if let Some(label) = self.label(index + 1) {
                let [right, bottom] = page.size.map(|side| side - Page::MARGIN);
                let in_margin = [right - width_of(&label, NUMBER_SIZE), bottom + 14.0];
                page.text(in_margin, NUMBER_SIZE, label);
            }
            page
        };
        Ok(sources.into_par_iter().enumerate().map(page).collect())
    }

    /// What matches a sheet with its key. A tracing sheet has no command, so it names its set's seed.
    fn label(&self, number: usize) -> Option<String> {
        match self.tracing {
            Some(_) => Some(format!("Set {}, No. {number}", self.source.recipe().seed)),
            None => (self.count > 1).then(|| format!("No. {number}")),
        }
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
        // A tracing sheet's command would show the student the answer.
        if let Some(arguments) = arguments
            && (self.with_answer || self.tracing.is_none())
        {
            let search = self.tracing.map(|tracing| (tracing.strategy, tracing.moves));
            let foot = [Page::MARGIN, page.size[1] - Page::MARGIN];
            page.set_command(foot, COMMAND_SIZE, WatchArgs::of(arguments, search).to_string());
        }
        page
    }
}
