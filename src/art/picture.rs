//! A whole maze as a still picture, and the colours it shares with the window.

use std::sync::LazyLock;

use super::{
    Art, Canvas, Colour, TILE, palette,
    tiles::{self, Stone},
};
use crate::rules::{
    grid::Cell,
    maze::Maze,
    mouse::{Entrant, Mark, Outcome, Racer},
};

/// No side of a picture is longer than this; a maze too large for tiles gets flat cells.
const LONGEST_SIDE: usize = 4096;

pub fn racer_colour(racer: Racer) -> Colour {
    // Looked up once, as an overview asks for every cell.
    static COLOURS: LazyLock<Vec<Colour>> = LazyLock::new(|| {
        Racer::all().map(|racer| palette::by_letter(racer.profile().colour)).collect()
    });
    COLOURS[racer.index()]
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
pub fn overview_colour(entrants: &[Entrant], cell: Cell) -> Option<Colour> {
    entrants
        .iter()
        .find(|entrant| entrant.walker.mark(cell).is_some())
        .map(|entrant| racer_colour(entrant.racer))
}

pub fn picture_of(maze: &Maze, entrants: &[Entrant]) -> Canvas {
    let (columns, rows) = (usize::from(maze.width()), usize::from(maze.height()));
    let cell_pixels = LONGEST_SIDE / columns.max(rows);
    if cell_pixels < TILE {
        return flat_picture(maze, entrants).enlarged(cell_pixels.max(1));
    }

    let mut picture = tiles::picture(maze.walls(), Stone::Sand);
    let mut stamp = |drawing: &Canvas, cell: Cell, tint| {
        picture.stamp(drawing, usize::from(cell.x) * TILE, usize::from(cell.y) * TILE, tint);
    };
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        for entrant in entrants {
            if let Some(mark) = entrant.walker.mark(cell) {
                stamp(
                    &Art::Paw.frame(0).turned(mark.direction),
                    cell,
                    paw_colour(entrant.racer, mark),
                );
            }
        }
    }
    for &goal in maze
        .goals()
        .iter()
        .filter(|&&goal| entrants.iter().all(|entrant| entrant.walker.at() != goal))
    {
        stamp(Art::Cheese.frame(0), goal, palette::UNTINTED);
    }
    for entrant in entrants {
        let art = match (entrant.racer, entrant.outcome) {
            (Racer::Player, _) => Art::HunterSouth,
            (_, None) => Art::MouseEast,
            (_, Some(Outcome::Cheese)) => Art::MouseEating,
            (_, Some(_)) => Art::MouseSitting,
        };
        stamp(art.frame(0), entrant.walker.at(), palette::UNTINTED);
    }
    picture
}

fn flat_picture(maze: &Maze, entrants: &[Entrant]) -> Canvas {
    Canvas::from_fn(maze.width().into(), maze.height().into(), |x, y| {
        let cell = Cell::new(x as u16, y as u16);
        if maze.is_goal(cell) || cell == maze.start() {
            return palette::TEXT;
        }
        match overview_colour(entrants, cell) {
            Some(trail) if maze.is_open(cell) => trail,
            _ => Stone::Sand.overview_colour(!maze.is_open(cell)),
        }
    })
}
