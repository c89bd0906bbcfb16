//! A whole maze as a still picture, and the colours it shares with the window.

use super::{
    Art, Canvas, Colour, TILE, palette,
    tiles::{self, Stone},
};
use crate::rules::{
    grid::Cell,
    maze::Maze,
    mouse::{BrainKind, Lane, Mark, Outcome, Racer},
};

/// No side of a picture is longer than this; a maze too large for tiles gets flat cells.
const LONGEST_SIDE: usize = 4096;

pub fn racer_colour(racer: Racer) -> Colour {
    match racer {
        Racer::Mouse(BrainKind::Backtrack) => palette::WARM,
        Racer::Mouse(BrainKind::LeftHand) => palette::GOOD,
        Racer::Mouse(BrainKind::Random) => palette::ALERT,
        Racer::Mouse(BrainKind::Flood) => palette::COLD,
        Racer::Mouse(BrainKind::Shortest) => palette::THOUGHT,
        Racer::Player => palette::TEXT,
    }
}

/// Prints deepen where the walker has passed again.
pub fn paw_colour(racer: Racer, mark: Mark) -> Colour {
    let colour = racer_colour(racer);
    match mark.visits {
        0 | 1 => colour.mix(palette::TEXT, 70).with_alpha(150),
        2 => colour.mix(palette::HOT, 90),
        _ => colour.mix(palette::HOT, 170),
    }
}

/// The trail on a cell too small for a paw print: the colour of the first racer to have marked it.
#[inline]
pub fn far_colour(lanes: &[Lane], cell: Cell) -> Option<Colour> {
    lanes.iter().find(|lane| lane.walker.mark(cell).is_some()).map(|lane| racer_colour(lane.racer))
}

pub fn picture_of(maze: &Maze, lanes: &[Lane]) -> Canvas {
    let (columns, rows) = (usize::from(maze.width()), usize::from(maze.height()));
    let room = LONGEST_SIDE / columns.max(rows);
    if room < TILE {
        return flat_picture(maze, lanes).enlarged(room.max(1));
    }

    let mut picture = tiles::picture(maze.walls(), Stone::Sand);
    let mut stamp = |drawing: &Canvas, cell: Cell, tint| {
        picture.stamp(drawing, usize::from(cell.x) * TILE, usize::from(cell.y) * TILE, tint);
    };
    for cell in maze.size().cells() {
        for lane in lanes.iter().filter(|_| maze.is_open(cell)) {
            if let Some(mark) = lane.walker.mark(cell) {
                stamp(
                    &Art::Paw.frame(0).turned(mark.direction),
                    cell,
                    paw_colour(lane.racer, mark),
                );
            }
        }
    }
    for &goal in
        maze.goals().iter().filter(|&&goal| lanes.iter().all(|lane| lane.walker.at() != goal))
    {
        stamp(Art::Cheese.frame(0), goal, palette::UNTINTED);
    }
    for lane in lanes {
        let art = match (lane.racer, lane.outcome) {
            (Racer::Player, _) => Art::HunterSouth,
            (_, None) => Art::MouseEast,
            (_, Some(Outcome::Cheese)) => Art::MouseEating,
            (_, Some(_)) => Art::MouseSitting,
        };
        stamp(art.frame(0), lane.walker.at(), palette::UNTINTED);
    }
    picture
}

fn flat_picture(maze: &Maze, lanes: &[Lane]) -> Canvas {
    Canvas::from_fn(maze.width().into(), maze.height().into(), |x, y| {
        let cell = Cell::new(x as u16, y as u16);
        if maze.is_goal(cell) || cell == maze.start() {
            return palette::TEXT;
        }
        let trail = far_colour(lanes, cell).filter(|_| maze.is_open(cell));
        trail.unwrap_or_else(|| Stone::Sand.flat(!maze.is_open(cell)))
    })
}
