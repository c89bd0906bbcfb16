//! Estimates of the distance to the nearest cheese. A goal is a cell with a cheese.

use std::{ops::Range, str::FromStr};

use strum::{Display, IntoStaticStr, VariantArray};

use super::distance::Distance;
use crate::rules::{
    grid::{Cell, Grid},
    maze::Maze,
    parse::{self, Expected},
};

/// With more cheeses than this, the nearest one to each cell is worked out in advance.
const MAX_GOALS_TO_TRY: usize = 8;

/// How the distance to the nearest cheese is estimated. Each ignores walls and costs.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Heuristic {
    /// The distance across plus the distance down.
    Manhattan,
    /// The distance in a straight line.
    Euclidean,
    /// Diagonally as far as that helps, and then straight.
    Octile,
    /// The distance across or down, whichever is greater.
    Chebyshev,
    /// Always 0.
    Zero,
}

impl Heuristic {
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Manhattan => "The distance across plus the distance down.",
            Self::Euclidean => "The distance in a straight line.",
            Self::Octile => "Diagonally as far as that helps, and then straight.",
            Self::Chebyshev => "The distance across or down, whichever is greater.",
            Self::Zero => "No estimate at all.",
        }
    }

    #[inline]
    pub(super) fn between(self, one: Cell, other: Cell) -> Distance {
        let (dx, dy) = (u32::from(one.x.abs_diff(other.x)), u32::from(one.y.abs_diff(other.y)));
        match self {
            Self::Manhattan => Distance::steps(dx + dy),
            Self::Euclidean => {
                let length = f64::from(dx * dx + dy * dy).sqrt();
                Distance((length * Distance::STRAIGHT.0 as f64).round() as u64)
            }
            Self::Octile => Distance::steps(dx.abs_diff(dy)) + Distance::DIAGONAL * dx.min(dy),
            Self::Chebyshev => Distance::steps(dx.max(dy)),
            Self::Zero => Distance::default(),
        }
    }
}

impl FromStr for Heuristic {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Expected> {
        parse::choice(text, Self::VARIANTS, Into::into)
    }
}

/// A heuristic, applied to one maze's cheeses.
#[derive(Clone)]
pub struct Estimator {
    heuristic: Heuristic,
    goals: Goals,
}

#[derive(Clone)]
enum Goals {
    One(Cell),
    Few(Vec<Cell>),
    NearestTo(Grid<Cell>),
}

impl Estimator {
    pub fn new(maze: &Maze, heuristic: Heuristic) -> Self {
        let goals = match maze.goals() {
            // Every estimate is 0, so any cell will do.
            _ if heuristic == Heuristic::Zero => Goals::One(maze.start()),
            &[only] => Goals::One(only),
            few if few.len() <= MAX_GOALS_TO_TRY => Goals::Few(few.to_vec()),
            _ => Goals::NearestTo(nearest_goals(maze, heuristic)),
        };
        Self { heuristic, goals }
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Distance {
        let to = |&goal: &Cell| self.heuristic.between(cell, goal);
        match &self.goals {
            Goals::One(goal) => to(goal),
            Goals::Few(goals) => goals.iter().map(to).min().unwrap_or_default(),
            Goals::NearestTo(nearest) => to(&nearest[cell]),
        }
    }
}

/// The nearest cheese to every cell. In each row, only one cheese of each column can be the
/// nearest, namely the one that is closest to that row.
fn nearest_goals(maze: &Maze, heuristic: Heuristic) -> Grid<Cell> {
    let columns: Vec<_> = maze.goals().chunk_by(|one, other| one.x == other.x).collect();
    let mut nearest = Grid::filled(maze.size(), Cell::default());
    for y in 0..maze.height() {
        let nearest_in = |column: &&[Cell]| {
            let (above, below) = column.split_at(column.partition_point(|goal| goal.y < y));
            let either_side = above.last().into_iter().chain(below.first());
            either_side.copied().min_by_key(|goal| goal.y.abs_diff(y))
        };
        let candidates: Vec<_> = columns.iter().filter_map(nearest_in).collect();
        fill_row(&mut nearest, y, 0..maze.width(), &candidates, heuristic);
    }
    nearest
}

/// Finds the nearest candidate for the cells `xs` of row `y`. From left to right the nearest never
/// moves left, so the middle cell's answer splits the candidates between the two halves.
fn fill_row(
    nearest: &mut Grid<Cell>,
    y: u16,
    xs: Range<u16>,
    candidates: &[Cell],
    heuristic: Heuristic,
) {
    if xs.is_empty() {
        return;
    }
    let middle = Cell::new(xs.start.midpoint(xs.end), y);
    let distance = |&index: &usize| heuristic.between(middle, candidates[index]);
    if let Some(best) = (0..candidates.len()).min_by_key(distance) {
        nearest[middle] = candidates[best];
        fill_row(nearest, y, xs.start..middle.x, &candidates[..=best], heuristic);
        fill_row(nearest, y, middle.x + 1..xs.end, &candidates[best..], heuristic);
    }
}
