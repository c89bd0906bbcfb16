//! Spreads out characters that stand on or near one cell, so that all can be seen.

use bevy::prelude::*;

use super::{CELL, View, cell_under, middle_of, sprites, to_world};
use crate::rules::{grid::Cell, maze::Maze};

/// Returns an offset for the character on each of `cells`, so that none hides another. Each gets
/// the smallest free offset that is over nearby floor, or failing that, the smallest free one.
pub fn keep_apart(cells: &[Cell], maze: &Maze, view: &View) -> Vec<Vec2> {
    /// The least distance between two characters, in pixels of the art.
    const GAP: f32 = 12.0;
    const ROUNDING_ERROR: f32 = 0.1;
    /// There must be floor this many pixels to each side of a character's middle.
    const FOOTING: f32 = 3.0;
    const NEARBY_STEPS: usize = 3;
    let scale = sprites::character_scale(view);
    let choices = offsets_nearest_first(GAP / 2.0);
    let mut taken: Vec<Vec2> = Vec::new();
    let mut offsets = Vec::new();
    for &cell in cells {
        // Positions are in pixels of a character's art, as the offsets are.
        let home = to_world(middle_of(cell)) / scale;
        let near = cells_within(NEARBY_STEPS, cell, maze);
        let is_free = |offset: &Vec2| {
            taken.iter().all(|&other| other.distance(home + *offset) >= GAP - ROUNDING_ERROR)
        };
        let is_on_floor = |offset: &Vec2| {
            [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().all(|side| {
                let point = (home + *offset + side * FOOTING) * scale / Vec2::new(CELL, -CELL);
                point.min_element() >= 0.0 && near.contains(&cell_under(point))
            })
        };
        let mut free = choices.iter().copied().filter(is_free);
        let offset = free.clone().find(is_on_floor).or_else(|| free.next()).unwrap_or_default();
        taken.push(home + offset);
        offsets.push(offset);
    }
    offsets
}

/// The points of a square lattice round the origin, `spacing` apart.
fn offsets_nearest_first(spacing: f32) -> Vec<Vec2> {
    const REACH: i32 = 6;
    let row = |y| (-REACH..=REACH).map(move |x| IVec2::new(x, y).as_vec2() * spacing);
    let mut offsets: Vec<_> = (-REACH..=REACH).flat_map(row).collect();
    offsets.sort_by_key(|offset| offset.length_squared() as u32);
    offsets
}

/// The cells that a walk of at most `steps` can reach, with repeats.
fn cells_within(steps: usize, from: Cell, maze: &Maze) -> Vec<Cell> {
    let mut near = vec![from];
    for _ in 0..steps {
        let beside: Vec<_> = near.iter().flat_map(|cell| cell.neighbours()).collect();
        near.extend(beside.into_iter().filter(|&next| maze.is_open(next)));
    }
    near
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::{Grid, Size};

    #[test]
    fn six_racers_on_one_cell_or_beside_it_can_all_be_seen() {
        let size = Size::new(9, 9);
        let view = View::of_whole(size);
        let corridor = Grid::from_fn(size, |cell| cell.y != 4);
        let maze = Maze::new(corridor, Cell::new(0, 4), vec![Cell::new(8, 4)]);
        let scale = sprites::character_scale(&view);
        for cells in [[(8, 4); 6], [(8, 4), (8, 4), (8, 4), (7, 4), (7, 4), (8, 5)]] {
            let cells = cells.map(|(x, y)| Cell::new(x, y));
            let offsets = keep_apart(&cells, &maze, &view);
            let position =
                |index: usize| to_world(middle_of(cells[index])) / scale + offsets[index];
            for one in 0..6 {
                assert!((0..one).all(|other| position(one).distance(position(other)) > 11.0));
            }
        }
    }
}
