//! A page with a maze to solve with a pencil, or with its answer. Lengths are in points.

use super::{
    Paper,
    geometry::regular_polygon,
    marks::{mark_ends, name_ends},
    page::{BLACK, Page, WHITE, grey},
    placement::Placement,
    shades::Shades,
    walls,
};
use crate::{
    art::Colour,
    rules::{
        grid::Cell,
        maze::Maze,
        search::{Method, Search},
        wording::counted,
    },
};

pub const ANSWER: Colour = grey(130);
/// In a smaller cell, a cost could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 8.0;
const CAPTION_SIZE: f32 = 12.0;
/// The height that is kept under the maze for the command line.
const FOOTER_HEIGHT: f32 = 22.0;

pub fn page_of(maze: &Maze, paper: Paper, with_answer: bool) -> Page {
    let mut page =
        Page::new(if maze.width() > maze.height() { paper.sideways() } else { paper.upright() });
    let (left, baseline) = (Page::MARGIN, Page::MARGIN + 8.0);
    let header_height = if maze.costs().is_some() { 32.0 } else { 14.0 };
    let top = baseline + header_height;
    let far_corner = [page.size[0] - Page::MARGIN, page.size[1] - Page::MARGIN - FOOTER_HEIGHT];
    let spare = if walls::lacks_rim(maze) { 1.0 } else { 0.0 };
    let placement = Placement::within(maze, [left, top], far_corner, spare);

    let shades = Shades::of(maze);
    shades.draw(&mut page, maze, &placement);
    shades.draw_legend(&mut page, [left, baseline + 20.0]);
    let (way, caption) = match answer_to(maze) {
        None => (Vec::new(), Some("This maze has no way through.".to_owned())),
        Some((way, caption)) if with_answer => (way, Some(caption)),
        Some(_) => (Vec::new(), None),
    };
    let middles: Vec<_> = way.iter().map(|&cell| placement.middle_of(cell)).collect();
    page.line(&middles, (placement.cell * 0.4).min(6.0), ANSWER);
    if placement.cell >= SMALLEST_NUMBERED_CELL {
        write_costs(&mut page, maze, &placement, &way);
    }
    let radius = (placement.cell * 0.5).clamp(3.0, 24.0);
    mark_ends(&mut page, maze, radius, |cell| placement.middle_of(cell));
    // Walls go on top, as in a fine maze the icons are wider than a cell and would hide them.
    page.fill(walls::as_lines(maze, &placement), BLACK);
    page.board = Some(placement.in_pixels(maze, page.size));

    let after_ends = name_ends(&mut page, [left, baseline], CAPTION_SIZE);
    if let Some(caption) = caption {
        page.text([after_ends, baseline], CAPTION_SIZE, caption);
    }
    page
}

/// The cells of a best path and a caption for it, or `None` if the maze cannot be solved.
fn answer_to(maze: &Maze) -> Option<(Vec<Cell>, String)> {
    if maze.costs().is_none() {
        let way = maze.shortest_way()?;
        let caption = format!("A shortest way takes {}.", counted(way.len(), "step"));
        let cells = [maze.start()].into_iter().chain(maze.start().along(way)).collect();
        return Some((cells, caption));
    }
    let search = Search::new(maze, Method::Dijkstra);
    let (cost, cells) = (search.exact_cost()?, search.cells()?);
    let steps = counted(cells.len() - 1, "step");
    Some((cells, format!("A cheapest way costs {cost}, and takes {steps}.")))
}

fn write_costs(page: &mut Page, maze: &Maze, placement: &Placement, way: &[Cell]) {
    let size = (placement.cell * 0.62).min(14.0);
    for cell in maze.size().cells().filter(|&cell| cell != maze.start()) {
        let Some(cost) = maze.cost(cell).filter(|&cost| cost > 1) else { continue };
        let mut middle = placement.middle_of(cell);
        if maze.is_goal(cell) {
            middle = placement.point_in(cell, [0.15, 0.1]);
        } else if way.contains(&cell) {
            for (share, colour) in [(0.8, ANSWER), (0.62, WHITE)] {
                page.fill([regular_polygon(middle, size * share, 24)], colour);
            }
        }
        page.centred(middle, size, cost.to_string());
    }
}
