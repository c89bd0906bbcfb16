//! Mazes laid out on pages, with their ends marked and the command that makes each.

use std::io;

use super::{
    BLACK, CHARCOAL, Grey, Page, Point, PrintedBoard, WHITE, png::PIXELS_PER_POINT, rectangle,
    regular_polygon,
};
use crate::rules::{grid::Cell, maze::Maze, mouse_maze::MazeSource};

/// Past this a cell is under half a millimetre wide.
const LONGEST_SIDE: u16 = 401;
pub const MAX_PAGES: u32 = 200;
/// Over all pages, which keeps a file to some tens of megabytes.
const MAX_CELLS: usize = 4_000_000;
const ANSWER: Grey = 130;

/// What is to be printed.
pub struct Printout {
    pub source: MazeSource,
    /// For a maze that is not generated, the options that open its file, if it has one.
    pub file_arguments: Option<String>,
    pub with_answer: bool,
    /// Each page has the seed after that of the one before.
    pub count: u32,
}

impl Printout {
    pub fn pages(&self) -> io::Result<Vec<Page>> {
        let size = self.source.size();
        let refuse = |why: String| Err(io::Error::other(why));
        if size.width.max(size.height) > LONGEST_SIDE {
            return refuse(format!(
                "a maze of {size} is too fine to print; the limit is {LONGEST_SIDE} cells a side"
            ));
        }
        if size.cell_count() * self.count as usize > MAX_CELLS {
            return refuse(format!(
                "at {size}, one file holds at most {} mazes",
                MAX_CELLS / size.cell_count()
            ));
        }
        if !self.source.is_generated() {
            return Ok(vec![self.page_of(self.source.maze(), self.file_arguments.as_deref())]);
        }
        let page = |offset| {
            let source = self.source.with_recipe(self.source.recipe().with_seed_plus(offset));
            self.page_of(source.maze(), Some(&source.arguments()))
        };
        Ok((0..self.count).map(page).collect())
    }

    fn page_of(&self, maze: &Maze, arguments: Option<&str>) -> Page {
        let [short, long] = Page::A4;
        let mut page =
            Page::new(if maze.width() > maze.height() { [long, short] } else { Page::A4 });
        let board = Board::centred(maze, page.size);

        let way = maze.shortest_way();
        if self.with_answer {
            let cells =
                [maze.start()].into_iter().chain(maze.start().along(way.iter().flatten().copied()));
            page.line(
                &cells.map(|cell| board.middle_of(cell)).collect::<Vec<_>>(),
                board.cell * 0.3,
                ANSWER,
            );
        }
        let radius = (board.cell * 0.42).max(3.0);
        mark_start(&mut page, board.middle_of(maze.start()), radius);
        maze.goals().iter().for_each(|&goal| mark_cheese(&mut page, board.middle_of(goal), radius));

        // Last, as in a fine maze the marks are wider than a cell.
        page.fill(board.walls(maze), BLACK);
        page.board = Some(board.in_pixels(maze, page.size));

        let (left, baseline) = (Page::MARGIN, Page::MARGIN + 8.0);
        mark_start(&mut page, [left + 6.0, baseline - 4.0], 6.0);
        page.text([left + 17.0, baseline], 12.0, "Start");
        mark_cheese(&mut page, [left + 70.0, baseline - 4.0], 6.0);
        page.text([left + 82.0, baseline], 12.0, "Cheese");
        match way {
            None => page.text([left + 150.0, baseline], 12.0, "This maze has no way through."),
            Some(way) if self.with_answer => {
                page.text(
                    [left + 150.0, baseline],
                    12.0,
                    format!("A shortest way takes {} steps.", way.len()),
                );
            }
            Some(_) => {}
        }
        if let Some(arguments) = arguments {
            page.text(
                [left, page.size[1] - Page::MARGIN],
                9.0,
                format!("hot-trail maze {arguments}"),
            );
        }
        page
    }
}

/// Where a maze lies on its page.
struct Board {
    corner: Point,
    cell: f32,
}

impl Board {
    fn centred(maze: &Maze, page: Point) -> Self {
        // On whole pixels of a PNG, so that every wall is as thick as the next.
        let whole = |points: f32| (points * PIXELS_PER_POINT).floor() / PIXELS_PER_POINT;
        let (columns, rows) = (f32::from(maze.width()), f32::from(maze.height()));
        let (width, height) = (page[0] - 2.0 * Page::MARGIN, page[1] - 2.0 * Page::MARGIN - 44.0);
        let cell = whole((width / columns).min(height / rows));
        Self {
            corner: [page[0] - cell * columns, page[1] - cell * rows]
                .map(|spare| whole(spare / 2.0)),
            cell,
        }
    }

    fn in_pixels(&self, maze: &Maze, page: Point) -> PrintedBoard {
        let pixels = |points: f32| (points * PIXELS_PER_POINT).round() as u16;
        PrintedBoard {
            page: page.map(|side| pixels(side).into()),
            corner: self.corner.map(pixels),
            block: pixels(self.cell),
            columns: maze.width(),
            rows: maze.height(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            is_micromouse: maze.is_micromouse(),
        }
    }

    fn point(&self, x: f32, y: f32) -> Point {
        [self.corner[0] + x * self.cell, self.corner[1] + y * self.cell]
    }

    fn middle_of(&self, cell: Cell) -> Point {
        self.point(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }

    /// A rectangle for each run of wall along a row.
    fn walls(&self, maze: &Maze) -> Vec<Vec<Point>> {
        let mut rectangles = Vec::new();
        for (y, row) in maze.walls().values().chunks(maze.width().into()).enumerate() {
            let (mut left, top) = (0.0, y as f32);
            for run in row.chunk_by(|first, second| first == second) {
                let right = left + run.len() as f32;
                if run[0] {
                    rectangles.push(rectangle(self.point(left, top), self.point(right, top + 1.0)));
                }
                left = right;
            }
        }
        rectangles
    }
}

/// A dot in a ring.
fn mark_start(page: &mut Page, centre: Point, radius: f32) {
    for (share, grey) in [(1.0, CHARCOAL), (0.8, WHITE), (0.45, CHARCOAL)] {
        page.fill([regular_polygon(centre, radius * share, 32)], grey);
    }
}

/// A wedge with holes in it.
fn mark_cheese(page: &mut Page, [x, y]: Point, radius: f32) {
    let at = |[right, down]: Point| [x + right * radius, y + down * radius];
    let wedge =
        [[-1.0, 0.0], [0.5, -0.8], [1.0, -0.3], [1.0, 0.75], [-1.0, 0.75], [-1.0, 0.0]].map(at);
    page.fill([wedge.to_vec()], WHITE);
    page.line(&wedge, radius * 0.14, CHARCOAL);
    page.line(&[wedge[0], wedge[2]], radius * 0.1, CHARCOAL);
    let holes = [[-0.5, 0.35], [0.1, 0.2], [0.6, 0.35]];
    page.fill(holes.map(|hole| regular_polygon(at(hole), radius * 0.15, 12)), CHARCOAL);
}
