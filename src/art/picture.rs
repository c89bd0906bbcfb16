//! Draws a whole maze, with its racers and their trails, as a still picture to save.

use super::{
    Art, Canvas, Colour, Door, Stamp, TILE, palette, racer_colour,
    tiles::{self, Scenery},
};
use crate::rules::{
    grid::Cell,
    maze::Maze,
    mouse::{Entrant, Outcome, Racer},
};

/// No side of a picture is longer than this; a maze too large for tiles gets flat cells.
const LONGEST_SIDE: usize = 4096;

/// The trail's colour on a cell too small for a sprite. It is dim where racers have backed out.
#[inline]
pub fn overview_colour(entrants: &[Entrant], cell: Cell) -> Option<Colour> {
    let mut spent = None;
    for entrant in entrants {
        match entrant.walker.mark(cell) {
            Some(mark) if mark.is_live => return Some(racer_colour(entrant.racer)),
            Some(_) if spent.is_none() => spent = Some(entrant.racer),
            _ => {}
        }
    }
    spent.map(|racer| racer_colour(racer).mix(palette::DEEP, 190))
}

pub fn picture_of(maze: &Maze, entrants: &[Entrant]) -> Canvas {
    let (columns, rows) = (usize::from(maze.width()), usize::from(maze.height()));
    let cell_pixels = LONGEST_SIDE / columns.max(rows);
    if cell_pixels < TILE {
        return flat_picture(maze, entrants).enlarged(cell_pixels.max(1));
    }

    let mut picture = tiles::picture(maze, Scenery::Cellar);
    let ends = maze.goals().iter().map(|&goal| (goal, Door::Exit));
    for (cell, door) in ends.chain([(maze.start(), Door::Entrance)]) {
        Stamp::door(maze, cell, door).into_iter().for_each(|stamp| stamp.draw(&mut picture, cell));
    }
    let mark_stamp = if entrants.len() > 1 { Stamp::race_mark } else { Stamp::solo_mark };
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        for entrant in entrants {
            if let Some(mark) = entrant.walker.mark(cell) {
                mark_stamp(entrant.racer, cell, mark).draw(&mut picture, cell);
            }
        }
    }
    for &goal in maze.goals() {
        if entrants.iter().all(|entrant| entrant.walker.at() != goal) {
            Art::Cheese.stamp().draw(&mut picture, goal);
        }
    }
    for entrant in entrants {
        let art = match (entrant.racer, entrant.outcome) {
            (Racer::Player, _) => Art::HunterSouth,
            (_, None) => Art::MouseEast,
            (_, Some(Outcome::Cheese)) => Art::MouseEating,
            (_, Some(_)) => Art::MouseSitting,
        };
        art.stamp().draw(&mut picture, entrant.walker.at());
    }
    picture
}

fn flat_picture(maze: &Maze, entrants: &[Entrant]) -> Canvas {
    let ground = Scenery::Cellar.overview();
    Canvas::from_fn(maze.width().into(), maze.height().into(), |x, y| {
        let cell = Cell::new(x as u16, y as u16);
        if maze.is_goal(cell) || cell == maze.start() {
            return palette::TEXT;
        }
        match overview_colour(entrants, cell) {
            Some(trail) if maze.is_open(cell) => trail,
            _ => ground.colour_of(maze, cell),
        }
    })
}
