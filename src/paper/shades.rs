//! Shows the costs of a printed maze as light greys that darken with the cost.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    geometry::{Point, Run, rectangle, runs},
    page::{Page, THIN_LINE, WHITE, grey},
    placement::Placement,
    walls::{cell_at, lacks_outer_wall},
};
use crate::{art::Colour, rules::maze::Maze};

/// A photocopy keeps no more greys than these apart.
const GREYS: [Colour; 4] = [grey(230), grey(212), grey(194), grey(176)];
const SWATCH_OUTLINE: Colour = grey(130);
const LEGEND_SIZE: f32 = 10.0;
const SWATCH_WIDTH: f32 = 14.0;

/// The costs over 1 that a maze has, shared out among the greys.
pub struct Shades(Vec<(RangeInclusive<u8>, Colour)>);

impl Shades {
    pub fn of(maze: &Maze) -> Self {
        let costs =
            maze.costs().into_iter().flat_map(|costs| costs.values()).map(|cost| cost.get());
        let costs = Vec::from_iter(costs.filter(|&cost| cost > 1).collect::<BTreeSet<_>>());
        let groups = costs.chunks(costs.len().div_ceil(GREYS.len()).max(1));
        Self(groups.map(|group| group[0]..=group[group.len() - 1]).zip(GREYS).collect())
    }

    /// Shades the cells. A wall is only a line, so each quarter of its cell is shaded like the
    /// floor beside that quarter.
    pub fn draw(&self, page: &mut Page, maze: &Maze, placement: &Placement) {
        // Quarters are counted from the ring of cells round the maze, where an outer wall may be.
        let adds_outer_wall = lacks_outer_wall(maze);
        let cost = |x, y| maze.cost(cell_at(maze, x - 1, y - 1)?);
        let cost_of_quarter = |across: i32, down: i32| {
            let (x, y) = (across / 2, down / 2);
            // The quarter's corner of its cell, as -1 or 1 on each axis.
            let (dx, dy) = (across % 2 * 2 - 1, down % 2 * 2 - 1);
            if !adds_outer_wall && cell_at(maze, x - 1, y - 1).is_none() {
                return None;
            }
            // A wall takes the cheaper floor at the corner's sides, or else the one across it.
            let beside = || cost(x + dx, y).into_iter().chain(cost(x, y + dy)).min();
            cost(x, y).or_else(beside).or_else(|| cost(x + dx, y + dy))
        };
        let size = [maze.width(), maze.height()].map(|side| 2 * i32::from(side + 2));
        let point = |position: [i32; 2]| {
            placement.pixel_corner(position.map(|half| half as f32 / 2.0 - 1.0))
        };
        for (costs, colour) in &self.0 {
            let is_shaded = |x, y| cost_of_quarter(x, y).is_some_and(|cost| costs.contains(&cost));
            let strip = |Run { start, end: [x, y] }| rectangle(point(start), point([x, y + 1]));
            page.fill(runs(size, [1, 0], is_shaded).into_iter().map(strip), *colour);
        }
    }

    /// Draws a line of swatches with their costs, unless the maze has no costs.
    pub fn draw_legend(&self, page: &mut Page, [left, baseline]: Point) {
        if self.0.is_empty() {
            return;
        }
        let (heading_gap, label_indent, entry_gap) = (6.0, 18.0, 14.0);
        let (top, bottom) = (baseline - 9.0, baseline + 2.0);
        let mut left =
            page.text([left, baseline], LEGEND_SIZE, "Cost to enter a cell:") + heading_gap;
        for (costs, colour) in [(1..=1, WHITE)].iter().chain(&self.0) {
            let swatch = rectangle([left, top], [left + SWATCH_WIDTH, bottom]);
            page.fill([swatch.clone()], *colour);
            page.line(&[&swatch[..], &swatch[..1]].concat(), THIN_LINE, SWATCH_OUTLINE);
            let label = match (costs.start(), costs.end()) {
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            left = page.text([left + label_indent, baseline], LEGEND_SIZE, label) + entry_gap;
        }
    }
}
