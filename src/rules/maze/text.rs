//! The game's own text for a maze, written and read exactly.

use super::Maze;
use crate::rules::grid::{Area, Cell, Grid, Size};

impl Maze {
    /// `X` for wall, `.` for open, `S` for the start and `E` for each cheese.
    pub(crate) fn to_marked_text(&self) -> String {
        let width = usize::from(self.width());
        let mut text = Vec::with_capacity((width + 1) * usize::from(self.height()));
        for row in self.walls.values().chunks(width) {
            text.extend(row.iter().map(|&is_wall| if is_wall { b'X' } else { b'.' }));
            text.push(b'\n');
        }
        let goals = self.goals.iter().map(|&goal| (goal, b'E'));
        for (cell, sign) in goals.chain([(self.start, b'S')]) {
            text[usize::from(cell.y) * (width + 1) + usize::from(cell.x)] = sign;
        }
        String::from_utf8(text).unwrap_or_default()
    }

    /// Reads the three forms that the game writes: marked text, walls and spaces with two doors,
    /// and a micromouse drawing. `None` for anything else.
    pub(crate) fn from_own_text(text: &str) -> Option<Self> {
        // A micromouse drawing has a block at every second character.
        let has_thin_walls = text.starts_with('o');
        let stride = if has_thin_walls { 2 } else { 1 };
        let rows: Vec<_> = text.lines().collect();
        let length = rows.first()?.len();
        let size = Size::new(length.div_ceil(stride).try_into().ok()?, rows.len().try_into().ok()?);
        let size = size.within(1..=Self::MAX_SIDE).ok()?;
        if rows.iter().any(|row| row.len() != length) {
            return None;
        }
        let mut walls = Grid::filled(size, false);
        let (mut start, mut goals) = (None, Vec::new());
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..).zip(row.bytes().step_by(stride)) {
                let cell = Cell::new(x, y);
                match sign {
                    b'X' | b'#' | b'o' | b'|' | b'-' => walls[cell] = true,
                    b'.' | b' ' => {}
                    b'S' if start.is_none() => start = Some(cell),
                    b'E' | b'G' => goals.push(cell),
                    _ => return None,
                }
            }
        }
        let (start, goals) = match (start, goals.is_empty(), &border_gaps(&walls)[..]) {
            (Some(start), false, _) => (start, goals),
            (None, true, [entrance, exit]) => (entrance[0], exit.clone()),
            _ => return None,
        };
        Some(Self::new(walls, start, goals).with_thin_walls(has_thin_walls))
    }
}

/// Each run of open cells on the border: those on the left first, then top, bottom and right.
pub fn border_gaps(walls: &Grid<bool>) -> Vec<Vec<Cell>> {
    let Area { min, max } = walls.size().area();
    let (top_right, bottom_left) = (Cell::new(max.x, 0), Cell::new(0, max.y));
    let sides = [(min, bottom_left), (min, top_right), (bottom_left, max), (top_right, max)];
    // An open corner means that the maze has no outer wall, so open border cells are not doors.
    if [min, max, top_right, bottom_left].into_iter().any(|corner| !walls[corner]) {
        return Vec::new();
    }
    let runs = |(min, max)| -> Vec<Vec<Cell>> {
        let side: Vec<_> = Area { min, max }.cells().collect();
        side.split(|&cell| walls[cell]).filter(|run| !run.is_empty()).map(Vec::from).collect()
    };
    sides.into_iter().flat_map(runs).collect()
}
