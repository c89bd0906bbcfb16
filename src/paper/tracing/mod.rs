//! A sheet on which a student traces a search by hand, and its answer key. Lengths are in points.

mod fair;
mod instructions;
mod key;

use std::sync::Arc;

use super::{
    Paper,
    geometry::{Point, rectangle, runs},
    icons,
    page::{BLACK, Page, THIN_LINE, grey, width_of, wrapped},
    placement::Placement,
    walls,
};
use crate::art::Colour;
use crate::rules::{
    maze::{Density, Maze, MazeSize, Recipe},
    search::{Moves, Record, Strategy},
    seed::Seed,
};

const GRID: Colour = grey(185);
/// The shade of a costly cell, light enough to write on.
const COSTLY: Colour = grey(234);
const TEXT_SIZE: f32 = 10.0;
const LINE_HEIGHT: f32 = 12.0;
const PARAGRAPH_GAP: f32 = 5.0;
const MAX_TITLE_SIZE: f32 = 16.0;
const COORDINATE_SIZE: f32 = 9.0;
/// The height under the maze, for the legend, the totals and the command line.
const FOOTER_HEIGHT: f32 = 38.0;
const NUMBER_BLANK: f32 = 50.0;
const MIN_ICON_RADIUS: f32 = 3.4;

/// The search that a sheet asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tracing {
    pub strategy: Strategy,
    pub moves: Moves,
}

impl Tracing {
    /// In a larger maze, a cell is too small to write in.
    pub const LONGEST_SIDE: u16 = 29;

    /// A maze that takes some minutes to trace, and is open enough to offer choices.
    pub fn handy_recipe(seed: Seed) -> Recipe {
        let size = MazeSize::new(13, 9).unwrap_or_default();
        Recipe { size, density: Density::clamped(25), ..Recipe::new(seed) }
    }

    /// The sheet or its key, on paper turned whichever way gives the larger cells.
    pub(super) fn sheet(self, maze: &Arc<Maze>, paper: Paper, with_answer: bool) -> Page {
        let (mut page, mut placement) = self.lay_out(maze, paper.upright());
        let (sideways_page, sideways) = self.lay_out(maze, paper.sideways());
        if sideways.cell > placement.cell {
            (page, placement) = (sideways_page, sideways);
        }

        let (right, baseline) = (page.size[0] - Page::MARGIN, Page::MARGIN + 10.0);
        let task = if with_answer { "Key" } else { "Trace the search" };
        let title = format!("{task}: {}", self.strategy.title());
        let title_width = right - Page::MARGIN - (Page::NAME_WIDTH + TEXT_SIZE);
        let size = (title_width / width_of(&title, 1.0)).min(MAX_TITLE_SIZE);
        page.text([Page::MARGIN, baseline], size, title);
        draw_grid(&mut page, maze, &placement);
        draw_coordinates(&mut page, maze, &placement);

        let foot = page.size[1] - Page::MARGIN - 20.0;
        let left = icons::draw_legend(&mut page, [Page::MARGIN, foot], TEXT_SIZE);
        if with_answer {
            let (record, _) = Record::of_search(maze, self.strategy, self.moves);
            key::fill_in(&mut page, &record, &placement);
            page.text([left, foot], TEXT_SIZE, key::summary(&record));
        } else {
            page.name_line(baseline);
            let left = page.blank([left, foot], "Cells examined", NUMBER_BLANK);
            page.blank([left + 16.0, foot], "Cost of the way found", NUMBER_BLANK);
        }
        // The icons sit in the top left corners of their cells, clear of the student's numbers.
        let radius = (placement.cell * 0.15).max(MIN_ICON_RADIUS);
        icons::draw_ends(&mut page, maze, radius, |cell| placement.point_in(cell, [0.22, 0.22]));
        page.fill(walls::as_cells(maze, &placement), BLACK);
        page.board = Some(placement.in_pixels(maze, page.size));
        page
    }

    /// A page with the instructions on it, and the maze's placement in the space that they leave.
    fn lay_out(self, maze: &Maze, size: Point) -> (Page, Placement) {
        let mut page = Page::new(size);
        let [right, bottom] = size.map(|side| side - Page::MARGIN);
        let mut baseline = Page::MARGIN + 30.0;
        for paragraph in instructions::paragraphs(self, maze) {
            for line in wrapped(&paragraph, TEXT_SIZE, right - Page::MARGIN) {
                page.text([Page::MARGIN, baseline], TEXT_SIZE, line);
                baseline += LINE_HEIGHT;
            }
            baseline += PARAGRAPH_GAP;
        }
        let inside_coordinates = [Page::MARGIN + 16.0, baseline + 8.0];
        (page, Placement::within(maze, inside_coordinates, [right, bottom - FOOTER_HEIGHT], 0.0))
    }
}

/// Draws the costly cells, and the lines between open cells.
fn draw_grid(page: &mut Page, maze: &Maze, placement: &Placement) {
    let size = (placement.cell * 0.2).clamp(5.0, 11.0);
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        let corner = |position| placement.point_in(cell, position);
        let square = rectangle(corner([0.0; 2]), corner([1.0; 2]));
        if let Some(cost) = maze.cost(cell).filter(|&cost| cost > 1) {
            let ([right, top], cost) = (corner([0.93, 0.04]), cost.to_string());
            page.fill([square], COSTLY);
            page.text([right - width_of(&cost, size), top + size * 0.92], size, cost);
        }
    }
    let sides = [maze.width(), maze.height()].map(i32::from);
    let is_open = |x, y| walls::cell_at(maze, x, y).is_some_and(|cell| maze.is_open(cell));
    for step @ [dx, dy] in [[1, 0], [0, 1]] {
        let between_open = |x, y| is_open(x, y) && is_open(x - dy, y - dx);
        let runs = runs(sides, step, between_open);
        page.fill(walls::lines(runs, THIN_LINE, |position| placement.point(position)), GRID);
    }
}

fn draw_coordinates(page: &mut Page, maze: &Maze, placement: &Placement) {
    const AXIS_NAME_SIZE: f32 = 8.0;
    let [left, top] = placement.point([0.0; 2]);
    let (above, beside) = (top - 8.0, left - 9.0);
    for column in 0..maze.width() {
        let x = left + (f32::from(column) + 0.5) * placement.cell;
        page.centred([x, above], COORDINATE_SIZE, column.to_string());
    }
    for row in 0..maze.height() {
        let y = top + (f32::from(row) + 0.5) * placement.cell;
        page.centred([beside, y], COORDINATE_SIZE, row.to_string());
    }
    page.centred([left - 1.0, top - 9.0], AXIS_NAME_SIZE, "x");
    page.centred([beside, top - 1.0], AXIS_NAME_SIZE, "y");
}
