//! A page with a maze to solve with a pencil, or with its answer. Lengths are in points.

use super::{
    Paper,
    geometry::circle,
    icons,
    page::{BLACK, Page, WHITE, grey},
    placement::Placement,
    shades::Shades,
    walls,
};
use crate::art::Colour;
use crate::rules::{
    grid::Cell,
    maze::Maze,
    search::{Method, Search},
    wording::counted,
};

pub const ANSWER: Colour = grey(130);
/// In a smaller cell, a cost could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 8.0;
const CAPTION_SIZE: f32 = 12.0;
/// The height that is kept under the maze for the command line.
const FOOTER_HEIGHT: f32 = 22.0;
const NAME_RISE: f32 = 16.0;
const MAX_ANSWER_WIDTH: f32 = 6.0;
const MAX_COST_SIZE: f32 = 14.0;
const MIN_ICON_RADIUS: f32 = 3.0;
const MAX_ICON_RADIUS: f32 = 24.0;

pub fn page_of(maze: &Maze, paper: Paper, with_answer: bool) -> Page {
    let mut page =
        Page::new(if maze.width() > maze.height() { paper.sideways() } else { paper.upright() });
    let (left, baseline) = (Page::MARGIN, Page::MARGIN + 8.0);
    let header_height = if maze.costs().is_some() { 32.0 } else { 14.0 };
    let top = baseline + header_height;
    let far_corner = [page.size[0] - Page::MARGIN, page.size[1] - Page::MARGIN - FOOTER_HEIGHT];
    let spare_cells = if walls::lacks_outer_wall(maze) { 1.0 } else { 0.0 };
    let placement = Placement::within(maze, [left, top], far_corner, spare_cells);

    let shades = Shades::of(maze);
    shades.draw(&mut page, maze, &placement);
    let second_baseline = baseline + 20.0;
    shades.draw_legend(&mut page, [left, second_baseline]);
    let (way, caption) = match answer_to(maze) {
        None => (Vec::new(), Some("This maze has no way through.".to_owned())),
        Some((way, caption)) if with_answer => (way, Some(caption)),
        Some(_) => (Vec::new(), None),
    };
    let middles: Vec<_> = way.iter().map(|&cell| placement.middle_of(cell)).collect();
    page.line(&middles, (placement.cell * 0.4).min(MAX_ANSWER_WIDTH), ANSWER);
    if placement.cell >= SMALLEST_NUMBERED_CELL {
        write_costs(&mut page, maze, &placement, &way);
    }
    let radius = (placement.cell * 0.5).clamp(MIN_ICON_RADIUS, MAX_ICON_RADIUS);
    icons::draw_ends(&mut page, maze, radius, |cell| placement.middle_of(cell));
    // Walls go on top, as in a fine maze the icons are wider than a cell and would hide them.
    page.fill(walls::as_lines(maze, &placement), BLACK);
    page.board = Some(placement.in_pixels(maze, page.size));

    let after_ends = icons::draw_legend(&mut page, [left, baseline], CAPTION_SIZE);
    if let Some(caption) = caption {
        page.text([after_ends, baseline], CAPTION_SIZE, caption);
    }
    if !with_answer {
        // The line lies above the caption, which may be as wide as the page.
        page.name_line(baseline - NAME_RISE);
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
    let size = (placement.cell * 0.62).min(MAX_COST_SIZE);
    for cell in maze.size().cells().filter(|&cell| cell != maze.start()) {
        let Some(cost) = maze.cost(cell).filter(|&cost| cost > 1) else { continue };
        let mut middle = placement.middle_of(cell);
        if maze.is_goal(cell) {
            let clear_of_the_icon = [0.15, 0.1];
            middle = placement.point_in(cell, clear_of_the_icon);
        } else if way.contains(&cell) {
            for (share, colour) in [(0.8, ANSWER), (0.62, WHITE)] {
                page.fill([circle(middle, size * share, 24)], colour);
            }
        }
        page.centred(middle, size, cost.to_string());
    }
}
